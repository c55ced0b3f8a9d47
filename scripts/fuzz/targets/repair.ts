import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { openDatabase } from "../../../packages/store/src/database.ts";
import { backedUpRows } from "../../../packages/store/src/repair/backups.ts";
import { leafRows } from "../../../packages/store/src/repair/leaf-rows.ts";
import { damage, mutate, noise } from "../mutate.ts";
import { save, type Target } from "../target.ts";

/** The long text runs over several pages. */
const ROWS = [
  [1, "short", -1.5, null],
  [2, "long ".repeat(2000), 2 ** 40, Buffer.from("ab")],
  [3, "", 0, 1],
];

function databaseOf(rows: unknown[][]): Buffer {
  const database = openDatabase(":memory:", []);
  database.exec("CREATE TABLE sample (id INTEGER PRIMARY KEY, a, b, c)");
  for (const row of rows) database.prepare("INSERT INTO sample VALUES (?, ?, ?, ?)").run(row);
  const bytes = database.serialize();
  database.close();
  return bytes;
}

const DATABASE = databaseOf(ROWS);
/** The table's page begins with the places of its rows, and ends with the rows. */
const TABLE_PAGE = [4096, 8192] as const;

export const targets: Record<string, Target> = {
  "database-pages"(dice) {
    const isIntact = dice.oneIn(10);
    const [start, end] = dice.pick([[TABLE_PAGE[0], TABLE_PAGE[0] + 16], TABLE_PAGE, [0, DATABASE.length]]);
    const input = isIntact ? DATABASE : damage(dice, DATABASE, start, end);
    return {
      input,
      check(folder) {
        const rows = [...leafRows(save(folder, "damaged.sqlite", input))];
        if (isIntact) assert.deepEqual(rows, ROWS);
      },
    };
  },
  backup(dice) {
    const events = dice.some(5, (seq) => JSON.stringify({ chatId: "a", seq, text: noise(dice) }));
    const lines = events.map((json) => `\n${crc32(json)} events ${json}`);
    const input = mutate(dice, lines.join(""), ["\n0 ", " events ", " rules "]) + lines.at(-1);
    return {
      input,
      check(folder) {
        mkdirSync(join(folder, "chats-backups"), { recursive: true });
        save(folder, "chats-backups/a.backup", input);
        const read = [...backedUpRows(join(folder, "chats"))].map(([, row]) => row.json);
        assert.equal(read.at(-1), events.at(-1), "A damaged line cost the one after it.");
      },
    };
  },
};
