import type { ChatState } from "@tiller/agent";
import { type ChatSummary, type LogEvent, TillerError, type UserInput } from "@tiller/protocol";
import { newId } from "../ids.ts";
import { eventsOfTurn, type IndexedLog } from "../paging/indexed-log.ts";
import type { Chats } from "./chats.ts";

/** The user's message of a turn that is still part of the conversation. */
export function requestOf(store: IndexedLog, { created, history }: ChatState, turnId: string): UserInput {
  for (const event of history.has(turnId) ? eventsOfTurn(store, created.chatId, turnId) : []) {
    if (event.type === "message.completed" && event.role === "user")
      return { text: event.text, attachments: event.attachments };
  }
  throw new TillerError("not_found", `This conversation has no turn ${JSON.stringify(turnId)}.`);
}

/** A new chat that holds the conversation as it stood before this turn. */
export function forkBefore(chats: Chats, { log }: IndexedLog, source: ChatState, turnId: string): Promise<ChatSummary> {
  const chatId = newId();
  async function* copies(): AsyncGenerator<LogEvent[]> {
    for await (const page of log.pages(source.created.chatId, 1)) {
      const end = page.findIndex((event) => event.turnId === turnId);
      yield page.slice(0, end < 0 ? undefined : end).map((event) => ({ ...event, chatId }));
      if (end >= 0) return;
    }
  }
  return chats.addInPages({ ...source.created, chatId, name: undefined }, copies(), (chat) => {
    if (chat.state.mode !== source.mode) chat.commit([{ type: "mode.changed", mode: source.mode }]);
    const [from, to] = [chat.state.created.workspace, source.created.workspace];
    if (from !== to) chat.commit([{ type: "workspace.moved", from, to }]);
    if (chat.labels.pinned) chat.commit([{ type: "chat.pinned", pinned: false }]);
    // They were meant for the source, and would be sent unasked after the fork's first turn.
    for (const messageId of [...chat.state.queue.keys()]) chat.commit([{ type: "message.withdrawn", messageId }]);
  });
}
