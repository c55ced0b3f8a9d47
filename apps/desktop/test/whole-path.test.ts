import { spawnSync } from "node:child_process";
import { calls, gate, repoRoot, says, stallsAfter, withText } from "@tiller/testkit";
import { test } from "vitest";
import { expect, prepare, skipWithoutWindow } from "./app.ts";
import { FAILING_PROJECT, FIX } from "./failing-project.ts";

skipWithoutWindow();

test("a request becomes an approved change and a passing test, and the chat outlasts a restart", async () => {
  const rest = gate();
  const { workspace, folderName, model, provider, open } = await prepare({
    configured: false,
    files: FAILING_PROJECT,
    modelOptions: { apiKey: "sk-typed-into-the-form", model: "scripted" },
    script: [
      stallsAfter(
        withText(calls("read_file", { path: FIX.path }), "I will read the code before changing it."),
        4,
        rest.opened,
      ),
      calls("edit_file", FIX),
      calls("shell", { command: "node --test" }),
      says("Fixed: the test **passes** now."),
    ],
  });
  expect(spawnSync(process.execPath, ["--test"], { cwd: workspace.path }).status).toBe(1);

  const { page, electron, errors, button, composer, conversation, approval, chats } = await open([repoRoot]);
  await page.getByLabel("Address").fill(provider.baseUrl);
  await page.getByLabel("API key").fill("sk-typed-into-the-form");
  await page.getByLabel("Model name").fill("scripted");
  await button("Save and start").click();
  expect(page.url()).not.toContain("token");

  // Playwright cannot reach the system's own dialog.
  await electron.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, workspace.path);
  await button("Folder: No folder").click();
  await page.getByRole("menuitem", { name: "Open folder…" }).click();
  await expect(button(`Folder: ${folderName}`)).toBeVisible();
  await page.reload();
  await expect(button(`Folder: ${folderName}`)).toBeVisible();

  await composer.fill("Fix the failing test");
  await composer.press("Enter");
  await expect(conversation).toContainText("I will");
  await expect(conversation).not.toContainText("changing it.");
  await expect(composer).toHaveValue("");
  rest.open();
  await expect(conversation).toContainText("I will read the code before changing it.");

  const diff = approval.getByRole("figure", { name: "Changes to src/total.js" });
  await expect(diff.locator("[data-kind=removed]")).toContainText("price + quantity");
  await expect(diff.locator("[data-kind=added]")).toContainText("price * quantity");
  await expect(chats.getByRole("img", { name: "Waiting for you" })).toBeVisible();
  expect(workspace.read(FIX.path)).toBe(FAILING_PROJECT[FIX.path]);
  await button("Allow once").click();

  await expect(approval.getByRole("figure", { name: "Command" })).toContainText("node --test");
  expect(workspace.read(FIX.path)).toContain("price * quantity");
  await button("Allow once").click();

  async function expectWholeChat({ conversation, button }) {
    await expect(conversation.locator("strong")).toHaveText("passes");
    await expect(conversation).toContainText(/Fix the failing test.*before changing it.*Fixed.*tokens in/);
    await button("Read 1 file, edited 1 file, ran 1 command").click();
    await expect(conversation.getByRole("figure", { name: "Changes to src/total.js" })).toContainText(
      "price * quantity",
    );
    await expect(conversation.getByRole("button", { name: /Run node --test .*exit 0/ })).toBeVisible();
    await expect(conversation.getByRole("figure", { name: "Output" })).toContainText(/pass 1/);
  }
  await expectWholeChat({ conversation, button });
  await composer.fill("An unsent thought");
  await electron.close();

  const again = await open([repoRoot]);
  await expectWholeChat(again);
  await expect(again.chats.getByRole("button", { name: /Fix the failing test/ })).toBeVisible();
  await expect(again.composer).toHaveValue("An unsent thought");
  await again.button("Settings").click();
  const edit = again.page.getByRole("dialog").getByRole("button", { name: "Edit" });
  await edit.click();
  await expect(again.page.getByLabel("Address")).toHaveValue(provider.baseUrl);
  await expect(again.page.getByLabel("API key")).toHaveValue("");
  await again.page.getByText("More settings").click();
  await again.page.getByLabel("Image input").selectOption("Yes");
  await again.button("Save").click();
  await edit.click();
  await expect(again.page.getByLabel("Image input")).toHaveValue("true");
  expect([...errors, ...again.errors, ...model.rejections]).toEqual([]);
}, 120_000);
