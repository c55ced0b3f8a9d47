import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@tiller/store";
import { says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { openDatabase } from "../../store/src/database.ts";
import { Leftovers } from "../src/library/leftovers.ts";
import { startApp } from "./app.ts";
import { lastTurn } from "./ledger-app.ts";

const FILLER = "zqxfillerjv";
const databaseOf = (app) => join(app.home.path, "checkpoints.sqlite");
const idsOf = async (runtime) => (await runtime.call("chats.list", {})).chats.map(({ id }) => id);
const holdingFiller = ({ home }) =>
  readdirSync(home.path, { recursive: true, withFileTypes: true })
    .map((entry) => entry.isFile() && join(entry.parentPath, entry.name))
    .filter((path) => path && !/locks|-shm$/.test(path) && readFileSync(path).includes(FILLER));

/** Gives way, a turn of the event loop at a time, until the log of a hidden chat is partly there. */
async function untilHalfway(app, work) {
  const database = openDatabase(databaseOf(app));
  const length = database.prepare("SELECT count(*) FROM events JOIN deletions USING (chat_id)").pluck();
  let hasEnded = false;
  void Promise.allSettled([work]).then(() => {
    hasEnded = true;
  });
  while (!hasEnded && (length.get() < 2 || length.get() > 5000)) await new Promise(setImmediate);
  database.close();
  expect(hasEnded).toBe(false);
}

async function startWithLongLog() {
  const app = await startApp({ model: [says("One."), says("Two.")] });
  await app.send("First");
  await app.runtime.close();
  const store = openStore(databaseOf(app));
  const notice = { at: new Date().toISOString(), chatId: app.chatId, turnId: null, type: "notice", text: FILLER };
  const first = store.landmarks.end(app.chatId) + 1;
  const events = Array.from({ length: 6000 }, (_, index) => ({ seq: first + index, ...notice }));
  store.log.append(events, { durable: false, clearPartial: false });
  store.close();
  await app.restart();
  await app.runtime.call("chats.list", {});
  return app;
}

test("while a long log is read, other work goes on, and the calls that wait for it keep their order", async () => {
  await using app = await startWithLongLog();
  const done = [];
  const waiting = ["One", "Two"].map((title) => app.call("chats.rename", { title }).then(() => done.push(title)));
  await new Promise(setImmediate);
  await app.call("events.page");
  done.push("page");
  await Promise.all(waiting);
  expect(done).toEqual(["page", "One", "Two"]);

  await app.send("Second");
  expect(
    app.model.requests
      .at(-1)
      .messages.slice(1)
      .map(({ content }) => content),
  ).toEqual(["First", "One.", "Second"]);
});

test("closing ends the reading of a long log", async () => {
  await using app = await startWithLongLog();
  const refused = expect(app.call("chats.sent")).rejects.toMatchObject({ code: "unavailable" });
  await app.runtime.close();
  await refused;
});

test("an export and a fork give way between pages, and leave nothing if the chat is deleted meanwhile", async () => {
  await using app = await startWithLongLog();
  await app.send("Second");
  expect((await app.call("chats.export")).markdown).toMatch(/First.*One.*Second.*Two/s);
  const both = Promise.allSettled([app.call("chats.export"), app.call("chats.fork", { turnId: lastTurn(app) })]);
  await untilHalfway(app, both);
  const other = openStore(databaseOf(app));
  other.deletions.begin({ chatId: app.chatId, leftovers: new Leftovers().in(app.folder.path) });
  expect((await both).map(({ reason }) => reason?.code)).toEqual(["not_found", "not_found"]);
  await expect.poll(() => other.deletions.unfinished()).toEqual([]);
  other.close();
  await app.runtime.close();
  expect(holdingFiller(app)).toEqual([]);
});

test("a fork is hidden until it is whole, and one that was cut short is erased", async () => {
  await using app = await startWithLongLog();
  await app.send("Second");
  const fork = () => app.call("chats.fork", { turnId: lastTurn(app) });
  const whole = fork();
  await untilHalfway(app, whole);
  const other = openStore(databaseOf(app));
  expect([other.log.listChats().length, other.deletions.unfinished()]).toEqual([1, []]);
  other.close();
  const { chat } = await whole;
  const read = async (chatId) => (await app.call("events.read", { chatId, after: 5999 })).events.map(({ at }) => at);
  expect([chat.title, (await read(app.chatId)).join()]).toEqual([
    "First",
    expect.stringContaining((await read(chat.id)).join()),
  ]);
  await app.call("chats.delete", { chatId: chat.id });

  const cutShort = fork();
  await untilHalfway(app, cutShort);
  // Copied between two commits, the files are as a crash would leave them.
  const crashed = [databaseOf(app), `${databaseOf(app)}-wal`].map((path) => [path, readFileSync(path)]);
  await cutShort;
  await app.runtime.close();
  for (const [path, bytes] of crashed) writeFileSync(path, bytes);
  await app.restart();
  expect(await idsOf(app.runtime)).toEqual([app.chatId]);
  await app.call("chats.delete");
  await app.runtime.close();
  expect(holdingFiller(app)).toEqual([]);
});

test("a whole fork is not erased when a damaged WAL takes the database back to the middle of it", async () => {
  await using app = await startWithLongLog();
  await app.send("Second");
  const forking = app.call("chats.fork", { turnId: lastTurn(app) });
  await untilHalfway(app, forking);
  const older = [databaseOf(app), `${databaseOf(app)}-wal`].map((path) => [path, readFileSync(path)]);
  const { chat } = await forking;
  const progress = join(`${databaseOf(app)}-locks`, "progress");
  older.push([progress, readFileSync(progress)]);
  await app.runtime.close();
  for (const [path, bytes] of older) writeFileSync(path, bytes);
  await app.restart();
  expect(await idsOf(app.runtime)).toContain(chat.id);
  expect((await app.runtime.call("runtime.info", {})).notices.join()).toContain("has been repaired");
});

test("a long deletion hides the chat at once, and what closing leaves of it is erased at the next start", async () => {
  await using app = await startWithLongLog();
  const deleting = app.call("chats.delete");
  await untilHalfway(app, deleting);
  expect(await idsOf(app.runtime)).toEqual([]);
  // A runtime that starts now leaves it to this one.
  const newcomer = openStore(databaseOf(app));
  expect(newcomer.deletions.unfinished()).toEqual([]);
  newcomer.close();
  await app.runtime.close();
  expect((await deleting).unfinished).toMatch("shutting down");
  expect(holdingFiller(app)).not.toEqual([]);

  await app.restart();
  const other = openStore(databaseOf(app));
  await expect.poll(() => other.deletions.unfinished()).toEqual([]);
  other.close();
  await app.runtime.close();
  expect(holdingFiller(app)).toEqual([]);
});
