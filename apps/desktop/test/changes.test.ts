import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { calls, callsAll, says } from "@tiller/testkit";
import { expect, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

const edit = (path, old_string, new_string) => ["edit_file", { path, old_string, new_string }];
const numbered = (count) => Array.from({ length: count }, (_, index) => `const v${index + 1} = 0;\n`).join("");

function snapshot(folder) {
  return readdirSync(folder, { recursive: true })
    .sort()
    .map((path) => {
      const stats = statSync(join(folder, path));
      return [path, stats.mode, stats.isFile() ? readFileSync(join(folder, path)).toString("hex") : "folder"];
    });
}

const REORGANISE = `const fs = require("fs");
for (const name of fs.readdirSync("inbox")) {
  const folder = "sorted/" + name.split(".")[1];
  fs.mkdirSync(folder, { recursive: true });
  fs.renameSync("inbox/" + name, folder + "/" + name);
}
fs.rmdirSync("inbox");
`;

test("in a folder with no git, a command reorganises 50 files, the panel shows them, and one click brings all back", async ({
  start,
}) => {
  const files = Array.from({ length: 50 }, (_, n) =>
    n % 2
      ? [`inbox/${n + 10}.txt`, `note ${n}\r\nno final newline`]
      : [`inbox/${n + 10}.bin`, Buffer.from([0, 255, n])],
  );
  const { workspace, send, button, conversation, panel, errors, openSettings } = await start({
    files: { ...Object.fromEntries(files), "sort.cjs": REORGANISE },
    script: [calls("shell", { command: "node sort.cjs" }), says("Sorted.")],
  });
  const before = snapshot(workspace.path);
  await send("Sort my inbox");
  await button("Allow once").click();

  const card = conversation.getByRole("region", { name: "Turn 1: Sort my inbox" });
  await expect(card).toContainText("50 files changed");
  const sorted = snapshot(workspace.path);
  expect([workspace.exists("inbox"), workspace.exists(".git")]).toEqual([false, false]);

  await card.getByRole("button", { name: "Review" }).click();
  await expect(panel).toContainText("50 files changed");
  for (const [path] of files.toSorted(([a], [b]) => a.slice(-3).localeCompare(b.slice(-3)))) {
    await expect(panel.getByRole("option", { selected: true })).toContainText(`${path.slice(6)} from ${path}`);
    await panel.getByRole("listbox").press("ArrowDown");
  }
  await expect(button("Commit…")).toBeHidden();

  await card.getByRole("button", { name: "Undo" }).click();
  await expect(panel).toContainText("Restored 50 files.");
  expect(snapshot(workspace.path)).toEqual(before);
  await expect(card).toContainText("50 changes undone");
  await expect(conversation).toContainText("Undid changes to inbox");

  await card.getByRole("button", { name: "Redo" }).click();
  await expect(card).toContainText("50 files changed");
  expect(snapshot(workspace.path)).toEqual(sorted);
  await button("Close the changes").click();
  await expect(await openSettings("Undo")).toContainText(/of 10\sGB.*Files in a folder/);
  expect(errors).toEqual([]);
}, 120_000);

test("hunks are kept and undone one by one, and a conflict is shown and leaves the user's work", async ({ start }) => {
  const html = '<img src=x onerror="document.title=1">';
  const { workspace, send, button, panel, errors, chooseMode } = await start({
    files: { "a.js": numbered(60), "b.txt": "one\n", "c.txt": numbered(20) },
    script: [
      callsAll(
        edit("a.js", "v2 = 0", "v2 = 111"),
        edit("a.js", "v30 = 0", `v30 = '${html}'`),
        edit("a.js", "v58 = 0", "v58 = 333"),
        edit("b.txt", "one", "agent"),
        edit("c.txt", "v1 = 0", "v1 = 1"),
      ),
      says("Edited."),
    ],
  });
  await chooseMode("Auto");
  await send("Edit them");
  await button("Review").click();

  await expect(panel.locator(".diff-code-insert .diff-code-edit").first()).toHaveText("111");
  await expect(panel.locator(".syntax-keyword").first()).toHaveText("const");
  await expect(panel).not.toContainText("v10 = 0");
  await button("Side by side").click();
  await expect(panel.getByRole("row", { name: /v2 = 0.*v2 = 111/ })).toBeVisible();
  await expect(panel).toContainText(html);
  await expect(panel.locator("img")).toHaveCount(0);

  const hunk = (name, action) => panel.getByRole("group", { name }).getByRole("button", { name: action });
  await hunk("Change 2 of 3", "Undo").click();
  await expect(panel).toContainText("Restored 1 file.");
  expect(workspace.read("a.js")).toBe(numbered(60).replace("v2 = 0", "v2 = 111").replace("v58 = 0", "v58 = 333"));
  await hunk("Change 1 of 2", "Keep").click();
  await expect(hunk("Change 1 of 2", "Keep")).toHaveAttribute("aria-pressed", "true");
  await button("Show 49 unchanged lines").click();
  await expect(panel).toContainText("v10 = 0");

  workspace.write("b.txt", "mine\n");
  workspace.write("c.txt", `${workspace.read("c.txt")}mine\n`);
  await button("Undo the rest").click();
  await expect(panel.getByRole("status", { name: "Result of the undo" })).toContainText(
    /Restored 2 files.*1 file was left alone:b\.txt \w+.*Later edits were kept in 1 file:c\.txt/,
  );
  expect(["a.js", "b.txt", "c.txt"].map(workspace.read)).toEqual([
    numbered(60).replace("v2 = 0", "v2 = 111"),
    "mine\n",
    `${numbered(20)}mine\n`,
  ]);
  expect(errors).toEqual([]);
}, 120_000);

test("comments on lines outlast a failed send and a reload, and reach the model as one message", async ({ start }) => {
  const { model, page, send, button, panel, conversation, chooseMode } = await start({
    files: { "a.txt": "one\n", "b.txt": "old\n" },
    script: [callsAll(edit("a.txt", "one", "two"), edit("b.txt", "old", "new")), says("Edited."), says("Will do.")],
  });
  await chooseMode("Auto");
  await send("Edit them");
  await button("Review").click();
  await button("Comment on line 1").click();
  await page.keyboard.type("Use digits");
  // This Escape only closes an input method's list of words.
  await page.locator(":focus").dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await expect(panel.getByRole("textbox")).toBeFocused();
  await panel.getByRole("option", { name: /b\.txt/ }).click();
  await panel.getByRole("region", { name: "Diff of b.txt" }).getByLabel("Comment on removed line 1").click();
  await page.keyboard.type("Keep this");

  // Until the reload. Playwright's `route` would now and then fail other requests.
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = (url, init) =>
      String(url).endsWith("/turns") ? Promise.reject(new TypeError("Failed to fetch")) : fetch(url, init);
  });
  await button("Send to Tiller").click();
  await expect(panel.getByRole("alert")).toContainText("not answering");
  await page.reload();
  await button("Changes").click();
  await expect(button("2 comments")).toBeVisible();
  await button("Send to Tiller").click();

  await expect(conversation).toContainText("Will do.");
  expect(model.requests.at(-1).messages.at(-1).content).toContain(
    "a.txt, line 1:\n> two\nUse digits\n\nb.txt, removed line 1:\n> old\nKeep this",
  );
  await expect(button("Send to Tiller")).toBeHidden();
}, 120_000);

