import { homedir } from "node:os";
import { type JobResults, type JobSummary, type Methods, TillerError } from "@tiller/protocol";
import type { Job } from "@tiller/shell";
import type { MethodParts } from "../methods.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";

function summaryOf({ id: jobId, pid, command, outcome }: Job): JobSummary {
  if (!outcome || outcome.wasStopped) return { jobId, pid, command, state: outcome ? "stopped" : "running" };
  return { jobId, pid, command, state: "exited", exitCode: outcome.exitCode };
}

export function createJobMethods({ chats, shell }: MethodParts): Pick<Methods, keyof JobResults> {
  const jobsOf = (chatId: string): Job[] => shell.forChat(chats.get(chatId).id).jobs.list();
  function find(chatId: string, jobId: number): Job {
    const job = jobsOf(chatId).find(({ id }) => id === jobId);
    if (job) return job;
    throw new TillerError("not_found", `This chat has no job ${jobId}. Jobs end when the runtime restarts.`);
  }

  return {
    "jobs.list": async ({ chatId }) => ({ jobs: jobsOf(chatId).map(summaryOf) }),
    "jobs.output": async ({ chatId, jobId, from = 0 }) => find(chatId, jobId).peek(from),
    async "jobs.stop"({ chatId, jobId }) {
      const job = find(chatId, jobId);
      if (job.outcome) return summaryOf(job);
      // Before the stop, so that a model which is waiting for the job reads why in its very next request.
      const text = `The user stopped job ${jobId}. Do not start it again unless they ask.`;
      chats.report(chatId, { type: "context.noted", topic: "job", value: String(jobId), text });
      await job.stop();
      return summaryOf(job);
    },
    "terminals.prepare": async ({ workspace = homedir() }) => ({
      cwd: existingFolder(workspace),
      ...(await shell.interactive()),
    }),
  };
}
