import * as z from "zod";

export const ToolErrorKind = z.enum([
  "invalid_arguments",
  "unknown_tool",
  "not_found",
  "stale",
  "wrong_tool",
  "timeout",
  "transient",
  "blocked",
  "cut_off",
  "loop",
  "other",
]);
export type ToolErrorKind = z.infer<typeof ToolErrorKind>;

export const Strategy = z.enum(["repair_arguments", "refresh_context", "switch_tool", "retry", "replan", "stop"]);
export type Strategy = z.infer<typeof Strategy>;

/** What Tiller itself did for a call, before the model saw its result. */
export const Remedy = z.object({
  strategy: Strategy.extract(["repair_arguments", "refresh_context", "retry"]),
  /** What was mended, the path that was read, or the error that led to the retry. */
  detail: z.string(),
});
export type Remedy = z.infer<typeof Remedy>;

/** What `tool.finished` tells recovery. */
export const recoveryFields = {
  /** With the status `error`. */
  errorKind: ToolErrorKind.optional(),
  remedy: Remedy.optional(),
  /** The call looked at a job that is still running. */
  polled: z.boolean().optional(),
};

export const RecoveryStarted = z.object({
  type: z.literal("recovery.started"),
  /** For the user. */
  reason: z.string(),
  /** What the model is told. Empty if it needs no telling. */
  advice: z.string(),
  strategy: Strategy,
  /** The same for the same problem. */
  fingerprint: z.string(),
  /** Counts from 1 for each problem. */
  attempt: z.number(),
  /** The call that failed. Absent for a loop or an unusable reply. */
  failedCallId: z.string().optional(),
});
