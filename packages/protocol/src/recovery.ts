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
  "other",
]);
export type ToolErrorKind = z.infer<typeof ToolErrorKind>;

export const RecoveryStarted = z.object({
  type: z.literal("recovery.started"),
  /** For the user. */
  reason: z.string(),
  /** What the model is told. */
  advice: z.string(),
  strategy: z.enum(["repair_arguments", "refresh_context", "switch_tool", "retry", "replan", "stop"]),
  /** The same for the same problem. */
  fingerprint: z.string(),
  /** Counts from 1 for each problem. */
  attempt: z.number(),
  /** The call that failed. Absent for a loop or an unusable reply. */
  failedCallId: z.string().optional(),
});
