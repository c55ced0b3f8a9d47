import { type Database, durably, IN_MEMORY } from "../database.ts";
import { parseStored } from "../trouble.ts";
import { blankInBackups } from "./blank-backups.ts";
import { scrub } from "./scrub.ts";

export interface Deletion {
  readonly chatId: string;
  /** What is needed to find the chat's data once its events are gone. Nothing that was said is in it. */
  readonly leftovers: {
    readonly workspace: string;
    readonly turnIds: readonly string[];
    /** The first digits of each blob that it may name. */
    readonly blobIds: readonly string[];
    /** When its side agents worked, in milliseconds. What they store is named in no event. */
    readonly sideWork: readonly (readonly [from: number, until: number])[];
  };
}

/** A chat leaves the database in one commit. A note of it stays until the rest is erased, so that a crash only delays that. */
export interface Deletions {
  begin(deletion: Deletion): void;
  unfinished(): Deletion[];
  /** Erases the chat from the backups, the free pages and the WAL. */
  eraseCopies(chatId: string): Promise<void>;
  end(chatId: string): void;
  forgetWorkspace(path: string): void;
}

export function createDeletions(database: Database, onDeleting?: (chatId: string) => void): Deletions {
  return {
    begin({ chatId, leftovers }) {
      onDeleting?.(chatId);
      const remove = database.transaction(() => {
        database.prepare("INSERT OR REPLACE INTO deletions VALUES (?, ?)").run(chatId, JSON.stringify(leftovers));
        database.prepare("DELETE FROM chats WHERE id = ?").run(chatId);
      });
      durably(database, true, () => remove.immediate());
    },
    unfinished() {
      const rows = database.prepare<[], [string, string]>("SELECT chat_id, leftovers FROM deletions").raw().all();
      return rows.map(([chatId, json]) => ({ chatId, leftovers: parseStored(json) }));
    },
    async eraseCopies(chatId) {
      if (database.name === IN_MEMORY) return;
      try {
        scrub(database);
      } finally {
        // Last, as another runtime may have been in the middle of backing the chat up.
        await blankInBackups(database.name, chatId);
      }
    },
    end: (chatId) => void database.prepare("DELETE FROM deletions WHERE chat_id = ?").run(chatId),
    forgetWorkspace(path) {
      database.prepare("DELETE FROM rules WHERE workspace = ?").run(path);
      database.prepare("DELETE FROM workspaces WHERE path = ?").run(path);
    },
  };
}
