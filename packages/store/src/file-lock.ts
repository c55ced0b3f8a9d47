import { codeOf } from "@tiller/protocol";
import Sqlite from "better-sqlite3";

/** A lock that the OS drops when its process dies. Node has none of its own, and SQLite's work on every platform. */
export class FileLock {
  readonly path: string;
  readonly #database: Sqlite.Database;

  constructor(path: string) {
    this.path = path;
    this.#database = new Sqlite(path, { timeout: 0 });
  }

  tryLock(): boolean {
    try {
      this.#database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
      return true;
    } catch (error) {
      if (codeOf(error) === "SQLITE_BUSY") return false;
      throw error;
    }
  }

  /** Any number can share the lock. Waits for one who has it alone. */
  share(waitMs: number): void {
    this.#database.exec(`PRAGMA busy_timeout = ${waitMs}`);
    try {
      this.#database.exec("BEGIN; SELECT 1 FROM sqlite_schema");
    } finally {
      this.#database.exec("PRAGMA busy_timeout = 0");
    }
  }

  unlock(): void {
    if (this.#database.inTransaction) this.#database.exec("ROLLBACK");
  }

  /** Also unlocks. */
  close(): void {
    this.#database.close();
  }
}
