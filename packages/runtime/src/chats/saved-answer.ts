import type { EventOf, LogEvent } from "@tiller/protocol";
import type { Store } from "@tiller/store";

/** Only the driving runtime knows the message's id until it completes. */
const UNFINISHED = "unfinished";

/** What another runtime has saved of the answer that it is streaming after this event, if that is still the last. */
export function savedAnswer(store: Store, last: LogEvent): EventOf<"message.delta"> | undefined {
  const { chatId, turnId, seq } = last;
  const text = store.log.readPartial(chatId);
  if (!text || store.landmarks.end(chatId) !== seq) return undefined;
  const at = new Date().toISOString();
  return { at, chatId, turnId, type: "message.delta", messageId: UNFINISHED, offset: 0, text };
}

export function lastEvent(store: Store, chatId: string): LogEvent | undefined {
  return store.log.eventAt(chatId, store.landmarks.end(chatId));
}
