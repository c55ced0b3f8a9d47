import type { Transcript } from "@tiller/client";

/** `compacting` is between turns. */
export type Phase = "idle" | "running" | "pausing" | "interrupted" | "compacting";

export function phaseOf({ turn, summarizing }: Transcript): Phase {
  if (!turn) return summarizing ? "compacting" : "idle";
  if (turn.interrupted) return "interrupted";
  return turn.pausing ? "pausing" : "running";
}
