import { sep } from "node:path";
import {
  type BaselineRow,
  type Contents,
  childOf,
  type Journal,
  type LedgerStore,
  type Span,
  type StoredChange,
  split,
} from "@tiller/workspace/ledger";
import type Sqlite from "better-sqlite3";
import type { Database } from "../database.ts";
import type { FileLock } from "../file-lock.ts";
import type { Presence } from "../presence.ts";
import { parseStored } from "../trouble.ts";

type WorkspaceRow = { generation: number; may_copy_share: number; journal: string | null };
type Row = { folder: string; name: string; stamp: string | null; entry: string };
type ChangeRow = Omit<StoredChange, "before" | "after" | "uncertain" | "applied"> & {
  before: string;
  after: string;
  uncertain: number;
  applied: string | null;
};

const toRow = ({ stamp, entry }: Row): BaselineRow => ({ entry: parseStored(entry), stamp });

function toChange({ before, after, uncertain, applied, ...rest }: ChangeRow): StoredChange {
  return {
    ...rest,
    before: parseStored(before),
    after: parseStored(after),
    uncertain: uncertain === 1,
    applied: applied === null ? undefined : parseStored(applied),
  };
}

export interface LedgerParts {
  readonly database: Database;
  readonly contents: Contents;
  readonly presence: Presence;
  readonly lock: FileLock;
  /** The workspace's row. */
  readonly id: number;
  commitDurably(work: () => void): void;
  /** Says, where a starting runtime can see it without opening the database, that a journal is open. */
  flagJournal(isOpen: boolean): void;
}

export function createLedgerStore(parts: LedgerParts): LedgerStore {
  const { database, contents, presence, lock, id, commitDurably, flagJournal } = parts;
  const statements = new Map<string, Sqlite.Statement>();
  /** `WS` stands for the workspace. */
  function sql<Result = unknown>(text: string): Sqlite.Statement<unknown[], Result> {
    const statement = statements.get(text) ?? database.prepare(text.replaceAll("WS", String(id)));
    statements.set(text, statement);
    return statement as Sqlite.Statement<unknown[], Result>;
  }
  const own = (): WorkspaceRow | undefined => sql<WorkspaceRow>("SELECT * FROM workspaces WHERE id = WS").get();
  const inTransaction = database.transaction((work: () => void) => work());

  return {
    contents,
    transaction(work, { durable } = { durable: false }) {
      if (durable) commitDurably(work);
      else inTransaction.immediate(work);
    },
    tryLock: () => lock.tryLock(),
    unlock: () => lock.unlock(),
    generation: () => own()?.generation ?? 0,
    mayCopyShare: () => own()?.may_copy_share === 1,

    row(path) {
      const row = sql<Row>("SELECT stamp, entry FROM baseline WHERE workspace = WS AND folder = ? AND name = ?").get(
        ...split(path),
      );
      return row && toRow(row);
    },
    stampsIn(folder) {
      const select = "SELECT name, stamp FROM baseline WHERE workspace = WS AND folder = ?";
      return new Map(sql<[string, string | null]>(select).raw().all(folder));
    },
    rowsBelow(folder) {
      // Every deeper folder sorts between this one's name with a separator, and with the character after that.
      const from = childOf(folder, "x").slice(0, -1);
      const until = from.slice(0, -1) + String.fromCharCode((from.at(-1) ?? sep).charCodeAt(0) + 1);
      const rows = [
        ...sql<Row>("SELECT * FROM baseline WHERE workspace = WS AND folder = ?").all(folder),
        ...sql<Row>("SELECT * FROM baseline WHERE workspace = WS AND folder >= ? AND folder < ?").all(from, until),
      ];
      return rows.map((row) => [childOf(row.folder, row.name), toRow(row)]);
    },
    setRow(path, row) {
      if (row) sql("INSERT OR REPLACE INTO baseline VALUES (WS, ?, ?, ?, ?)").run(...split(path), row.stamp, row.entry);
      else sql("DELETE FROM baseline WHERE workspace = WS AND folder = ? AND name = ?").run(...split(path));
    },

    openSpan(span) {
      presence.announce();
      sql("INSERT INTO spans VALUES (?, WS, ?, ?)").run(span.id, presence.id, JSON.stringify(span));
      sql("UPDATE workspaces SET used_at = ? WHERE id = WS").run(Date.now());
    },
    closeSpan: (spanId) => void sql("DELETE FROM spans WHERE id = ?").run(spanId),
    spans() {
      const rows = sql<{ holder: string; span: string }>(
        "SELECT * FROM spans WHERE workspace = WS ORDER BY rowid",
      ).all();
      return rows.map(({ holder, span }) => ({ ...parseStored<Span>(span), abandoned: !presence.isAlive(holder) }));
    },

    addChange({ chatId, turnId, path, before, after, uncertain, undoId, applied }) {
      const insert = sql("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, 0, WS, ?)");
      const states = [JSON.stringify(before), JSON.stringify(after)];
      const undo = [undoId, applied ? JSON.stringify(applied) : null];
      return Number(
        insert.run(chatId, turnId, path, ...states, Number(uncertain), ...undo, Date.now()).lastInsertRowid,
      );
    },
    markUncertain: (changeId) => void sql("UPDATE changes SET uncertain = 1 WHERE id = ?").run(changeId),
    removeChange: (changeId) => void sql("DELETE FROM changes WHERE id = ?").run(changeId),
    changesOf(chatId) {
      const columns =
        "id, chat_id AS chatId, turn_id AS turnId, path, before, after, uncertain, undo_id AS undoId, applied";
      return sql<ChangeRow>(`SELECT ${columns} FROM changes WHERE chat_id = ? ORDER BY id`).all(chatId).map(toChange);
    },
    revision: () => String(sql("SELECT total_changes() || ' ' || data_version FROM pragma_data_version").pluck().get()),

    marksOf: (chatId) =>
      new Set(
        sql<{ mark: string }>("SELECT mark FROM marks WHERE chat_id = ?")
          .all(chatId)
          .map(({ mark }) => mark),
      ),
    setMark(chatId, mark, isSet) {
      sql(isSet ? "INSERT OR IGNORE INTO marks VALUES (?, ?)" : "DELETE FROM marks WHERE chat_id = ? AND mark = ?").run(
        chatId,
        mark,
      );
    },

    journal() {
      const json = own()?.journal;
      return json ? parseStored<Journal>(json) : undefined;
    },
    setJournal(journal) {
      sql("UPDATE workspaces SET journal = ? WHERE id = WS").run(journal ? JSON.stringify(journal) : null);
      flagJournal(journal !== undefined);
    },
  };
}
