import type { ChatEvent, EventOf } from "@tiller/protocol";
import type { TurnEvent } from "../api.ts";

const IS_PUBLIC: Record<TurnEvent["type"], true> = {
  "turn.started": true,
  "turn.resumed": true,
  "step.started": true,
  "step.retrying": true,
  "message.delta": true,
  "reasoning.delta": true,
  "message.completed": true,
  "approval.requested": true,
  "approval.resolved": true,
  "question.asked": true,
  "question.answered": true,
  "tool.started": true,
  "tool.output": true,
  "tool.finished": true,
  "changes.recorded": true,
  "recovery.started": true,
  "context.compacted": true,
  "verification.finished": true,
  notice: true,
  "turn.interrupted": true,
  "turn.finished": true,
};

/** This stops compiling if the protocol and the API's types drift apart. */
export function asPublic(event: ChatEvent): TurnEvent | undefined {
  return event.type in IS_PUBLIC ? (event as EventOf<TurnEvent["type"]>) : undefined;
}
