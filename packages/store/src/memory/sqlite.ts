import { dirname } from "node:path";
import { TillerError } from "@tiller/protocol";
import { type Database, openDatabase } from "../database.ts";
import { parseStored, troubleOf } from "../trouble.ts";
import { type LessonStore, MAX_FOUND, MAX_LISTED, type Revision, type StoredLesson } from "./lesson-store.ts";
import { SQLITE_MIGRATIONS } from "./migrations.ts";
import { termsOf } from "./terms.ts";

const IN_WORKSPACE = "(@workspace IS NULL OR workspace = @workspace)";

function select(database: Database, sql: string, params: object): StoredLesson[] {
  const rows = database.prepare<[object], string>(sql).pluck().all(params);
  return rows.map((json) => parseStored<StoredLesson>(json));
}

function list(database: Database, workspace: string | undefined, limit = MAX_LISTED): StoredLesson[] {
  const sql = `SELECT json FROM lessons WHERE ${IN_WORKSPACE} ORDER BY updated_at DESC, id LIMIT @limit`;
  return select(database, sql, { workspace: workspace ?? null, limit });
}

function apply(database: Database, { save, remove }: Revision): void {
  const drop = database.prepare("DELETE FROM lessons WHERE id = ?");
  for (const id of remove) drop.run(id);
  for (const lesson of save) {
    drop.run(lesson.id);
    const { lastInsertRowid } = database
      .prepare("INSERT INTO lessons VALUES (NULL, ?, ?, ?, ?)")
      .run(lesson.id, lesson.workspace, lesson.updatedAt, JSON.stringify(lesson));
    database
      .prepare("INSERT INTO lesson_terms (rowid, terms) VALUES (?, ?)")
      .run(lastInsertRowid, termsOf(lesson.text).join(" "));
  }
}

/** Opens the file at first use, and again after a failure, by when the user may have mended it. */
export function openSqliteLessons(path: string): LessonStore {
  let open: Database | undefined;

  function close(): void {
    open?.close();
    open = undefined;
  }

  async function using<Result>(work: (database: Database) => Result): Promise<Result> {
    try {
      open ??= openDatabase(path, SQLITE_MIGRATIONS);
      return work(open);
    } catch (error) {
      close();
      // Without the cause, which would have the chats' database checked and repaired.
      if (troubleOf(error, dirname(path)) === "damaged")
        throw new TillerError("storage", `${path} is damaged. Move it away to start afresh.`);
      throw error;
    }
  }

  return {
    kind: "sqlite",
    list: (workspace, limit) => using((database) => list(database, workspace, limit)),
    find: (id) => using((database) => select(database, "SELECT json FROM lessons WHERE id = @id", { id })[0]),
    search: (workspace, terms) =>
      using((database) => {
        if (!terms.length) return [];
        const sql = `SELECT json FROM lesson_terms JOIN lessons ON number = lesson_terms.rowid
          WHERE lesson_terms MATCH @match AND ${IN_WORKSPACE} ORDER BY bm25(lesson_terms), updated_at DESC LIMIT ${MAX_FOUND}`;
        const match = terms.map((term) => `"${term.replaceAll('"', '""')}"`).join(" OR ");
        return select(database, sql, { workspace: workspace ?? null, match });
      }),
    hasLearnedFrom: (turnId) =>
      using((database) => Boolean(database.prepare("SELECT 1 FROM learned_turns WHERE turn_id = ?").get(turnId))),
    revise: (workspace, decide, onceFor) =>
      using((database) => {
        const mark = database.prepare("INSERT OR IGNORE INTO learned_turns VALUES (?)");
        const work = (): void => {
          if (onceFor === undefined || mark.run(onceFor).changes) apply(database, decide(list(database, workspace)));
        };
        database.transaction(work).immediate();
      }),
    vectors: () => Promise.reject(new TillerError("invalid_config", "EMBEDDING_MODEL needs MEMORY_DATABASE_URL.")),
    close: async () => close(),
  };
}
