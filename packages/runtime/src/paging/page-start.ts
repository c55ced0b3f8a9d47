import type { LogEvent, PageStart, Spent } from "@tiller/protocol";
import { eventsAt, type IndexedLog, type Span } from "./indexed-log.ts";

type Types = readonly LogEvent["type"][];

const PAID_IN_TURN: Types = ["message.completed", "subagent.stepped", "context.compacted", "context.abandoned"];
/** A lesson or a title is charged to the turn that it names, whenever it comes. */
const PAID: Types = [...PAID_IN_TURN, "memory.learned", "chat.titled"];
const TURN_STATE: Types = ["turn.pausing", "turn.interrupted", "turn.resumed", "turn.closing"];

function spentIn(store: IndexedLog, span: Span, types: Types): Spent | undefined {
  const { landmarks } = store;
  const { replies, priced, cost, ...tokens } = landmarks.totals(span, types);
  if (replies === 0) return undefined;
  const spent: Spent = { ...tokens, cost: cost ?? undefined, hasUnpriced: priced < replies, contextTokens: 0 };
  const latest = [landmarks.lastWithUsage(span, "message.completed"), landmarks.last(span, "context.compacted")];
  for (const event of eventsAt(store, span.chatId, latest)) {
    if (event.type === "context.compacted") spent.contextTokens = event.tokensAfter;
    else if (event.type === "message.completed" && event.role === "assistant" && event.usage) {
      spent.contextTokens = event.usage.inputTokens + event.usage.outputTokens;
      spent.contextWindow = event.contextWindow;
    }
  }
  return spent;
}

/** How the chat stood before this event. */
export function startOf(store: IndexedLog, chatId: string, before: number): PageStart {
  const { landmarks } = store;
  const past = { chatId, from: 1, before };
  const turn = { ...past, from: landmarks.last(past, "turn.started") };
  const isInTurn = turn.from > landmarks.last(past, "turn.finished");
  return {
    turnsStarted: landmarks.count(past, "turn.started"),
    usage: spentIn(store, past, PAID),
    // A turn is only cut after many steps.
    turn: isInTurn ? { usage: spentIn(store, turn, PAID_IN_TURN), hasReplied: true } : undefined,
    standing: eventsAt(store, chatId, [
      ...landmarks.all(past, ["chat.created", "options.changed"]),
      ...landmarks.waiting(past),
      Math.max(landmarks.last(past, "changes.recorded"), landmarks.last(past, "changes.undone")),
      ...(isInTurn ? landmarks.all(turn, TURN_STATE) : []),
    ]),
  };
}
