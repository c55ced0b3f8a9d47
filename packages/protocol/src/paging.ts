import * as z from "zod";
import type { LogEvent } from "./events.ts";
import type { Usage } from "./usage.ts";

/** A query holds a number as text. */
const count = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)]).pipe(z.int().positive());

export const pagingParams = {
  /** The log from its end backwards, without the turns that were rewound. */
  "events.page": z.strictObject({
    chatId: z.string().min(1).max(200),
    /** The `from` of the page that follows. Left out: the last page. */
    before: count.optional(),
    /** Reads the log as it stood at this `seq`. */
    until: count.optional(),
    /** About how many events. */
    size: count.pipe(z.number().max(5000)).optional(),
  }),
};

/** What some replies took together. */
export interface Spent extends Pick<Usage, "inputTokens" | "outputTokens" | "cachedTokens"> {
  /** In US dollars, for the replies whose price is known. Absent if none is. */
  cost?: number;
  /** Some reply had no price, so `cost` is not the whole. */
  hasUnpriced: boolean;
  /** How much of the window the last reply filled, or what compaction has left since. */
  contextTokens: number;
  contextWindow?: number;
}

/** What a page cannot tell of the log before it. */
export interface PageStart {
  turnsStarted: number;
  usage?: Spent;
  /** Set if the page begins in the middle of a turn. */
  turn?: { usage?: Spent; hasReplied: boolean };
  /** The earlier events that still hold: the chat's creation and options, waiting messages, the last change to files. */
  standing: LogEvent[];
}

export interface LogPage {
  /** The `seq` at which it begins. 1 if nothing comes before it. */
  from: number;
  start: PageStart;
  events: LogEvent[];
  /** Checks, acceptance and lessons that came after this page, for turns that ended in it. */
  late: LogEvent[];
}

export interface PagingResults {
  "events.page": LogPage;
}
