import { hash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import { Ledger } from "@tiller/workspace/ledger";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { UndoStore } from "../src/undo/undo-store.ts";

const FILES = 2000;

test("a baseline in a large store shares the index's pages, and no commit names contents that are missing", async () => {
  using folder = tempFolder(
    Object.fromEntries(Array.from({ length: FILES }, (_, at) => [`${at % 20}/${at}`, `${at}`])),
  );
  using data = tempFolder();
  const undo = new UndoStore(data.path, () => []);
  const store = undo.forWorkspace(folder.path);
  store.transaction(() => {
    for (let at = 0; at < 20_000; at++) store.contents.put(hash("sha256", `old ${at}`), Buffer.from(`old ${at}`));
  });
  const [reader, checker] = [1, 2].map(() => new Sqlite(join(data.path, "undo.sqlite")));
  // While somebody reads, the WAL only grows, so its size is what was written.
  reader.exec("PRAGMA wal_checkpoint(TRUNCATE); BEGIN; SELECT 1 FROM workspaces");
  const named = "SELECT count(*) FROM baseline WHERE entry ->> 'hash' NOT NULL";
  const unsaved = checker.prepare(`${named} AND entry ->> 'hash' NOT IN (SELECT hash FROM contents)`).pluck();
  const ledger = new Ledger({
    root: folder.path,
    store: {
      ...store,
      transaction(...args) {
        store.transaction(...args);
        expect(unsaved.get()).toBe(0);
      },
    },
    closed: new Set(),
    limits: { maxFileBytes: 1000, maxFiles: 2 * FILES, maxTotalBytes: 1e9 },
  });
  try {
    const reach = { paths: [], anywhere: true };
    await ledger.track({ chatId: "chat", turnId: "turn" }, reach, new AbortController().signal, async () => {
      expect(checker.prepare(named).pluck().get()).toBe(FILES);
      expect(statSync(join(data.path, "undo.sqlite-wal")).size / 4096).toBeLessThan(FILES / 2);
    });
  } finally {
    await ledger.close();
    for (const open of [reader, checker, undo]) open.close();
  }
});
