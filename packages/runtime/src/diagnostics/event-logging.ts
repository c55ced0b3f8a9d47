import type { Logger } from "@tiller/diagnostics";
import type { ChatEvent } from "@tiller/protocol";

/** Writes the outline of a chat to the app's log. What was said stays in the database. */
export function logEvent(logger: Logger, event: ChatEvent): void {
  const { chatId, seq } = event;
  if (event.type === "turn.finished") logger.info(`Turn ${event.status}`, { chatId, error: event.error?.message });
  else if (event.type === "turn.interrupted") logger.warn("Turn interrupted", { chatId });
  else if (event.type === "step.retrying") logger.warn("Retrying a request", { chatId, reason: event.reason });
  else if (seq !== undefined) logger.debug(event.type, { chatId, seq });
}