const UNTIL_GO = `const fs = require("fs");
const timer = setInterval(() => fs.existsSync("go") && clearInterval(timer), 20);
console.log("ready");`;

test("what a background job changed is undone only after a confirmation", async ({ start }) => {
  const { workspace, send, button, panel, conversation } = await start({
    files: { "job.cjs": UNTIL_GO },
    script: [calls("run_job", { action: "start", command: "node job.cjs" }), says("Started.")],
  });
  await send("Start it");
  await button("Allow once").click();
  await expect(conversation).toContainText("Started.");
  workspace.write("go", "mine\n");

  await button("Review").click();
  await expect(panel.getByRole("option")).toContainText("May be yours");
  await button("Undo turn").click();
  await expect(panel).toContainText("Nothing was undone.");
  expect(workspace.exists("go")).toBe(true);
  await button("Undo it too").click();
  await expect(panel).toContainText("Restored 1 file.");
  expect(workspace.exists("go")).toBe(false);
}, 120_000);

test("confirming an uncertain hunk or file undoes that alone", async ({ start }) => {
  const { workspace, send, button, panel, conversation } = await start({
    files: { "a.js": numbered(60), "job.cjs": UNTIL_GO },
    script: [calls("run_job", { action: "start", command: "node job.cjs" }), says("Started.")],
  });
  await send("Start it");
  await button("Allow once").click();
  await expect(conversation).toContainText("Started.");
  const first = numbered(60).replace("v2 = 0", "v2 = 111");
  workspace.write("a.js", first.replace("v58 = 0", "v58 = 333"));
  workspace.write("new/one", "1\n");
  workspace.write("new/two", "2\n");
  workspace.write("go", "");

  await button("Review").click();
  await panel.getByRole("group", { name: "Change 2 of 2" }).getByRole("button", { name: "Undo" }).click();
  await button("Undo it too").click();
  await expect(panel).toContainText("Restored 1 file.");
  expect(workspace.read("a.js")).toBe(first);

  await panel.getByRole("option", { name: /one/ }).filter({ hasNotText: "a.js" }).click();
  await button("Undo this file").click();
  await button("Undo them too").click();
  await expect(panel).toContainText("Restored 1 file.");
  expect(["new/one", "new/two"].map(workspace.exists)).toEqual([false, true]);
}, 120_000);

test("an approval says beforehand what undo will not bring back", async ({ start }) => {
  const { send, button, approval } = await start({
    settings: { UNDO_MAX_FILE_SIZE: "1KB" },
    files: { "small.txt": "x", "big.txt": "x".repeat(5000) },
    script: [calls("delete_path", { path: "small.txt" }), calls("delete_path", { path: "big.txt" })],
  });
  await send("Clean up");
  await expect(approval).toContainText("Can be undone");
  await button("Allow once").click();
  await expect(approval).toContainText("Cannot be undone");
  await expect(approval.getByRole("list", { name: "What undo does not cover" })).toContainText("big.txt");
}, 120_000);
