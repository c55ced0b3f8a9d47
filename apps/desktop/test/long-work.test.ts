import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { calls, fails, gate, says, stallsAfter } from "@tiller/testkit";
import { expect, prepare, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

const lists = calls("list_dir", { path: "." });
const lastSent = (model) => JSON.stringify(model.requests.at(-1).messages.at(-1));

test("messages are queued, edited, removed and steer the turn, and outlast a reload and a stop", async ({ start }) => {
  const looked = gate();
  const { model, page, errors, send, button, composer, conversation, approval } = await start({
    script: [
      stallsAfter(lists, 1, looked.opened),
      calls("write_file", { path: "notes.txt", content: "one\n" }),
      says("Here are the docs."),
      says("And the tests."),
    ],
  });
  const waiting = page.getByRole("list", { name: "Waiting messages" }).getByRole("listitem");
  async function write(text, key) {
    await composer.fill(text);
    await composer.press(key);
    await expect(waiting.last()).toContainText(text);
    await expect(composer).toHaveValue("");
  }
  await send("Tidy the project");
  await button("Pause").waitFor();
  await write("Then the docs", "Enter");
  await write("Leave src alone", "Alt+Enter");
  await write("Never mind", "Enter");
  await composer.fill("One more thought");
  await composer.clear();
  await waiting.last().getByRole("button", { name: "Remove" }).click();
  await page.reload();
  await expect(waiting).toHaveText([/Then the docs.*After this turn/, /Leave src alone.*At the next step/]);

  looked.open();
  await expect(approval).toBeFocused();
  await expect(conversation).toContainText("Leave src aloneSent during the turn");
  expect(lastSent(model)).toContain("Leave src alone");
  await expect(conversation.locator("[data-kind=steer]").getByRole("button")).toHaveCount(0);
  await write("Then the tets", "Enter");
  await composer.press("ArrowUp");
  await expect(composer).toHaveValue("Then the tets");
  await expect(waiting).toHaveCount(1);
  await write("Then the tests", "Enter");

  await button("Stop").click();
  await expect(waiting).toHaveText([/Then the docs.*Not sent/, /Then the tests.*Not sent/]);
  expect(model.requests).toHaveLength(2);
  await button("Send now").first().click();
  await expect(conversation).toContainText(/Here are the docs\..*Then the tests.*And the tests\./);
  await expect(waiting).toHaveCount(0);
  expect(errors).toEqual([]);
});

test("a pause can be taken back, a recovery is one quiet line, and a half-done turn continues", async ({ start }) => {
  const replied = gate();
  const { model, page, send, button, composer, conversation } = await start({
    script: [
      stallsAfter(lists, 1, replied.opened),
      says(""),
      lists,
      fails(400, "The model is gone."),
      says("All done."),
    ],
  });
  const pausing = page.getByText("Pausing as soon as");
  await send("Look around");
  await expect.poll(() => model.requests.length).toBe(1);
  await button("Pause").click();
  await expect(pausing).toBeVisible();
  await button("Resume").click();
  await expect(pausing).toBeHidden();
  await button("Pause").click();
  await expect(pausing).toBeVisible();
  replied.open();
  await page.getByText("Paused. Nothing runs").waitFor();
  await page.reload();
  await page.getByText("Paused. Nothing runs").waitFor();
  await composer.fill("Only the top folder");
  await button("Steer").click();
  await page.getByText("At the next step").waitFor();
  expect(model.requests).toHaveLength(1);

  await button("Resume").click();
  await expect(conversation.getByRole("alert")).toContainText("The model is gone");
  await expect(button("Retry")).toBeHidden();
  await conversation
    .getByRole("button", { name: /^Listed/ })
    .last()
    .click();
  await conversation.getByRole("button", { name: /reply was empty/ }).click();
  await expect(conversation.getByRole("blockquote")).toContainText(/What the model was told.*empty/);
  await button("Continue").click();
  await expect(conversation).toContainText(/Continued.*All done\./);
});

test("/compact is suggested, can be stopped, and leaves a marker that opens to the summary", async ({ start }) => {
  const long = (word) => says([`${word} is one of the many things in this project. `.repeat(100)]);
  const { model, page, errors, send, button, composer, conversation, runtimePid } = await start({
    settings: {
      CONTEXT_WINDOW_TOKENS: "32000",
      SUMMARY_KEEP_LAST: "1",
    },
    script: [
      long("Alpha"),
      long("Beta"),
      says("That is all."),
      stallsAfter(says("Stopped"), 1),
      stallsAfter(says("Killed"), 1),
    ],
    modelOptions: { otherwise: says("We went through **alpha** and beta.") },
  });
  for (const [text, answer] of [
    ["First", "Alpha is"],
    ["Second", "Beta is"],
    ["/etc is a path", "That is all."],
  ]) {
    await send(text);
    await expect(conversation).toContainText(answer);
    await button("Send").waitFor();
  }
  const meter = page.getByRole("button", { name: /of context$/ });
  const before = Number.parseInt(await meter.textContent(), 10);

  await composer.pressSequentially("/co");
  await expect(page.getByRole("option", { name: /^\/compact/, selected: true })).toBeVisible();
  await composer.press("Enter");
  await composer.pressSequentially("the port numbers");
  await composer.press("Enter");
  await expect(conversation).toContainText("Summarising earlier messages");
  await expect.poll(() => JSON.stringify(model.requests.at(-1))).toContain("the port numbers");
  await composer.press("Escape");
  await expect(conversation).not.toContainText("Summarising earlier messages");

  await expect(page.getByText("Compaction was stopped")).toHaveCount(1);
  expect(errors).toEqual([]);

  await send("/compact");
  await expect.poll(() => model.requests.length).toBe(5);
  await page.reload();
  await expect(conversation).toContainText("Summarising earlier messages");
  process.kill(await runtimePid(), "SIGKILL");
  await expect(conversation).not.toContainText("Summarising earlier messages");

  await meter.click();
  await page.getByRole("menuitem", { name: "Compact now" }).click();
  await conversation.getByRole("button", { name: /^Context compacted from [\d,]+ to [\d,]+ tokens$/ }).click();
  await expect(conversation.getByRole("region", { name: "Summary" })).toContainText("We went through alpha and beta.");
  await conversation.getByRole("region", { name: "Summary" }).scrollIntoViewIfNeeded();
  expect(Number.parseInt(await meter.textContent(), 10)).toBeLessThan(before);
});

test("a database that takes no writes pauses the turn, says why, and Resume goes on", async () => {
  const replied = gate();
  const { home, model, open } = await prepare({
    script: [stallsAfter(lists, 1, replied.opened), says("Saved again.")],
  });
  const { page, send, button, conversation } = await open();
  await send("Look around");
  await expect.poll(() => model.requests.length).toBe(1);
  {
    using database = new DatabaseSync(join(home.path, "checkpoints.sqlite"), { timeout: 5000 });
    database.exec("BEGIN IMMEDIATE");
    replied.open();
    await expect(page.getByRole("alert")).toContainText(/cannot save its work.*tiller-test/s);
  }
  await button("Resume").click();
  await expect(conversation).toContainText("Saved again.");
});

test("the notice of a damaged database is shown whole, and diagnostics are copied as shown", async () => {
  const { home, open } = await prepare();
  writeFileSync(join(home.path, "checkpoints.sqlite"), "not a database ".repeat(1000));
  const { page, electron, button, openSettings } = await open();
  const notice = page.getByRole("status").filter({ hasText: "damaged" });
  await expect(notice).toBeInViewport({ ratio: 1 });

  const report = (await openSettings("Diagnostics")).getByRole("figure", { name: "Diagnostics report" });
  await button("Copy diagnostics").click();
  await button("Copied").waitFor();
  const copied = await electron.evaluate(({ clipboard }) => clipboard.readText());
  expect(copied).toContain("Tiller");
  expect(copied.replaceAll("\r\n", "\n")).toBe(await report.textContent());
});
