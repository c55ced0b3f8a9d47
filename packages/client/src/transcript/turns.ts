import type { EventOf } from "@tiller/protocol";
import { closeQuestion } from "./calls.ts";
import { changeTurn, type State } from "./state.ts";
import type { Interruption } from "./types.ts";

export function haltTurn(state: State, interrupted: Interruption): void {
  state.list.changeCalls(
    (call) => call.state === "running",
    () => ({ state: "unknown", output: "", outputOffset: 0 }),
  );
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
  state.list.changeCalls(
    (call) => call.state !== "unknown" && call.state !== "denied",
    (call) => ({ state: call.state === "running" ? "unknown" : "cancelled", output: "", outputOffset: 0 }),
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
