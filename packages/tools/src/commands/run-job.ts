import type { ToolIo, ToolResult } from "@tiller/agent";
import type { CommandEffect, StopEffect } from "@tiller/protocol";
import type { Job } from "@tiller/shell";
import * as z from "zod";
import { defineTool, type ToolContext } from "../tool.ts";
import { ToolError } from "../tool-error.ts";
import { Access, COMMAND_ALIASES, Command, refusingFolders, Seconds } from "./command-input.ts";
import { withFence } from "./fence.ts";
import { addressOf, labelOf, portNotes, report, stateOf } from "./job-report.ts";
import { needsUser } from "./needs-user.ts";
import { planCommand, trustsNames } from "./plan-command.ts";
import { withNotes } from "./show-output.ts";

/** Long enough to see a typo or a port that is taken. */
const START_MS = 1000;

/** A server says that it is ready just before the sandbox notices its port. */
const PORT_MS = 400;

const Input = z.object({
  action: z.enum(["start", "list", "read", "wait", "stop"]),
  command: Command.optional(),
  access: Access.optional(),
  id: z.number().optional(),
  until: z.string().optional(),
  timeout_s: Seconds.optional(),
});
type Input = z.infer<typeof Input>;
type Context = ToolContext & ToolIo;

function list(context: ToolContext): string {
  const lines = context.shell.jobs.list().map((job) => `${stateOf(job)}: ${labelOf(job)}`);
  return withNotes(lines.join("\n"), portNotes(context)) || "This chat has no jobs. They end when Tiller quits.";
}

function find({ action, id }: Input, context: ToolContext): Job {
  const job = id === undefined ? undefined : context.shell.jobs.get(id);
  if (job) return job;
  throw new ToolError(
    `${id === undefined ? `${action} needs the id of a job` : `There is no job ${id}`}.\n${list(context)}`,
    id === undefined ? "invalid_arguments" : "not_found",
  );
}

function launch(effect: CommandEffect, context: Context): Promise<Job> {
  const { shell, workspace, limits, notify } = context;
  return new Promise((resolve, reject) => {
    // The fence stands for as long as the job runs.
    withFence(effect, context, async (fence) => {
      const job = await shell.jobs.start({
        command: effect.command,
        cwd: workspace.root,
        fence,
        isInspection: trustsNames(effect),
        maxOutputChars: limits.maxOutputChars,
        onExposed: (port, hostPort) => notify(`A job listens on port ${port}. Open it at ${addressOf(hostPort)}`),
      });
      resolve(job);
      await job.ended;
    }).catch(reject);
  });
}

async function wait(job: Job, { until, timeout_s }: Input, context: Context): Promise<ToolResult> {
  const { shell, signal, onOutput, limits } = context;
  const seconds = timeout_s ?? limits.shellTimeoutSeconds;
  const isFound = await job.wait({ timeoutMs: seconds * 1000, text: until, signal, onOutput });
  if (isFound && job.fence && !shell.jobs.ports.size) await job.wait({ timeoutMs: PORT_MS, signal, onOutput });
  if (signal.aborted) return { status: "cancelled", output: `Stopped waiting. ${stateOf(job)}.` };
  if (isFound || (job.outcome && !until)) return report(job, context);
  const missing = until ? `${JSON.stringify(until)} did not appear in its new output` : "It did not end";
  return report(job, context, job.outcome ? missing : `${missing} within ${seconds} s`);
}

async function start(effect: CommandEffect, input: Input, context: Context): Promise<ToolResult> {
  const { signal, onOutput } = context;
  signal.throwIfAborted();
  const job = await launch(effect, context);
  if (!input.until) await job.wait({ timeoutMs: START_MS, signal, onOutput });
  const result = await (input.until ? wait(job, input, context) : report(job, context));
  const note = job.outcome && needsUser(effect, result.output, result.exitCode);
  return note ? { ...result, output: withNotes(result.output, [note]) } : result;
}

export const runJob = defineTool({
  name: "run_job",
  description:
    "Background jobs, such as servers. start takes command; read (new output), wait and stop take id. " +
    "start and wait can wait until a text appears.",
  input: refusingFolders(Input),
  aliases: { ...COMMAND_ALIASES, job_id: "id", jobId: "id", job: "id", op: "action", text: "until", wait_for: "until" },
  async effects(input, context): Promise<(CommandEffect | StopEffect)[]> {
    const { action, command, access } = input;
    if (action === "start") {
      if (!command) throw new ToolError("start needs a command.", "invalid_arguments");
      // Nobody should be asked about a job that cannot start.
      context.shell.jobs.assertRoom();
      return [await planCommand({ command, access, job: true }, context)];
    }
    if (action !== "stop") return [];
    const job = find(input, context);
    return [{ kind: "stop", name: labelOf(job), pid: job.pid, ours: true }];
  },
  async run(input, context) {
    const [effect] = context.effects;
    if (effect?.kind === "command") return start(effect, input, context);
    if (input.action === "list") return list(context);
    const job = find(input, context);
    if (input.action === "stop") await job.stop();
    const result = await (input.action === "wait" ? wait(job, input, context) : report(job, context));
    return job.outcome ? result : { ...result, polled: true };
  },
});
