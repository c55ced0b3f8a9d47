import type { EventOf } from "@tiller/protocol";
import type { State } from "./state.ts";
import type { OpenElicitation } from "./types.ts";

export function dropElicitations(state: State, matches: (open: OpenElicitation) => boolean = () => true): void {
  if (state.elicitations.some(matches)) state.elicitations = state.elicitations.filter((open) => !matches(open));
}

export function openElicitation(state: State, event: OpenElicitation): void {
  const { callId, elicitationId, message } = event;
  state.elicitations = [...state.elicitations, event];
  state.list.changeCall(callId, ({ elicited = [] }) => ({
    state: "asking",
    elicited: [...elicited, { elicitationId, message }],
  }));
}

export function closeElicitation(
  state: State,
  { callId, elicitationId, action }: EventOf<"elicitation.answered">,
): void {
  dropElicitations(state, (open) => open.elicitationId === elicitationId);
  const asksMore = state.elicitations.some((open) => open.callId === callId);
  state.list.changeCall(callId, ({ elicited }) => ({
    state: asksMore ? "asking" : "running",
    elicited: elicited?.map((one) => (one.elicitationId === elicitationId ? { ...one, action } : one)),
  }));
}
