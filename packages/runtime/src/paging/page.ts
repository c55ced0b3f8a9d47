import { type LogEvent, type LogPage, type MethodParams, STEPS_PER_SECTION } from "@tiller/protocol";
import { eventsAt, eventsIn, type IndexedLog, type Span } from "./indexed-log.ts";
import { startOf } from "./page-start.ts";

const DEFAULT_EVENTS = 150;
const BYTES_PER_EVENT = 2000;

const OF_A_CARD: readonly LogEvent["type"][] = [
  "verification.started",
  "verification.finished",
  "acceptance.offered",
  "acceptance.started",
  "acceptance.finished",
];
const OF_A_TURN: readonly LogEvent["type"][] = [...OF_A_CARD, "memory.learned", "chat.titled"];
/** These belong to the checks or the acceptance that started before them. */
const OF_A_RUN: readonly LogEvent["type"][] = ["verification.progress", "subagent.stepped", "subagent.finished"];

/** Steps back over the turns that were rewound just before this place. */
function skipRewound(store: IndexedLog, chatId: string, before: number): number {
  const [event] = eventsAt(store, chatId, [before - 1]);
  if (event?.type !== "chat.rewound") return before;
  const start = store.landmarks.turnStart({ chatId, from: 1, before }, event.toTurnId);
  return skipRewound(store, chatId, start || event.seq);
}

/** The nearest place with no call, question or check open, at least `size` events back. It never crosses a rewind. */
function beginning({ landmarks }: IndexedLog, past: Span, size: number): number {
  const floor = landmarks.last(past, "chat.rewound") + 1;
  const wanted = landmarks.fitting({ ...past, from: Math.max(floor, past.before - size) }, size * BYTES_PER_EVENT);
  const candidates = { ...past, from: floor, before: wanted + 1 };
  const turn = landmarks.last(candidates, "turn.started");
  const step = landmarks.lastStep({ ...candidates, from: Math.max(floor, turn) }, STEPS_PER_SECTION);
  const from = Math.max(floor, turn, step);
  // What comes before the first turn is not worth a page.
  return floor === 1 && !landmarks.last({ ...past, before: from }, "turn.started") ? 1 : from;
}

function lateFor(store: IndexedLog, events: readonly LogEvent[], after: Span): LogEvent[] {
  const { landmarks } = store;
  const ended = events.flatMap(({ type, turnId }) => (type === "turn.finished" && turnId ? [turnId] : []));
  return eventsAt(store, after.chatId, landmarks.ofTurns(after, OF_A_TURN, ended)).flatMap((event) => {
    if (!event.type.endsWith(".started")) return [event];
    const rest = { ...after, from: event.seq + 1 };
    const [end] = landmarks.all(rest, [...OF_A_CARD, "turn.started", "chat.rewound"]);
    const run = landmarks.all({ ...rest, before: end ?? rest.before }, OF_A_RUN);
    return [event, ...eventsAt(store, after.chatId, run)];
  });
}

export function readPage(store: IndexedLog, params: MethodParams<"events.page">): LogPage {
  const { chatId, until = Number.POSITIVE_INFINITY, size = DEFAULT_EVENTS } = params;
  const end = Math.min(store.landmarks.end(chatId), until) + 1;
  const before = params.before === undefined ? end : skipRewound(store, chatId, Math.min(params.before, end));
  const from = beginning(store, { chatId, from: 1, before }, size);
  const events = eventsIn(store, { chatId, from, before });
  const late = lateFor(store, events, { chatId, from: before, before: end }).sort((one, other) => one.seq - other.seq);
  return { from, start: startOf(store, chatId, from), events, late };
}
