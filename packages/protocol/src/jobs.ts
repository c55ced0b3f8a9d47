import * as z from "zod";

const chatId = z.string().min(1);
/** In a URL a number is text. */
const count = z.coerce.number<number>().int().min(0);

export interface JobSummary {
  jobId: number;
  pid: number;
  command: string;
  state: "running" | "stopped" | "exited";
  exitCode?: number;
}

export const jobParams = {
  "jobs.list": z.strictObject({ chatId }),
  "jobs.output": z.strictObject({ chatId, jobId: count, from: count.optional() }),
  "jobs.stop": z.strictObject({ chatId, jobId: count }),
  /** Only the gateway calls it: the runtime knows the login environment, and which variables are secret. */
  "terminals.prepare": z.strictObject({ workspace: z.string().optional() }),
};

export interface JobResults {
  "jobs.list": { jobs: JobSummary[] };
  /** `next` is the `from` of the next call. `skipped` characters before `text` are no longer kept. */
  "jobs.output": { text: string; next: number; skipped: number };
  "jobs.stop": JobSummary;
  "terminals.prepare": { program: string; args: string[]; env: Record<string, string | undefined>; cwd: string };
}
