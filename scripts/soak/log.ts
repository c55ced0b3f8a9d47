import type { EventOf, LogEvent } from "../../packages/protocol/src/index.ts";

export type Log = readonly LogEvent[];
export type Prompt = EventOf<"approval.requested" | "question.asked">;

export function all<Type extends LogEvent["type"]>(log: Log, ...types: Type[]): EventOf<Type>[] {
  return log.filter((event) => (types as string[]).includes(event.type)) as EventOf<Type>[];
}

/** The approvals and questions that wait for the user. */
export function waitingPrompts(log: Log): Prompt[] {
  const over = new Set(all(log, "approval.resolved", "question.answered", "tool.finished").map(({ callId }) => callId));
  return all(log, "approval.requested", "question.asked").filter(({ callId }) => !over.has(callId));
}

export function turnState(log: Log): "idle" | "running" | "interrupted" {
  const last = all(log, "turn.started", "turn.resumed", "turn.interrupted", "turn.finished").at(-1)?.type;
  if (last === "turn.interrupted") return "interrupted";
  return last === undefined || last === "turn.finished" ? "idle" : "running";
}

export function waitingMessages(log: Log): EventOf<"message.queued">[] {
  const sent = new Set(all(log, "message.completed").map(({ messageId }) => messageId));
  return all(log, "message.queued").filter(({ messageId }) => !sent.has(messageId));
}
