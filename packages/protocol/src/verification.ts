import * as z from "zod";

export const Verdict = z.enum(["passed", "failed", "unverified", "not_applicable"]);
export type Verdict = z.infer<typeof Verdict>;

/** A test's id, or a linter's file and rule with how many times it fired. */
export const Finding = z.object({ id: z.string(), count: z.number().optional(), detail: z.string().optional() });
export type Finding = z.infer<typeof Finding>;

/** `first` holds at most 50 of them. */
export const Findings = z.object({ total: z.number(), first: z.array(Finding) });
export type Findings = z.infer<typeof Findings>;

export const CheckResult = z.object({
  /** Such as `pytest` or `tsc`. `command` is one that counts by its exit status. */
  runner: z.string(),
  /** Its folder in the workspace; "" for the top. */
  project: z.string(),
  command: z.string(),
  /** `empty`: it ran, and had nothing to check. With `unverified`, `problem` says why. */
  outcome: z.enum(["passed", "failed", "unverified", "empty"]),
  problem: z.string().optional(),
  /** How many tests passed, if it has tests. */
  passed: z.number().optional(),
  newFailures: Findings,
  oldFailures: Findings,
  fixed: Findings,
  /** They failed, then passed on the same files. */
  flaky: Findings,
  /** Tests that vanished or became skipped. */
  lost: Findings,
  exitCode: z.number().optional(),
  /** Its end, as a person would read it. */
  output: z.string(),
  durationMs: z.number(),
});
export type CheckResult = z.infer<typeof CheckResult>;

export const Evidence = z.object({
  verdict: Verdict,
  headline: z.string(),
  /** What stands in the way of `passed`, besides new failures. */
  reasons: z.array(z.string()),
  checks: z.array(CheckResult),
  unsandboxed: z.boolean().optional(),
  skipped: z.boolean().optional(),
  /** Checks that `verification.run` would start. `host`: no sandbox works. `slow`: they take about `seconds`. */
  offer: z
    .object({ kind: z.enum(["host", "slow"]), commands: z.array(z.string()), seconds: z.number().optional() })
    .optional(),
  /** Of the workspace's files when they were checked. */
  fingerprint: z.string().optional(),
});
export type Evidence = z.infer<typeof Evidence>;

// `ofTurnId` is the turn whose work is checked, as checks can also be run between turns.
export const verificationEvents = [
  z.object({ type: z.literal("verification.started"), ofTurnId: z.string(), unsandboxed: z.boolean() }),
  /** A check starts: on the files as they are, as they were before the turn, or again. It streams `tool.output`. */
  z.object({
    type: z.literal("verification.progress"),
    outputId: z.string(),
    phase: z.enum(["now", "before", "again"]),
    command: z.string(),
    project: z.string(),
    index: z.number(),
    total: z.number(),
  }),
  /** It may come with no `verification.started`, if there was nothing to run. */
  Evidence.extend({ type: z.literal("verification.finished"), ofTurnId: z.string() }),
] as const;
