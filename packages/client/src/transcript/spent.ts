import type { EventOf } from "@tiller/protocol";
import type { Spent } from "./types.ts";

type Reply = Pick<Extract<EventOf<"message.completed">, { role: "assistant" }>, "usage" | "cost" | "contextWindow">;

export function addReply(total: Spent | undefined, { usage, cost, contextWindow }: Reply): Spent | undefined {
  if (!usage) return total;
  return {
    inputTokens: (total?.inputTokens ?? 0) + usage.inputTokens,
    outputTokens: (total?.outputTokens ?? 0) + usage.outputTokens,
    cachedTokens: (total?.cachedTokens ?? 0) + usage.cachedTokens,
    cost: cost === undefined ? total?.cost : (total?.cost ?? 0) + cost,
    hasUnpriced: cost === undefined || (total?.hasUnpriced ?? false),
    contextTokens: usage.inputTokens + usage.outputTokens,
    contextWindow,
  };
}

/** A summary is paid for like a reply, even if it is thrown away. Its requests do not say how full the window is. */
export function addSummary(
  total: Spent | undefined,
  event: EventOf<"context.compacted" | "context.abandoned">,
): Spent | undefined {
  const sum = addReply(total, event);
  const contextTokens = event.type === "context.compacted" ? event.tokensAfter : (total?.contextTokens ?? 0);
  return sum && { ...sum, contextTokens, contextWindow: total?.contextWindow };
}
