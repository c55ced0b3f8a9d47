import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { openDatabase } from "../src/database.ts";
import { openStore } from "../src/index.ts";

const first = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')";

test("migrations run once and in order, and one that fails changes nothing", () => {
  using folder = tempFolder();
  const path = join(folder.path, "db");
  openDatabase(path, [first]).close();
  expect(() => openDatabase(path, [first, "DELETE FROM notes; NOT SQL"])).toThrow("cannot be opened");

  const database = openDatabase(path, [first, "ALTER TABLE notes ADD done DEFAULT 0"]);
  expect(database.prepare("SELECT * FROM notes").all()).toEqual([{ text: "kept", done: 0 }]);
  database.close();
});

test("a newer database is refused untouched, and a file that is none is kept", () => {
  using folder = tempFolder({ junk: "not a database, but somebody's file ".repeat(20) });
  const path = join(folder.path, "db");
  openDatabase(path, [first, "SELECT 1"]).close();
  const before = readFileSync(path);

  expect(() => openDatabase(path, [first])).toThrow("newer Tiller");
  expect(readFileSync(path).equals(before)).toBe(true);
  openStore(join(folder.path, "junk")).close();
  const [aside] = readdirSync(join(folder.path, "junk-damaged"));
  expect(folder.read(`junk-damaged/${aside}/junk`)).toContain("somebody's file");
});

test("a long log is read whole through its pages, also while another process holds the write lock", () => {
  using folder = tempFolder();
  const path = join(folder.path, "db");
  const writer = openStore(path);
  const at = new Date().toISOString();
  const event = (seq) => ({
    seq,
    at,
    chatId: "c",
    turnId: null,
    type: "notice",
    text: "x".repeat(seq % 500 ? 1 : 600_000),
  });
  writer.log.createChat(
    {
      id: "c",
      name: null,
      profileId: null,
      effort: null,
      title: "",
      workspace: "w",
      mode: "ask",
      status: "idle",
      createdAt: at,
      updatedAt: at,
    },
    [event(1)],
  );
  writer.log.append(
    Array.from({ length: 2499 }, (_, index) => event(index + 2)),
    { durable: true },
  );
  expect(() => writer.log.append([event(2501), event(2500)], {})).toThrow("UNIQUE");
  writer.close();

  const locker = openDatabase(path).exec("BEGIN IMMEDIATE");
  const reader = openStore(path);
  const seen = [];
  for (let more = true; more; ) {
    const page = reader.log.read("c", seen.length);
    seen.push(...page.events.map(({ seq }) => seq));
    more = page.more;
  }
  reader.close();
  locker.close();
  expect(seen).toEqual(Array.from({ length: 2500 }, (_, index) => index + 1));
});
