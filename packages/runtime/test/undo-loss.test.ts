import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";
import { lastTurn, listed, steps, write } from "./ledger-app.ts";

const FRAME = 4096 + 24;
const noticesOf = async (app) => (await app.runtime.call("runtime.info", {})).notices.join("\n");
const toldIn = async (app) =>
  (await app.call("events.read", { after: 0 })).events.filter(({ type }) => type === "notice").map(({ text }) => text);

test.for(["undo/undo.sqlite", "undo"])("with %s deleted, the chat names what it lost, once", async (path) => {
  await using app = await startApp({ files: { old: "one" }, mode: "auto" });
  await steps(app, [write("old", "two")]);
  await app.runtime.close();
  rmSync(join(app.home.path, path), { recursive: true });
  await app.restart();
  expect(await listed(app)).toEqual([]);
  expect(await noticesOf(app)).toMatch(/was missing.*One chat has changes that can no longer/);

  await app.restart();
  await steps(app, [write("new", "1")]);
  await app.call("changes.undo");
  expect([app.read("old"), app.folder.exists("new"), await noticesOf(app)]).toEqual(["two", false, ""]);
  expect(await toldIn(app)).toEqual([expect.stringMatching(/was missing.*changes to old can no longer be undone/)]);
});

test("what a damaged WAL drops is found again or named, and a sound one raises no alarm", async () => {
  await using app = await startApp({ mode: "auto" });
  const [undo, wal] = ["undo", "undo/undo.sqlite-wal"].map((path) => join(app.home.path, path));
  const ends = [];
  for (const name of ["a", "b"]) {
    await steps(app, [write(name, name)]);
    ends.push(statSync(wal).size);
  }
  using crashed = tempFolder();
  cpSync(undo, crashed.path, { recursive: true });
  async function damagedFrom(position) {
    await app.runtime.close();
    rmSync(undo, { recursive: true });
    cpSync(crashed.path, undo, { recursive: true });
    writeFileSync(wal, readFileSync(wal).fill(0, position));
    await app.restart();
    const files = await listed(app);
    const named = /changes to (.*) can no/.exec((await toldIn(app)).at(-1))?.[1];
    return [files, named, (await noticesOf(app)).includes("was damaged")];
  }
  expect(await damagedFrom(ends[1])).toEqual([["created a", "created b"], undefined, false]);
  // Only what followed the last wait for the disk, as after a power cut.
  expect(await damagedFrom(ends[1] - 3 * FRAME)).toEqual([["created a", "created b"], undefined, false]);
  expect(await damagedFrom(ends[0])).toEqual([["created a"], "b", true]);
  expect(await damagedFrom(0)).toEqual([[], "a, b", true]);
});

test("a fork, a deleted chat and the disk budget are not taken for a loss", async () => {
  await using app = await startApp({ mode: "auto", env: { UNDO_DISK_BUDGET: "1" } });
  for (const name of ["a", "b", "c"]) await steps(app, [write(name, name)]);
  const { chat } = await app.call("chats.fork", { turnId: lastTurn(app) });
  await app.call("chats.delete");
  await app.restart();
  const { files } = await app.runtime.call("changes.list", { chatId: chat.id });
  expect([files.length, await noticesOf(app)]).toEqual([2, ""]);
});
