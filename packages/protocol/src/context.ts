import * as z from "zod";
import { Usage } from "./usage.ts";

/** `overflow`: the server refused a request as too long. */
const trigger = z.enum(["auto", "manual", "overflow"]);

/** A user's message that stays word for word. `steer`: it came in the middle of a turn. */
export const KeptRequest = z.object({ text: z.string(), steer: z.boolean() });
export type KeptRequest = z.infer<typeof KeptRequest>;

/** How a compaction changes the model's messages. */
export const ContextEdit = z.object({
  /** Results that became references, by their place before the edit. */
  shortened: z.array(z.object({ index: z.number(), text: z.string() })),
  /** How many of the first messages the summary replaces. */
  replaced: z.number(),
  requests: z.array(KeptRequest),
  /** The `read_output` id of the requests that no longer fit. */
  archive: z.string().optional(),
  /** The provider's tokens for each of tiktoken's. */
  scale: z.number(),
  /** The input budget for the rest of the turn, after a refusal that named no limit. */
  ceiling: z.number().optional(),
});
export type ContextEdit = z.infer<typeof ContextEdit>;

export const contextEvents = [
  /** What the model gets of a message's attachments, which depends on its window. Not shown in the transcript. */
  z.object({
    type: z.literal("context.attached"),
    messageId: z.string(),
    text: z.string(),
    images: z.array(z.object({ mediaType: z.string(), blob: z.string() })),
  }),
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
    edit: ContextEdit.optional(),
  }),
  /** A summary was bad, failed or was stopped, and replaced nothing. This is what its requests cost. */
  z.object({ type: z.literal("context.abandoned"), usage: Usage.optional(), cost: z.number().optional() }),
] as const;
