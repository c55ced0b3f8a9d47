import { closeSync, constants, existsSync, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { type Database, durably } from "../database.ts";

const DIGITS = 15;

/**
 * Counts the commits that waited for the disk, in the database and again in a file beside it. SQLite drops a WAL from
 * its first damaged frame on without a word, and then the two disagree. The file is written only after the commit, so
 * it needs no wait of its own: a power cut can leave it behind, but never ahead.
 */
export class CommitCount {
  readonly #file: string;

  constructor(databasePath: string) {
    this.#file = join(`${databasePath}-locks`, "commits");
  }

  /** 0 if the database is from before the count. */
  static of(database: Database): number {
    if (!database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'commits'").get()) return 0;
    return database.prepare<[], number>("SELECT count FROM commits").pluck().get() ?? 0;
  }

  /** How many the database must have. Read this before the database, as another process may be adding to both. */
  noted(): number {
    // It is there twice, so that a torn or garbled note counts for nothing.
    const [, count = 0] = /^(\d+) \1$/.exec(existsSync(this.#file) ? readFileSync(this.#file, "latin1") : "") ?? [];
    return Number(count);
  }

  /** Gives a function that does its work in one counted transaction, and waits for the disk. */
  committer(database: Database): (work: () => void) => void {
    const add = database.prepare<[], number>("UPDATE commits SET count = count + 1 RETURNING count").pluck();
    const counted = database.transaction((work: () => void) => {
      work();
      return add.get() ?? 0;
    });
    return (work) => durably(database, true, () => this.#note(counted.immediate(work)));
  }

  #note(count: number): void {
    const digits = String(count).padStart(DIGITS, "0");
    try {
      // In place: ext4 sends a file that was truncated to the disk as it is closed.
      const file = openSync(this.#file, constants.O_WRONLY | constants.O_CREAT, 0o600);
      try {
        writeSync(file, `${digits} ${digits}`);
      } finally {
        closeSync(file);
      }
    } catch {
      // The commit itself is safe, and failing now would make it look as if it were not.
    }
  }
}
