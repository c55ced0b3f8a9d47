import type { ChatEvent, EventOf, LiveEvent, LogEvent } from "@tiller/protocol";
import { ItemList } from "./item-list.ts";
import { addReply } from "./spent.ts";
import type { Call, OpenTurn, Transcript } from "./types.ts";

export const EMPTY_TRANSCRIPT: Transcript = {
  seq: 0,
  changesSeq: 0,
  turnsStarted: 0,
  items: [],
  draft: null,
  turn: null,
  approvals: [],
  question: null,
};

const MAX_LIVE_OUTPUT_CHARS = 64 * 1024;

type State = Omit<Transcript, "items"> & { list: ItemList };

function changeTurn(state: State, change: Partial<OpenTurn>): void {
  state.turn = { interrupted: false, ...state.turn, ...change };
}

function appendOutput(call: Call, { offset, text }: EventOf<"tool.output">): Partial<Call> {
  const kept = offset - call.outputOffset;
  const joins = kept >= 0 && kept <= call.output.length;
  const output = ((joins ? call.output.slice(0, kept) : "") + text).slice(-MAX_LIVE_OUTPUT_CHARS);
  return { output, outputOffset: offset + text.length - output.length };
}

function applyLive(state: State, event: LiveEvent): void {
  if (!state.turn || state.turn.interrupted || event.type === "storage.failed") return;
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

function completeMessage(state: State, event: EventOf<"message.completed">): void {
  const { messageId: id, text } = event;
  if (event.role === "user") {
    state.list.add({ kind: "user", id, turnId: event.turnId ?? "", turnNumber: state.turnsStarted, text });
    return;
  }
  const reasoning = event.reasoning?.trim() ? event.reasoning : "";
  const standsAlone = text.trim() !== "" || (reasoning !== "" && event.toolCalls.length === 0);
  if (standsAlone) state.list.add({ kind: "assistant", id, text, reasoning, state: event.finishReason });
  state.list.addCalls(
    event.toolCalls.map((call, index) => ({
      ...call,
      id: `${event.seq}:${index}`,
      state: "queued",
      effects: [],
      output: "",
      outputOffset: 0,
      ...(index === 0 && !standsAlone && reasoning !== "" && { reasoning }),
    })),
  );
  state.draft = null;
  state.usage = addReply(state.usage, event);
  changeTurn(state, { usage: addReply(state.turn?.usage, event), retry: undefined });
}

function interruptTurn(state: State, { seq, partialText }: EventOf<"turn.interrupted">): void {
  state.list.changeCalls(
    (call) => call.state === "running",
    () => ({ state: "unknown", output: "", outputOffset: 0 }),
  );
  if (partialText?.trim())
    state.list.add({ kind: "assistant", id: `partial:${seq}`, text: partialText, reasoning: "", state: "interrupted" });
  state.draft = null;
  changeTurn(state, { interrupted: true, retry: undefined });
}

function closeQuestion(state: State, answer?: string): void {
  if (!state.question) return;
  const { seq, question } = state.question;
  state.list.add({ kind: "question", id: `question:${seq}`, question, answer });
  state.question = null;
}

function finishTurn(state: State, { seq, turnId, status, error }: EventOf<"turn.finished">): void {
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
  });
  state.draft = null;
  state.turn = null;
  state.approvals = [];
}

function dropApprovals(state: State, callId: string): void {
  if (state.approvals.some((approval) => approval.callId === callId))
    state.approvals = state.approvals.filter((approval) => approval.callId !== callId);
}

function applyLogged(state: State, event: LogEvent): void {
  const { list } = state;
  switch (event.type) {
    case "turn.started":
      state.turnsStarted++;
      changeTurn(state, { interrupted: false });
      break;
    case "turn.resumed":
      changeTurn(state, { interrupted: false });
      break;
    case "step.started":
      state.draft = null;
      break;
    case "step.retrying":
      state.draft = null;
      changeTurn(state, { retry: event });
      break;
    case "message.completed":
      completeMessage(state, event);
      break;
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
      list.changeCall(event.callId, () => ({ state: "running", effects: event.effects, output: "", outputOffset: 0 }));
      break;
    case "tool.finished": {
      const { status, output, images, exitCode, durationMs } = event;
      if (state.question?.callId === event.callId) closeQuestion(state);
      dropApprovals(state, event.callId);
      list.changeCall(event.callId, () => ({ state: status, output, outputOffset: 0, images, exitCode, durationMs }));
      break;
    }
    case "notice":
      list.add({ kind: "notice", id: `notice:${event.seq}`, text: event.text });
      break;
    case "model.changed":
      // What is chosen before the first message is no change.
      if (list.items.length > 0)
        list.add({ kind: "model", id: `model:${event.seq}`, model: event.model, effort: event.effort });
      break;
    case "changes.recorded":
      state.changesSeq = event.seq;
      break;
    case "changes.undone": {
      const { seq, action, files, paths } = event;
      state.changesSeq = seq;
      list.add({ kind: "undo", id: `undo:${seq}`, action, files, paths });
      break;
    }
    case "chat.rewound":
      list.dropFrom(event.toTurnId);
      break;
    case "turn.interrupted":
      interruptTurn(state, event);
      break;
    case "turn.finished":
      finishTurn(state, event);
      break;
    // The first two show in the chat's summary, and the others are addressed to the model.
    case "chat.created":
    case "mode.changed":
    case "context.noted":
    case "recovery.started":
      break;
    case "context.overflowed":
    case "context.summarizing":
    case "context.compacted":
    case "message.queued":
    case "message.withdrawn":
    case "turn.pausing":
    case "turn.closing":
      break;
    default:
      event satisfies never;
  }
}

/**
 * The transcript after these events. It is pure, and whatever they do not touch keeps its identity.
 * Beyond the events themselves, a call costs at most one shallow copy of the list of items.
 */
export function applyEvents(transcript: Transcript, events: Iterable<ChatEvent>): Transcript {
  const { items, ...rest } = transcript;
  const state: State = { ...rest, list: new ItemList(items) };
  for (const event of events) {
    if (event.seq === undefined) applyLive(state, event);
    else if (event.seq > state.seq) {
      state.seq = event.seq;
      applyLogged(state, event);
    }
  }
  const { list, ...next } = state;
  return { ...next, items: list.items };
}
