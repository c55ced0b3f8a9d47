import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { LogEvent } from "@tiller/protocol";
import type { Database } from "../database.ts";
import { damage } from "../trouble.ts";

/**
 * How far each chat has got since the WAL was last emptied. SQLite drops a WAL from its first damaged frame on without
 * a word, and a turn that was resumed from that older state would repeat its side effects.
 */
export class Progress {
  readonly #file: string;

  constructor(databasePath: string) {
    this.#file = join(`${databasePath}-locks`, "progress");
  }

  get exists(): boolean {
    return existsSync(this.#file);
  }

  note({ chatId, seq }: LogEvent): void {
    try {
      appendFileSync(this.#file, `\n${chatId} ${seq};`, { mode: 0o600 });
    } catch {
      // The event itself is safe, and failing now would make it look as if it were not.
    }
  }

  /** Comes before the chat is deleted, or its missing events would pass for damage. */
  forget(chatId: string): void {
    appendFileSync(this.#file, `\n${chatId} 0;`, { mode: 0o600, flush: true });
  }

  read(): Map<string, number> {
    const lines = this.exists ? readFileSync(this.#file, "utf8").matchAll(/^([\w-]+) (\d+);$/gm) : [];
    const latest = new Map(Array.from(lines, ([, chatId = "", seq]) => [chatId, Number(seq)]));
    return new Map([...latest].filter(([, seq]) => seq > 0));
  }

  /** `reached` must have been read before the database was. */
  static assertReached(reached: ReadonlyMap<string, number>, database: Database): void {
    const hasLog = database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'events'").get();
    const select = hasLog ? database.prepare("SELECT 1 FROM events WHERE chat_id = ? AND seq = ?") : undefined;
    for (const [chatId, seq] of reached) if (!select?.get(chatId, seq)) throw damage("Committed events are missing.");
  }

  clear(): void {
    rmSync(this.#file, { force: true });
  }
}
