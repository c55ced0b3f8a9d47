import type { LogEvent } from "@tiller/protocol";
import type { Database } from "./database.ts";

type Type = LogEvent["type"];

/** From `from` up to, and not with, `before`. */
export interface Span {
  chatId: string;
  from: number;
  before: number;
}

interface Totals {
  replies: number;
  priced: number;
  inputTokens: number;
  outputTokens: number;
  cachedTokens: number;
  cost: number | null;
}

/** Answers questions about a chat's log without reading it. A trigger keeps its table, which leaves out tool calls. */
export interface Landmarks {
  /** The `seq` of the chat's last event. */
  end(chatId: string): number;
  count(span: Span, type: Type): number;
  all(span: Span, types: readonly Type[]): number[];
  /** 0 if there is none, as in all that give one `seq`. */
  last(span: Span, type: Type): number;
  lastWithUsage(span: Span, type: Type): number;
  /** The last step whose number is a multiple of `every`. */
  lastStep(span: Span, every: number): number;
  turnStart(span: Span, turnId: string): number;
  /** The events that name one of these turns as their `ofTurnId`. */
  ofTurns(span: Span, types: readonly Type[], turnIds: readonly string[]): number[];
  /** The `message.queued` events whose message still waits at the end of the span. */
  waiting(span: Span): number[];
  totals(span: Span, types: readonly Type[]): Totals;
  /** Where the span must begin for its events to fit in this many bytes. The last one always fits. */
  fitting(span: Span, bytes: number): number;
}

const SPAN = "chat_id = @chatId AND seq >= @from AND seq < @before";
const OF_TYPE = `FROM landmarks WHERE ${SPAN} AND type = @type`;
const OF_TYPES = `FROM landmarks WHERE ${SPAN} AND type IN (SELECT value FROM json_each(@types))`;

export function createLandmarks(database: Database): Landmarks {
  const numbers = (sql: string, values: object): number[] => database.prepare<object, number>(sql).pluck().all(values);
  const last = (span: Span, type: Type, condition: string = "1", values: object = {}): number =>
    numbers(`SELECT seq ${OF_TYPE} AND ${condition} ORDER BY seq DESC LIMIT 1`, { ...span, type, ...values })[0] ?? 0;

  return {
    end: (chatId) => numbers("SELECT max(seq) FROM events WHERE chat_id = @chatId", { chatId })[0] ?? 0,
    count: (span, type) => numbers(`SELECT count(*) ${OF_TYPE}`, { ...span, type })[0] ?? 0,
    all: (span, types) => numbers(`SELECT seq ${OF_TYPES} ORDER BY seq`, { ...span, types: JSON.stringify(types) }),
    last,
    lastWithUsage: (span, type) => last(span, type, "input IS NOT NULL"),
    lastStep: (span, every) => last(span, "step.started", "subject % @every = 0", { every }),
    turnStart: (span, turnId) => last(span, "turn.started", "subject = @turnId", { turnId }),
    ofTurns: (span, types, turnIds) =>
      numbers(`SELECT seq ${OF_TYPES} AND subject IN (SELECT value FROM json_each(@turnIds)) ORDER BY seq`, {
        ...span,
        types: JSON.stringify(types),
        turnIds: JSON.stringify(turnIds),
      }),
    waiting: (span) =>
      numbers(
        `SELECT seq ${OF_TYPE} AND subject NOT IN (SELECT subject ${OF_TYPES} AND subject NOT NULL) ORDER BY seq`,
        {
          ...span,
          type: "message.queued",
          types: JSON.stringify(["message.completed", "message.withdrawn"]),
        },
      ),
    totals: (span, types) =>
      database
        .prepare(
          `SELECT count(*) AS replies, count(cost) AS priced, total(input) AS inputTokens, total(output) AS outputTokens,
             total(cached) AS cachedTokens, sum(cost) AS cost ${OF_TYPES} AND input IS NOT NULL`,
        )
        .get({ ...span, types: JSON.stringify(types) }) as Totals,
    fitting(span, bytes) {
      const sizes = numbers(`SELECT octet_length(json) FROM events WHERE ${SPAN} ORDER BY seq DESC`, span);
      let total = 0;
      const tooMany = sizes.findIndex((size) => {
        total += size;
        return total > bytes;
      });
      return tooMany < 0 ? span.from : span.before - Math.max(tooMany, 1);
    },
  };
}
