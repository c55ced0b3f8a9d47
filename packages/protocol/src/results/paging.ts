import * as z from "zod";
import { LogEvent } from "../events.ts";
import type { pagingParams } from "../params/paging.ts";
import { Usage } from "../usage.ts";
import type { Inferred, ResultSchemas } from "./inference.ts";

export const Spent = z
  .object({
    ...Usage.pick({ inputTokens: true, outputTokens: true, cachedTokens: true }).shape,
    cost: z.number().optional().describe("In US dollars, for the replies whose price is known. Absent if none is."),
    hasUnpriced: z.boolean().describe("Some reply had no price, so `cost` is not the whole."),
    contextTokens: z.int().describe("How much of the window the last reply filled, or what compaction has left since."),
    contextWindow: z.int().optional(),
  })
  .describe("What some replies took together.");
export type Spent = z.infer<typeof Spent>;

export const PageStart = z
  .object({
    turnsStarted: z.int(),
    usage: Spent.optional(),
    turn: z
      .object({ usage: Spent.optional(), hasReplied: z.boolean() })
      .optional()
      .describe("Set if the page begins in the middle of a turn."),
    standing: z
      .array(LogEvent)
      .describe(
        "The earlier events that still hold: the chat's creation and options, waiting messages, the last change to files.",
      ),
  })
  .describe("What a page cannot tell of the log before it.");
export type PageStart = z.infer<typeof PageStart>;

export const LogPage = z.object({
  from: z.int().describe("The `seq` at which it begins. 1 if nothing comes before it."),
  start: PageStart,
  events: z.array(LogEvent),
  late: z
    .array(LogEvent)
    .describe("Checks, acceptance and lessons that came after this page, for turns that ended in it."),
});
export type LogPage = z.infer<typeof LogPage>;

export const pagingResults = {
  "events.page": LogPage,
} satisfies ResultSchemas<typeof pagingParams>;
export type PagingResults = Inferred<typeof pagingResults>;
