import type { ChatEvent, LogEvent } from "@tiller/protocol";
import { applyToCall } from "./calls.ts";
import { closeSummary, endsSummary } from "./compaction.ts";
import { ItemList } from "./item-list.ts";
import { applyLive } from "./live.ts";
import { completeMessage, dropQueued, queueMessage } from "./messages.ts";
import { changeTurn, type State } from "./state.ts";
import { finishTurn, interruptTurn } from "./turns.ts";
import type { Transcript } from "./types.ts";

export const EMPTY_TRANSCRIPT: Transcript = {
  seq: 0,
  changesSeq: 0,
  turnsStarted: 0,
  items: [],
  draft: null,
  turn: null,
  approvals: [],
  question: null,
  queue: [],
  summarizing: null,
};

function applyLogged(state: State, event: LogEvent): void {
  const { list } = state;
  if (state.summarizing && endsSummary(state, event)) state.summarizing = null;
  switch (event.type) {
    case "turn.started":
      state.turnsStarted++;
      state.turn = {};
      break;
    case "turn.resumed":
      changeTurn(state, { interrupted: undefined, pausing: false });
      break;
    case "turn.pausing":
      changeTurn(state, { pausing: true });
      break;
    case "turn.closing":
      state.draft = null;
      changeTurn(state, { closing: true, retry: undefined });
      break;
    case "step.started":
      state.draft = null;
      break;
    case "step.retrying":
      state.draft = null;
      if (state.turn) changeTurn(state, { retry: event });
      break;
    case "message.completed":
      completeMessage(state, event);
      break;
    case "message.queued":
      queueMessage(state, event);
      break;
    case "message.withdrawn":
      dropQueued(state, event.messageId);
      break;
    case "approval.requested":
    case "approval.resolved":
    case "question.asked":
    case "question.answered":
    case "tool.started":
    case "tool.finished":
      applyToCall(state, event);
      break;
    case "recovery.started": {
      const { seq, reason, advice, strategy, failedCallId } = event;
      list.addRecovery({ id: `recovery:${seq}`, reason, advice, strategy }, failedCallId);
      break;
    }
    case "context.summarizing":
      state.summarizing = event;
      break;
    case "context.compacted":
    case "context.abandoned":
      closeSummary(state, event);
      break;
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
    // The first two show in the chat's summary, a note is for the model, and compaction follows an overflow.
    case "chat.created":
    case "mode.changed":
    case "context.noted":
    case "context.overflowed":
    case "options.changed":
    case "verification.started":
    case "verification.progress":
    case "verification.finished":
    case "acceptance.offered":
    case "acceptance.started":
    case "acceptance.finished":
    case "subagent.started":
    case "subagent.stepped":
    case "subagent.finished":
    case "memory.recalled":
    case "memory.learned":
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
