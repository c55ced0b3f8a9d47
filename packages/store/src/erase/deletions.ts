import { type Database, durably, IN_MEMORY } from "../database.ts";
import type { Presence } from "../presence.ts";
import { parseStored } from "../trouble.ts";
import { blankInBackups } from "./blank-backups.ts";
import { scrub } from "./scrub.ts";

const PAGE = { events: 1000, bytes: 1_000_000 };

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

/** One commit hides a chat for good. A note of it stays until all of it is erased, so that a crash only delays that. */
export interface Deletions {
  begin(deletion: Deletion): void;
  /** Without the forks that are still being made, and the logs that another runtime is deleting. */
  unfinished(): Deletion[];
  /** Deletes the last page of what is left of the chat's log, and with the first event the chat. True if there is more. */
  deletePage(chatId: string): boolean;
  /** Erases the chat from the backups, the free pages and the WAL. */
  eraseCopies(chatId: string): Promise<void>;
  end(chatId: string): void;
  forgetWorkspace(path: string): void;
}

export function createDeletions(
  database: Database,
  presence: Presence,
  onDeleting?: (chatId: string) => void,
): Deletions {
  /** Their leases are kept: two runtimes at one log would starve a third of the write lock, and hinder each other. */
  const begunHere = new Set<string>();
  return {
    begin({ chatId, leftovers }) {
      onDeleting?.(chatId);
      const remove = database.transaction(() => {
        database.prepare("INSERT OR REPLACE INTO deletions VALUES (?, ?)").run(chatId, JSON.stringify(leftovers));
        // The name is free at once.
        database.prepare("UPDATE chats SET name = NULL, title = '' WHERE id = ?").run(chatId);
        database.prepare("DELETE FROM rules WHERE chat_id = ?").run(chatId);
      });
      durably(database, true, () => remove.immediate());
      begunHere.add(chatId);
    },
    unfinished() {
      const select = "SELECT chat_id, leftovers, holder FROM deletions LEFT JOIN chats ON id = chat_id";
      const rows = (): [string, string, string | null][] =>
        database.prepare<[], [string, string, string | null]>(select).raw().all();
      const isFree = (id: string, holder: string | null): boolean =>
        begunHere.has(id) || !holder || !presence.isAlive(holder);
      const gone = new Set(rows().flatMap(([id, , holder]) => (isFree(id, holder) ? [id] : [])));
      // Read again, as a runtime may have finished its fork just before it left.
      return rows().flatMap(([chatId, json]) => (gone.has(chatId) ? [{ chatId, leftovers: parseStored(json) }] : []));
    },
    deletePage(chatId) {
      const select = "SELECT seq, octet_length(json) FROM events WHERE chat_id = ? ORDER BY seq DESC LIMIT ?";
      const sizes = database.prepare<[string, number], [number, number]>(select).raw();
      let [from, bytes] = [0, 0];
      for (const [seq, size] of sizes.all(chatId, PAGE.events)) {
        if (bytes < PAGE.bytes) from = seq;
        bytes += size;
      }
      database
        .transaction(() => {
          if (from > 1) database.prepare("DELETE FROM events WHERE chat_id = ? AND seq >= ?").run(chatId, from);
          else database.prepare("DELETE FROM chats WHERE id = ?").run(chatId);
          // Or all the freed pages would be left to one long step at the end.
          database.exec("PRAGMA incremental_vacuum");
        })
        .immediate();
      return from > 1;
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
