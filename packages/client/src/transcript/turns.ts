import type { EventOf } from "@tiller/protocol";
import { closeQuestion } from "./calls.ts";
import { dropElicitations } from "./elicitations.ts";
import { changeTurn, type State } from "./state.ts";
import type { Call, Interruption } from "./types.ts";

/** A server asks in the middle of its call, whereas a question comes before its call starts. */
function isUnderWay({ state, elicited }: Call): boolean {
  return state === "running" || (state === "asking" && elicited !== undefined);
}

export function haltTurn(state: State, interrupted: Interruption): void {
  state.list.changeCalls(isUnderWay, () => ({ state: "unknown", output: "", outputOffset: 0 }));
  dropElicitations(state);
  state.draft = null;
  changeTurn(state, { interrupted, pausing: false, retry: undefined });
}

export function interruptTurn(state: State, { seq, reason, message, partialText }: EventOf<"turn.interrupted">): void {
  haltTurn(state, { reason, message });
  if (partialText?.trim())
    state.list.add({ kind: "assistant", id: `partial:${seq}`, text: partialText, reasoning: "", state: "interrupted" });
}

export function finishTurn(state: State, { seq, turnId, status, error }: EventOf<"turn.finished">): void {
  closeQuestion(state);
  dropElicitations(state);
  state.list.changeCalls(
    (call) => call.state !== "unknown" && call.state !== "denied",
    (call) => ({ state: isUnderWay(call) ? "unknown" : "cancelled", output: "", outputOffset: 0 }),
  );
  const usage = state.turn?.usage;
  state.list.add({
    kind: "outcome",
    id: `outcome:${seq}`,
    turnId: turnId ?? "",
    turnNumber: state.turnsStarted,
    status,
    error,
    usage,
    canContinue: status === "limit" || (status === "failed" && state.turn?.hasReplied === true),
  });
  state.draft = null;
  state.turn = null;
  state.approvals = [];
}
