import * as z from "zod";
import { Usage } from "./usage.ts";

/** `overflow`: the server refused a request as too long. */
const trigger = z.enum(["auto", "manual", "overflow"]);

export const contextEvents = [
  /** The server refused the step's request as too long. The step starts again after compaction. */
  z.object({ type: z.literal("context.overflowed"), window: z.number().optional(), message: z.string() }),
  /** The model is writing a summary. This ends with the chat's next `context.compacted`, `notice` or `turn.*` event. */
  z.object({ type: z.literal("context.summarizing"), trigger, part: z.number(), parts: z.number() }),
  /** Only the model's context shrinks. The log keeps everything. */
  z.object({
    type: z.literal("context.compacted"),
    trigger,
    tokensBefore: z.number(),
    tokensAfter: z.number(),
    /** How many tool outputs and images became references. */
    references: z.number(),
    /** What the model wrote in place of older messages. Absent if references were enough. */
    summary: z.string().optional(),
    /** The working memory, as the model is told it. */
    memory: z.string().optional(),
    /** Of the summary's requests. */
    usage: Usage.optional(),
    cost: z.number().optional(),
  }),
] as const;

/** If `compacted` is false, `reason` says why, for the user. */
export type CompactResult =
  { compacted: true; tokensBefore: number; tokensAfter: number } | { compacted: false; reason: string };
