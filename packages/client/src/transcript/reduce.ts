import { type ChatEvent, type LogEvent, STEPS_PER_SECTION } from "@tiller/protocol";
import { applyToCall } from "./calls.ts";
import { abandonCard, applyToCard, closeCards, sendBack } from "./cards.ts";
import { closeSummary, endsSummary } from "./compaction.ts";
import { closeElicitation, openElicitation } from "./elicitations.ts";
import { ItemList } from "./item-list.ts";
import { applyLive } from "./live.ts";
import { noteLessons } from "./memory.ts";
import { completeMessage, dropQueued, queueMessage } from "./messages.ts";
import { spendAside } from "./spent.ts";
import { changeTurn, type State } from "./state.ts";
import { advanceSubagent, startSubagent } from "./subagents.ts";
import { finishTurn, interruptTurn } from "./turns.ts";
import type { Transcript } from "./types.ts";

export const EMPTY_TRANSCRIPT: Transcript = {
  from: 1,
  seq: 0,
  changesSeq: 0,
  turnsStarted: 0,
  items: [],
  isSectionNew: false,
  draft: null,
  turn: null,
  approvals: [],
  question: null,
  elicitations: [],
  queue: [],
  summarizing: null,
  checking: null,
  lateCard: null,
  options: {},
};

/** No check is still running when one of these comes. */
const AFTER_CHECKS: readonly LogEvent["type"][] = [
  "turn.started",
  "turn.interrupted",
  "turn.finished",
  "step.started",
  "chat.rewound",
];

function applyLogged(state: State, event: LogEvent): void {
  const { list } = state;
  if (state.summarizing && endsSummary(state, event)) state.summarizing = null;
  if (state.checking && AFTER_CHECKS.includes(event.type)) abandonCard(state);
  switch (event.type) {
    case "chat.created":
      state.agent = event.agent;
      break;
    case "turn.started":
      state.turnsStarted++;
      state.turn = {};
      state.isSectionNew = false;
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
      if (event.step % STEPS_PER_SECTION !== 0) break;
      state.isSectionNew = true;
      closeCards(state, event.turnId);
      if (state.turn?.retry) changeTurn(state, { retry: undefined });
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
    case "elicitation.requested":
      openElicitation(state, event);
      break;
    case "elicitation.answered":
      closeElicitation(state, event);
      break;
    case "recovery.started": {
      const { seq, reason, advice, strategy, failedCallId } = event;
      if (sendBack(state, event)) break;
      list.addRecovery({ id: `recovery:${seq}`, reason, advice, strategy }, failedCallId, state.isSectionNew);
      state.isSectionNew = false;
      break;
    }
    case "verification.started":
    case "verification.progress":
    case "verification.finished":
    case "acceptance.offered":
    case "acceptance.started":
    case "acceptance.finished":
      applyToCard(state, event);
      break;
    case "subagent.started":
      startSubagent(state, event);
      break;
    case "subagent.stepped":
    case "subagent.finished":
      advanceSubagent(state, event);
      break;
    case "memory.recalled":
    case "memory.learned":
      noteLessons(state, event);
      break;
    case "chat.titled":
      spendAside(state, event, event.ofTurnId ?? "");
      break;
    case "options.changed": {
      const { acceptance = state.options.acceptance, subagents = state.options.subagents } = event;
      state.options = { acceptance, subagents };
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
      if (list.items.length > 0 || state.from > 1)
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
      if (list.dropFrom(event.toTurnId) || state.from === 1) break;
      // The turn began on an earlier page, so nothing here is left.
      list.clear();
      state.from = event.seq + 1;
      break;
    case "turn.interrupted":
      interruptTurn(state, event);
      break;
    case "turn.finished":
      finishTurn(state, event);
      break;
    // The first three show in the chat's summary, the next four are for the model, and compaction follows an overflow.
    case "mode.changed":
    case "chat.pinned":
    case "workspace.moved":
    case "context.attached":
    case "context.noted":
    case "chat.briefed":
    case "tools.loaded":
    case "context.overflowed":
      break;
    default:
      event satisfies never;
  }
}

export function changed({ items, ...rest }: Transcript, change: (state: State) => void): Transcript {
  const state: State = { ...rest, list: new ItemList(items) };
  change(state);
  const { list, ...next } = state;
  return { ...next, items: list.items };
}

/**
 * The transcript after these events. It is pure, and whatever they do not touch keeps its identity.
 * While text or output streams, a call costs at most one shallow copy of the list of items.
 */
export function applyEvents(transcript: Transcript, events: Iterable<ChatEvent>): Transcript {
  return changed(transcript, (state) => {
    for (const event of events) {
      if (event.seq === undefined) applyLive(state, event);
      else if (event.seq > state.seq) {
        state.seq = event.seq;
        applyLogged(state, event);
      }
    }
  });
}

/** A crash during a summary or checks between turns leaves no event to end them, but the runtime's start does. */
export function withoutWorkBefore(transcript: Transcript, startedAt: string): Transcript {
  return changed(transcript, (state) => {
    if (state.summarizing && state.summarizing.at < startedAt) state.summarizing = null;
    if (state.checking && state.checking.at < startedAt) abandonCard(state);
  });
}
