import { says } from "@tiller/testkit";
import { test } from "vitest";
import { expect, prepare, skipWithoutWindow } from "./app.ts";

skipWithoutWindow();

test("settings are found, checked, saved and used by the next turn, which a suggestion starts", async () => {
  const { model, home, open } = await prepare({ files: { "go.mod": "module a\n" }, script: [says("Hello.")] });
  home.write("prompts/agents/broken.md", "---\ntools: [\n---\n");
  const { page, button, composer, conversation, openSettings } = await open(undefined, { MAX_LOOPS: "7" });
  await expect(page.getByRole("group", { name: "Suggested tasks" })).toContainText("Run the tests");

  const limits = await openSettings("Limits");
  await expect(limits.getByLabel("Steps", { exact: true })).toBeDisabled();
  await expect(limits).toContainText("Set by MAX_LOOPS in the environment.");

  const search = page.getByRole("searchbox", { name: "Search settings" });
  const temperature = page.getByRole("textbox", { name: "Temperature" });
  await search.fill("temperature");
  await temperature.fill("5");
  await temperature.press("Enter");
  await expect(temperature).toHaveAccessibleDescription(/It must be a number from 0 to 2/);
  await temperature.fill("0.4");
  await temperature.press("Enter");
  await expect(button("Reset “Temperature” to its default")).toBeVisible();

  await search.fill("DEFAULT_AGENT");
  await expect(page.getByRole("option", { name: "general" })).toBeAttached();
  await expect(page.getByRole("option", { name: "broken" })).toHaveCount(0);

  await search.fill("TAVILY_API_KEY");
  const key = page.getByLabel("Tavily key", { exact: true });
  await key.fill("tvly-0123456789abcdef");
  await key.blur();
  await expect(key).toHaveAttribute("placeholder", "Set. Type to replace it.");
  await expect(key).toHaveValue("");

  await page.getByRole("tab", { name: "Sandbox" }).click();
  const sandbox = page.getByRole("combobox", { name: "Use the sandbox" });
  await sandbox.selectOption("off");
  await expect(page.getByRole("alertdialog")).toContainText("full access");
  await page.keyboard.press("Escape");
  await expect(sandbox).toBeFocused();
  expect(home.read("settings.json")).not.toContain("SANDBOX");
  await sandbox.selectOption("off");
  await button("Switch it off").click();
  await expect(page.getByRole("tabpanel")).toContainText("The sandbox is turned off");
  await button("Reset “Use the sandbox” to its default").click();
  await expect(sandbox).toHaveValue("auto");
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: /^Explain how this project/ }).click();
  await expect(composer).toHaveValue(/^Explain how this project/);
  await page.keyboard.press("Enter");
  await expect(conversation).toContainText("Hello.");
  expect(model.requests[0].temperature).toBe(0.4);
});
