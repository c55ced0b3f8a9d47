import type { Database } from "./database.ts";
import type { Presence } from "./presence.ts";

/** A chat is written by one runtime at a time: the one that holds its lease. */
export interface Leases {
  /** False if a living runtime holds it. A dead one's lease is taken at once. */
  acquire(chatId: string): boolean;
  release(chatId: string): void;
  /** The other runtime that holds it, if one does. */
  otherHolder(chatId: string): string | undefined;
  /** The chats whose holder died. */
  abandoned(): string[];
  /** The chats that another runtime holds, or held when it died. */
  heldByOthers(): string[];
}

export function createLeases(database: Database, presence: Presence): Leases {
  const selectHolder = database.prepare<[string], string | null>("SELECT holder FROM chats WHERE id = ?").pluck();
  const giveBack = database.prepare<[string, string]>("UPDATE chats SET holder = NULL WHERE id = ? AND holder = ?");
  const takeOver = database.prepare<[string, string, string | null]>(
    "UPDATE chats SET holder = ? WHERE id = ? AND holder IS ? AND id NOT IN (SELECT chat_id FROM deletions)",
  );
  const selectHeld = database.prepare<[], { id: string; holder: string }>(
    "SELECT id, holder FROM shown_chats WHERE holder IS NOT NULL",
  );

  return {
    acquire(chatId) {
      presence.announce();
      const holder = selectHolder.get(chatId) ?? null;
      if (holder === presence.id) return true;
      if (holder !== null && presence.isAlive(holder)) return false;
      return takeOver.run(presence.id, chatId, holder).changes === 1;
    },
    release: (chatId) => void giveBack.run(chatId, presence.id),
    otherHolder(chatId) {
      const holder = selectHolder.get(chatId);
      return holder && holder !== presence.id && presence.isAlive(holder) ? holder : undefined;
    },
    heldByOthers: () => selectHeld.all().flatMap(({ id, holder }) => (holder === presence.id ? [] : [id])),
    abandoned: () => selectHeld.all().flatMap(({ id, holder }) => (presence.isAlive(holder) ? [] : [id])),
  };
}
