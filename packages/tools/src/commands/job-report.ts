import type { ToolResult } from "@tiller/agent";
import { explainBlock, type Job } from "@tiller/shell";
import type { ToolContext } from "../tool.ts";
import { oneLine } from "../wording.ts";
import { showOutput, withNotes } from "./show-output.ts";

const MAX_LABEL_CHARS = 100;

export function labelOf({ command }: Job): string {
  return oneLine(command, MAX_LABEL_CHARS);
}

export function stateOf({ id, pid, outcome }: Job): string {
  if (!outcome) return `Job ${id} is running (pid ${pid})`;
  return outcome.wasStopped ? `Job ${id} was stopped` : `Job ${id} exited with code ${outcome.exitCode}`;
}

export function addressOf(hostPort: number): string {
  return `http://localhost:${hostPort}`;
}

export function portNotes({ shell }: ToolContext): string[] {
  return [...shell.jobs.ports].map(
    ([port, hostPort]) => `Port ${port} in the sandbox is ${addressOf(hostPort)} for the user`,
  );
}

/** What the job has written since the last report, and how it stands. */
export async function report(job: Job, context: ToolContext, note?: string | false): Promise<ToolResult> {
  const { outcome, fence } = job;
  const state = stateOf(job);
  const output = await showOutput(job.read(), context.blobs);
  const exitCode = outcome && !outcome.wasStopped ? outcome.exitCode : undefined;
  const notes = [
    output ? state : `${state}. No new output`,
    note,
    fence && exitCode ? explainBlock({ output, exitCode, fence }) : undefined,
    outcome?.leftRunning && "What it left in the background was stopped. Start it in the foreground, without &",
    ...(fence && !outcome ? portNotes(context) : []),
  ];
  return { status: "ok", exitCode, output: withNotes(output, notes) };
}
