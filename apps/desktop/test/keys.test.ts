import { says } from "@tiller/testkit";
import { test } from "vitest";
import { expect, prepare, skipWithoutWindow } from "./app.ts";

skipWithoutWindow();

const KEY = "sk-travelling-0123456789";

test("keys locked in Settings are asked for after a restart of the runtime, and a lost passphrase costs only them", async () => {
  const { model, open } = await prepare({ configured: false, script: [says("Hello.")] });
  const { page, errors, client, button, send, conversation, openSettings, runtimePid } = await open();
  const gateway = await client();
  await gateway.call("profiles.save", {
    provider: "custom",
    baseUrl: model.baseUrl,
    model: "saved",
    keys: [{ value: KEY }],
  });
  await gateway.call("settings.save", { name: "TAVILY_API_KEY", value: "tvly-0123456789" });
  const tavily = async () => (await gateway.call("settings.list", {})).settings.TAVILY_API_KEY.problem;
  await page.reload();

  const section = await openSettings("Keys");
  await expect(section).toContainText("On a USB stick that is no protection");
  await button("Set a passphrase").click();
  await expect(page.getByLabel("New passphrase", { exact: true })).toBeFocused();
  await page.keyboard.insertText("four unrelated words");
  await page.getByLabel("Repeat the new passphrase").fill("four unrelated birds");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("The two passphrases differ.");
  await page.keyboard.insertText("four unrelated words");
  await page.keyboard.press("Enter");
  await expect(section).toContainText("unlocked until Tiller closes");
  await page.keyboard.press("Escape");

  process.kill(await runtimePid(), "SIGKILL");
  await expect(button("Unlock")).toBeVisible();
  await expect(page.locator(".banners").getByRole("status")).toHaveText([/^Your keys are locked\./]);
  // Closing Settings makes the window fetch its agents and folder again, and the kill may overtake those requests.
  for (const error of errors.splice(0))
    expect(error).toMatch(/ 503 .*\/v1\/(agents|code-trust|folders\/kind|keys\/storage)/);
  expect(await tavily()).toContain("unlocked");
  await send("Hi");
  const passphrase = page.getByLabel("Passphrase", { exact: true });
  await expect(passphrase).toBeFocused();
  await passphrase.fill("four unrelated birds");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("not the passphrase");
  await passphrase.fill("four unrelated words");
  await page.keyboard.press("Enter");
  await expect(conversation).toContainText("Hello.");
  expect([model.headers[0].authorization, await tavily()]).toEqual([`Bearer ${KEY}`, undefined]);

  await openSettings("Keys");
  await button("Lock now").click();
  await section.getByRole("button", { name: "Unlock" }).waitFor();
  await page.getByRole("tab", { name: "Tools and web" }).click();
  const tavilyField = page.getByLabel("Tavily key", { exact: true });
  await expect(tavilyField).toHaveAccessibleDescription(/until your keys are unlocked/);
  await expect(tavilyField).toHaveAttribute("placeholder", "Set");
  await page.getByRole("tab", { name: "Models", exact: true }).click();
  await page.getByRole("listitem", { name: "saved" }).getByRole("switch").click();
  await passphrase.fill("four unrelated words");
  await page.keyboard.press("Enter");
  await expect
    .poll(async () => (await gateway.call("profiles.list", {})).profiles)
    .toMatchObject([{ enabled: false, keys: [{ hint: "6789" }] }]);

  await page.getByRole("tab", { name: "Keys" }).click();
  await button("Lock now").click();
  await section.getByRole("button", { name: "Unlock" }).click();
  await button("I lost it").click();
  await button("Delete the keys").click();
  await expect(button("Set a passphrase")).toBeVisible();
  expect((await gateway.call("profiles.list", {})).profiles).toMatchObject([{ keys: [], keysLost: true }]);
  expect((await gateway.call("chats.list", {})).chats).toHaveLength(1);
  expect(errors).toEqual([
    expect.stringMatching(/ 423 .*\/turns/),
    expect.stringMatching(/ 403 .*\/keys\/unlock/),
    expect.stringMatching(/ 423 .*\/profiles/),
  ]);
  // It derives a key four times, which is slow on purpose.
}, 180_000);
