import type { ChatSummary, EventOf } from "@tiller/protocol";
import type { ChatState } from "./chat-state.ts";
import type { Approval } from "./turn-state.ts";

export function pendingApprovals({ turn }: ChatState): (Approval & { callId: string })[] {
  return [...(turn?.openCalls.values() ?? [])].flatMap(({ call, approval }) =>
    approval && !approval.answer ? [{ ...approval, callId: call.callId }] : [],
  );
}

export function pendingQuestion({ turn }: ChatState): { questionId: string; callId: string } | undefined {
  for (const { call, question } of turn?.openCalls.values() ?? []) {
    if (question && question.answer === undefined) return { questionId: question.questionId, callId: call.callId };
  }
  return undefined;
}

export function pendingElicitations({ turn }: ChatState): EventOf<"elicitation.requested">[] {
  return [...(turn?.openCalls.values() ?? [])].flatMap(({ elicitation }) =>
    elicitation && !elicitation.answer ? [elicitation.request] : [],
  );
}

/** The messages that the user wants the model to see at its next step. */
export function steering({ queue }: ChatState): EventOf<"message.queued">[] {
  return [...queue.values()].filter(({ steer }) => steer);
}

export function chatStatus(state: ChatState): ChatSummary["status"] {
  if (!state.turn) return "idle";
  if (state.turn.interrupted) return "interrupted";
  return pendingApprovals(state).length || pendingQuestion(state) || pendingElicitations(state).length
    ? "waiting"
    : "running";
}
