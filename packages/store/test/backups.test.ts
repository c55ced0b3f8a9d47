import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import { expect, test, vi } from "vitest";
import { openDatabase } from "../src/database.ts";
import { openStore } from "../src/index.ts";
import { backedUpRows, backupFiles } from "../src/repair/backups.ts";
import { UndoStore } from "../src/undo/undo-store.ts";

function addChat(path, id) {
  const store = openStore(path);
  const at = new Date().toISOString();
  const fields = { workspace: "w", mode: "ask" };
  const summary = { ...fields, id, name: null, profileId: null, effort: null, title: "", status: "idle" };
  store.log.createChat({ ...summary, createdAt: at, updatedAt: at }, [
    { ...fields, seq: 1, at, chatId: id, turnId: null, type: "chat.created" },
  ]);
  store.close();
}
const backedUp = (path) => [...backedUpRows(path)].map(([, row]) => row.chat_id).join("");

test("backups are private, grow by what is new, rotate, and are not given up for a damaged database", () => {
  using folder = tempFolder();
  using _clock = { [Symbol.dispose]: () => vi.useRealTimers() };
  const path = join(folder.path, "db");
  const nextWeek = () => vi.setSystemTime(Date.now() + 8 * 24 * 3600 * 1000);
  addChat(path, "a");
  addChat(path, "b");
  expect(backedUp(path)).toBe("ab");
  if (process.platform !== "win32") expect(statSync(backupFiles(path)[0]).mode & 0o777).toBe(0o600);
  for (const id of ["c", "d"]) {
    nextWeek();
    addChat(path, id);
  }
  expect([backupFiles(path).length, backedUp(path)]).toEqual([2, "abcdabcd"]);

  const [newest] = backupFiles(path);
  writeFileSync(newest, readFileSync(newest, "utf8").replace('"chatId":"b"', '"chatId":"x"'));
  openDatabase(path).exec("UPDATE events SET json = '{' WHERE chat_id = 'b'").close();
  nextWeek();
  addChat(path, "e");
  expect(backedUp(path)).toBe("acdeabcd");
  const store = openStore(path);
  expect([store.repair.notice, store.log.read("b", 0).events.length]).toEqual([
    expect.stringMatching("No chat lost"),
    1,
  ]);
  store.close();
});

test.each([
  ["chat", "db", (folder) => openStore(join(folder, "db"))],
  ["undo", "undo.sqlite", (folder) => new UndoStore(folder, () => [])],
])("a newer %s database that a crash left with a WAL is refused untouched", (_name, file, open) => {
  using live = tempFolder();
  using crashed = tempFolder();
  const newer = openDatabase(join(live.path, file), Array(99).fill("SELECT 1"));
  cpSync(live.path, crashed.path, { recursive: true });
  newer.close();
  const bytes = () => [file, `${file}-wal`].map((name) => readFileSync(join(crashed.path, name)).toString("hex"));
  const before = bytes();
  expect(() => open(crashed.path)).toThrow("newer Tiller");
  expect(bytes()).toEqual(before);
});
