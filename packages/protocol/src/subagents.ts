import * as z from "zod";
import { Usage } from "./usage.ts";

/** Of the agents that work beside the main one. Their own messages are not kept. */
export const subagentEvents = [
  /** `ofCallId` is the `delegate` call. After a crash or a pause, one that had not finished starts again under the same id. */
  z.object({
    type: z.literal("subagent.started"),
    agentId: z.string(),
    ofCallId: z.string().optional(),
    task: z.string(),
  }),
  /** A reply of its model, or a summary. `target` is the path, pattern or command of a call. */
  z.object({
    type: z.literal("subagent.stepped"),
    agentId: z.string(),
    step: z.number(),
    calls: z.array(z.object({ tool: z.string(), target: z.string() })),
    usage: Usage.optional(),
    /** What counts against the turn's limits if the server reports no usage. */
    estimate: Usage.pick({ inputTokens: true, outputTokens: true }).optional(),
    cost: z.number().optional(),
  }),
  /** `text` is its answer, or why there is none. */
  z.object({
    type: z.literal("subagent.finished"),
    agentId: z.string(),
    status: z.enum(["completed", "failed", "cancelled", "limit"]),
    text: z.string(),
  }),
] as const;
