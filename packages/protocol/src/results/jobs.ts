import * as z from "zod";
import type { jobParams } from "../params/jobs.ts";
import type { Inferred, ResultSchemas } from "./inference.ts";

export const JobSummary = z.object({
  jobId: z.int(),
  pid: z.int(),
  command: z.string(),
  state: z.enum(["running", "stopped", "exited"]),
  exitCode: z.int().optional(),
});
export type JobSummary = z.infer<typeof JobSummary>;

export const jobResults = {
  "jobs.list": z.object({ jobs: z.array(JobSummary) }),
  "jobs.output": z
    .object({ text: z.string(), next: z.int(), skipped: z.int() })
    .describe("`next` is the `from` of the next call. `skipped` characters before `text` are no longer kept."),
  "jobs.stop": JobSummary,
  "terminals.prepare": z.object({
    program: z.string(),
    args: z.array(z.string()),
    env: z.record(z.string(), z.string().optional()),
    cwd: z.string(),
  }),
} satisfies ResultSchemas<typeof jobParams>;
export type JobResults = Inferred<typeof jobResults>;
