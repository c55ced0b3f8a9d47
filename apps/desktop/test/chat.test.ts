import { calls, gate, isAlive, repoRoot, says, stallsAfter, startModel } from "@tiller/testkit";
import { ENDLESS, expect, prepare, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

test("Stop ends a command whose output was showing live", async ({ start }) => {
  const { workspace, errors, send, button, conversation } = await start({
    files: ENDLESS.files,
    script: [calls("shell", { command: ENDLESS.command })],
  });
  await send("Run it");
  await button("Allow once").click();
  await button(`Running ${ENDLESS.command}`).click();
  await expect(conversation.getByRole("figure", { name: "Output" })).toContainText("still going");
  const pid = ENDLESS.pidIn(workspace);

  await button("Stop").click();
  await expect(conversation).toContainText("1 action stopped");
  await expect(button("Send")).toBeVisible();
  await expect.poll(() => isAlive(pid)).toBe(false);
  expect(errors).toEqual([]);
});

test("a killed runtime leaves the chat interrupted, and Resume goes on", async ({ start }) => {
  const { model, send, button, conversation, chats, runtimePid } = await start({
    script: [stallsAfter(says("Half of an answer that never ends"), 4), says("Back again.")],
  });
  await send("Tell me");
  await expect(conversation).toContainText("Half of");

  process.kill(await runtimePid(), "SIGKILL");
  await expect(chats.getByRole("img", { name: "Interrupted" })).toBeVisible();
  await expect(button("Resume")).toBeVisible();
  expect(model.requests).toHaveLength(1);
  await button("Resume").click();
  await expect(conversation).toContainText("Back again.");
  await expect(button("Resume")).toBeHidden();
});

test("an unreachable model is named, and Retry sends the same text once the settings are put right", async ({
  start,
}) => {
  const { model, page, send, button, conversation } = await start({
    settings: { MAX_RETRIES: "0" },
    configured: false,
    script: [says("Here I am.")],
  });
  const gone = await startModel([]);
  await gone.close();
  await page.getByLabel("Address").fill(gone.baseUrl);
  await page.getByLabel("Model name").fill("scripted");
  await button("Save and start").click();

  await send("Are you there?");
  await expect(conversation.getByRole("alert")).toContainText(new URL(gone.baseUrl).host);
  await button("Model settings").click();
  await page.getByRole("dialog").getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("Address").fill(model.baseUrl);
  await button("Save").click();
  await button("Add a model").waitFor();
  await button("Close").click();
  await button("Retry").click();
  await expect(conversation).toContainText("Here I am.");
  expect(JSON.stringify(model.requests[0].messages.at(-1))).toContain("Are you there?");
});

test("only a plain Enter sends, each chat keeps its draft, and a limit offers Continue", async () => {
  const { model, open } = await prepare({
    script: [calls("list_dir", { path: "." }), says("I listed it."), says("It is empty.")],
  });
  const { page, electron, button, composer, conversation, chats } = await open([repoRoot], { MAX_LOOPS: "1" });
  await composer.pressSequentially("one");
  await composer.press("Shift+Enter");
  await composer.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await composer.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await composer.pressSequentially("two");
  await composer.press("Enter");
  await expect(conversation).toContainText(/I listed it\..*limit of 1 step\./);
  await button("Continue").click();
  await expect(conversation).toContainText(/Continued.*It is empty\./);
  expect(model.requests[0].messages.at(-1).content).toBe("one\ntwo");
  await expect(page.locator("header")).toContainText("Scratch folder");

  await composer.fill("for the first chat");
  await electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById("new-chat").click());
  await expect(composer).toHaveValue("");
  await chats.getByRole("button", { name: /^one/ }).click();
  await expect(composer).toHaveValue("for the first chat");
});

test("the view follows a long answer until the user scrolls up", async ({ start }) => {
  const [middle, end] = [gate(), gate()];
  const lines = (name) => Array.from({ length: 80 }, (_, index) => `${name} ${index}\n\n`);
  const { page, errors, send, button, conversation } = await start({
    script: [stallsAfter(says(lines("First")), 70, middle.opened), stallsAfter(says(lines("Second")), 50, end.opened)],
  });
  const line = (text) => conversation.getByText(text, { exact: true });
  await send("Count");
  await expect(line("First 65")).toBeInViewport();
  middle.open();
  await expect(line("First 79")).toBeInViewport();

  await send("Again");
  await expect(line("Second 45")).toBeInViewport();
  await conversation.hover();
  await page.mouse.wheel(0, -300);
  await expect(button("Jump to the latest")).toBeVisible();
  end.open();
  await expect(button("Send")).toBeVisible();
  await expect(line("Second 79")).not.toBeInViewport();
  await button("Jump to the latest").click();
  await expect(line("Second 79")).toBeInViewport();
  expect(errors).toEqual([]);
});
