import type { EventOf } from "@tiller/protocol";
import { dropElicitations } from "./elicitations.ts";
import type { State } from "./state.ts";

type CallEvent = EventOf<
  "approval.requested" | "approval.resolved" | "question.asked" | "question.answered" | "tool.started" | "tool.finished"
>;

export function closeQuestion(state: State, answer?: string): void {
  if (!state.question) return;
  const { seq, question } = state.question;
  state.list.add({ kind: "question", id: `question:${seq}`, question, answer });
  state.question = null;
}

function dropApprovals(state: State, callId: string): void {
  if (state.approvals.some((approval) => approval.callId === callId))
    state.approvals = state.approvals.filter((approval) => approval.callId !== callId);
}

export function applyToCall(state: State, event: CallEvent): void {
  const { list } = state;
  switch (event.type) {
    case "approval.requested":
      dropApprovals(state, event.callId);
      state.approvals = [...state.approvals, event];
      list.changeCall(event.callId, () => ({ state: "waiting", effects: event.effects }));
      break;
    case "approval.resolved":
      state.approvals = state.approvals.filter(({ approvalId }) => approvalId !== event.approvalId);
      list.changeCall(event.callId, () => ({
        state: event.decision === "deny" && event.by !== "cancel" ? "denied" : "queued",
        note: event.by === "user" ? event.note : undefined,
      }));
      break;
    case "question.asked":
      state.question = event;
      list.changeCall(event.callId, () => ({ state: "asking" }));
      break;
    case "question.answered":
      closeQuestion(state, event.answer);
      list.changeCall(event.callId, () => ({ state: "queued" }));
      break;
    case "tool.started":
      list.changeCall(event.callId, () => ({
        state: "running",
        effects: event.effects,
        output: "",
        outputOffset: 0,
        startedAt: event.at,
      }));
      break;
    case "tool.finished": {
      const { status, output, images, sources, exitCode, durationMs } = event;
      if (state.question?.callId === event.callId) closeQuestion(state);
      dropApprovals(state, event.callId);
      dropElicitations(state, ({ callId }) => callId === event.callId);
      list.changeCall(event.callId, () => ({
        state: status,
        output,
        outputOffset: 0,
        images,
        sources,
        exitCode,
        durationMs,
      }));
      break;
    }
    default:
      event satisfies never;
  }
}
