import type { ChatSummary, LogEvent } from "@tiller/protocol";
import { type Database, durably } from "./database.ts";
import type { Deletion } from "./erase/deletions.ts";
import { createEventLog } from "./event-log.ts";
import type { Leases } from "./leases.ts";
import { damage } from "./trouble.ts";

/**
 * Makes a chat whose log is written in many commits. Until it is finished it counts as deleted: nobody sees it, and it is
 * erased as soon as its maker gives up the lease, or dies.
 */
export interface Forks {
  /** Takes the new chat's lease. */
  begin(summary: ChatSummary, created: LogEvent): void;
  append(events: readonly LogEvent[]): void;
  /** Shows the chat, whose log has this many events. */
  finish(chatId: string, length: number): void;
}

export function createForks(database: Database, leases: Leases, onFinished: (last: LogEvent) => void): Forks {
  // One that tells nobody.
  const log = createEventLog(database);
  return {
    begin: database.transaction((summary: ChatSummary, created: LogEvent) => {
      const { id, workspace } = summary;
      const leftovers: Deletion["leftovers"] = { workspace, turnIds: [], blobIds: [], sideWork: [] };
      log.createChat(summary, [created]);
      leases.acquire(id);
      database.prepare("INSERT INTO deletions VALUES (?, ?)").run(id, JSON.stringify(leftovers));
    }).immediate,
    append: (events) => log.append(events, { durable: false, clearPartial: false }),
    finish(chatId, length) {
      const last = log.eventAt(chatId, length);
      if (!last) throw damage(`The log of chat ${chatId} has a hole.`);
      // Durably, as any older state would have the fork erased.
      durably(database, true, () => database.prepare("DELETE FROM deletions WHERE chat_id = ?").run(chatId));
      onFinished(last);
    },
  };
}
