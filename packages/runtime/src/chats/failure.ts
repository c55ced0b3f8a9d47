import { closeTurn } from "@tiller/agent";
import { messageOf } from "@tiller/protocol";
import type { Chats } from "./chats.ts";
import type { LoggedChat } from "./logged-chat.ts";

/** Ends or interrupts a turn whose graph has thrown, and lets go of the chat. */
export function abandonTurn(chats: Chats, chat: LoggedChat, error: unknown): void {
  // If this cannot be logged either, the process ends: it must not go on without its log.
  closeTurn(chat, "failed", { kind: "internal", message: `Tiller could not go on: ${messageOf(error)}` });
  chats.release(chat);
}
