import type { ChatSummary } from "@tiller/protocol";

/** Marks a chat whose turn is under way though this runtime does not hold it. The mark is never stored. */
export function markIfDrivenElsewhere(summary: ChatSummary, isHeldHere: boolean): ChatSummary {
  const isWorking = summary.status === "running" || summary.status === "waiting";
  return isWorking && !isHeldHere ? { ...summary, drivenElsewhere: true } : summary;
}
