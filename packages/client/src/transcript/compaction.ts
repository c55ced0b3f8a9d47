import type { EventOf, LogEvent } from "@tiller/protocol";
import { addSummary } from "./spent.ts";
import { changeTurn, type State } from "./state.ts";

/** A crash leaves a summary with no event to end it. Pausing, and taking that back, leave it running. */
export function endsSummary(state: State, { type }: LogEvent): boolean {
  if (type === "turn.pausing" || type === "turn.resumed") return state.turn?.interrupted !== undefined;
  return type === "notice" || type === "step.started" || type.startsWith("turn.");
}

export function closeSummary(state: State, event: EventOf<"context.compacted" | "context.abandoned">): void {
  state.summarizing = null;
  state.usage = addSummary(state.usage, event);
  if (state.turn) changeTurn(state, { usage: addSummary(state.turn.usage, event), retry: undefined });
  if (event.type === "context.compacted") markCompaction(state, event);
}

function markCompaction(state: State, event: EventOf<"context.compacted">): void {
  const { seq, tokensBefore, tokensAfter, references, summary, memory } = event;
  state.list.add({
    kind: "compaction",
    id: `compaction:${seq}`,
    tokensBefore,
    tokensAfter,
    references,
    summary,
    memory,
  });
}
