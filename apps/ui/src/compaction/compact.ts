import { betweenTurns, explain } from "../session/between-turns.ts";
import type { Session } from "../session/session.ts";
import { strings } from "../strings.ts";

/** Compacts the open chat, and says whether the request was taken. */
export function compactOpenChat(session: Session, focus?: string): Promise<boolean> {
  return betweenTurns(session, strings.compaction, async (chatId) => {
    const result = await session.client.call("chats.compact", { chatId, focus });
    if (!result.compacted && session.store.getState().openId === chatId) explain(session, result.reason);
  });
}
