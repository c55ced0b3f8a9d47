import type { EventOf } from "@tiller/protocol";
import { changeTurn, type State } from "./state.ts";
import type { OutcomeItem, Spent } from "./types.ts";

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

/** For requests outside the chat's own context: they are paid for, but do not say how full its window is. */
function addAside(total: Spent | undefined, reply: Reply): Spent | undefined {
  const sum = addReply(total, reply);
  return sum && { ...sum, contextTokens: total?.contextTokens ?? 0, contextWindow: total?.contextWindow };
}

/** Counts for the chat, and for the open turn or else the one named. */
export function spendAside(state: State, reply: Reply, endedTurnId: string | undefined): void {
  state.usage = addAside(state.usage, reply);
  if (endedTurnId !== undefined)
    state.list.change(
      (item): item is OutcomeItem => item.kind === "outcome" && item.turnId === endedTurnId,
      (outcome) => ({ ...outcome, usage: addAside(outcome.usage, reply) }),
    );
  else if (state.turn) changeTurn(state, { usage: addAside(state.turn.usage, reply) });
}

/** A summary is paid for even if it is thrown away. */
export function addSummary(
  total: Spent | undefined,
  event: EventOf<"context.compacted" | "context.abandoned">,
): Spent | undefined {
  const sum = addAside(total, event);
  return sum && event.type === "context.compacted" ? { ...sum, contextTokens: event.tokensAfter } : sum;
}
