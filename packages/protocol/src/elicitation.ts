import * as z from "zod";

/** An MCP server asks the user, in the middle of a call: to fill in a form of flat fields, or to visit an address. */
export const Elicitation = z.object({
  server: z.string(),
  message: z.string(),
  /** MCP's `requestedSchema`. */
  schema: z
    .object({
      properties: z.record(z.string(), z.record(z.string(), z.unknown())),
      required: z.array(z.string()).optional(),
    })
    .optional(),
  url: z.string().optional(),
});
export type Elicitation = z.infer<typeof Elicitation>;

export const ElicitationAnswer = z.object({
  action: z.enum(["accept", "decline", "cancel"]),
  content: z
    .record(z.string(), z.union([z.string().max(100_000), z.number(), z.boolean(), z.array(z.string())]))
    .optional(),
});
export type ElicitationAnswer = z.infer<typeof ElicitationAnswer>;

export const elicitationEvents = [
  /** Waits until `elicitation.answered`, until its call has a `tool.finished`, or until the turn is interrupted. */
  Elicitation.extend({ type: z.literal("elicitation.requested"), elicitationId: z.string(), callId: z.string() }),
  ElicitationAnswer.extend({ type: z.literal("elicitation.answered"), elicitationId: z.string(), callId: z.string() }),
] as const;
