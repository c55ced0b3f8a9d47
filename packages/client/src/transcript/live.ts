import type { EventOf, LiveEvent } from "@tiller/protocol";
import { abandonCard, changeChecks, runningCard } from "./cards.ts";
import { changeTurn, type State } from "./state.ts";
import { haltTurn } from "./turns.ts";
import type { LiveOutput } from "./types.ts";

const MAX_LIVE_OUTPUT_CHARS = 64 * 1024;

function appendOutput(call: LiveOutput, { offset, text }: EventOf<"tool.output">): LiveOutput {
  const kept = offset - call.outputOffset;
  const joins = kept >= 0 && kept <= call.output.length;
  const output = ((joins ? call.output.slice(0, kept) : "") + text).slice(-MAX_LIVE_OUTPUT_CHARS);
  return { output, outputOffset: offset + text.length - output.length };
}

export function applyLive(state: State, event: LiveEvent): void {
  if (event.type === "storage.failed") {
    state.summarizing = null;
    abandonCard(state);
    if (state.turn) haltTurn(state, { reason: "storage", message: event.message });
    else state.list.add({ kind: "notice", id: `storage:${state.list.items.length}`, text: event.message });
    return;
  }
  const card = runningCard(state);
  if (event.type === "tool.output" && card?.kind === "evidence" && card.running?.progress?.outputId === event.callId) {
    changeChecks(state, (running) => appendOutput(running, event));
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
