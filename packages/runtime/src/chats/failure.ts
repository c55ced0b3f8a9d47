import { closeTurn } from "@tiller/agent";
import { messageOf } from "@tiller/protocol";
import type { Chats } from "./chats.ts";
import type { LoggedChat } from "./logged-chat.ts";

/** Ends or interrupts a turn whose graph has thrown, and lets go of the chat. */
export function abandonTurn(chats: Chats, chat: LoggedChat, error: unknown): void {
  try {
    if (!chats.haltFor(chat.id, error) && chat.state.turn)
      closeTurn(chat, "failed", { kind: "internal", message: `Tiller could not go on: ${messageOf(error)}` });
  } catch (unlogged) {
    // For any other reason than storage, the process ends: it must not go on without its log.
    if (!chats.haltFor(chat.id, unlogged)) throw unlogged;
  }
  chats.leave(chat, "crash");
}
