import * as z from "zod";

export const Requirement = z.object({
  text: z.string(),
  status: z.enum(["passed", "failed", "untested"]),
  note: z.string(),
  /** The `id` of the run that shows it. */
  run: z.number().optional(),
});
export type Requirement = z.infer<typeof Requirement>;

export const TestRun = z.object({
  id: z.number(),
  command: z.string(),
  exitCode: z.number(),
  output: z.string(),
  /** Why it is no evidence. */
  problem: z.string().optional(),
});

export const Acceptance = z.object({
  status: z.enum(["passed", "failed", "inconclusive", "skipped"]),
  headline: z.string(),
  requirements: z.array(Requirement),
  runs: z.array(TestRun),
  /** The tests that it wrote. `blob` is a SHA-256. */
  tests: z.array(z.object({ path: z.string(), blob: z.string() })),
  fingerprint: z.string().optional(),
  /** Its commands ran on the host. */
  unsandboxed: z.boolean().optional(),
});
export type Acceptance = z.infer<typeof Acceptance>;

export const acceptanceEvents = [
  /** `acceptance.run` would start it. */
  z.object({ type: z.literal("acceptance.offered"), ofTurnId: z.string(), reason: z.string() }),
  /** The `subagent.*` events with this `agentId` show its work. */
  z.object({ type: z.literal("acceptance.started"), ofTurnId: z.string(), agentId: z.string() }),
  Acceptance.extend({ type: z.literal("acceptance.finished"), ofTurnId: z.string() }),
] as const;
