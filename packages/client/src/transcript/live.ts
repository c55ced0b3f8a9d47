import type { EventOf, LiveEvent } from "@tiller/protocol";
import { changeTurn, type State } from "./state.ts";
import { haltTurn } from "./turns.ts";
import type { Call } from "./types.ts";

const MAX_LIVE_OUTPUT_CHARS = 64 * 1024;

function appendOutput(call: Call, { offset, text }: EventOf<"tool.output">): Partial<Call> {
  const kept = offset - call.outputOffset;
  const joins = kept >= 0 && kept <= call.output.length;
  const output = ((joins ? call.output.slice(0, kept) : "") + text).slice(-MAX_LIVE_OUTPUT_CHARS);
  return { output, outputOffset: offset + text.length - output.length };
}

export function applyLive(state: State, event: LiveEvent): void {
  if (event.type === "storage.failed") {
    state.summarizing = null;
    if (state.turn) haltTurn(state, { reason: "storage", message: event.message });
    else state.list.add({ kind: "notice", id: `storage:${state.list.items.length}`, text: event.message });
    return;
  }
  if (!state.turn || state.turn.interrupted) return;
  if (event.type === "tool.output") {
    state.list.changeCall(event.callId, (call) => appendOutput(call, event));
    return;
  }
  if (state.draft?.id !== event.messageId)
    state.draft = { kind: "assistant", id: event.messageId, text: "", reasoning: "", state: "streaming" };
  const field = event.type === "message.delta" ? "text" : "reasoning";
  state.draft = { ...state.draft, [field]: state.draft[field].slice(0, event.offset) + event.text };
  if (state.turn.retry) changeTurn(state, { retry: undefined });
}
