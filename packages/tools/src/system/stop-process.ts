import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, type StopEffect } from "@tiller/protocol";
import type { ToolContext } from "../tool.ts";
import { ToolError } from "../tool-error.ts";
import { maskCommandLine } from "./command-line.ts";
import type { Machine, ProcessInfo } from "./machine.ts";
import { thisMachine } from "./this-machine.ts";

const GRACE_MS = 3000;

/** The start time is part of what the user approves, so the approval cannot pass to a later holder of the pid. */
function label({ name, startedAt }: ProcessInfo): string {
  return `${maskCommandLine([name])} (started ${new Date(startedAt).toISOString().replace("T", " ").slice(0, 19)} UTC)`;
}

function isPartOfTiller(target: ProcessInfo, all: readonly ProcessInfo[]): boolean {
  const line = new Set([process.pid]);
  for (const pid of line) line.add(all.find((each) => each.pid === pid)?.parent ?? process.ppid);
  const isWindowProcess =
    process.versions.electron !== undefined &&
    target.parent === process.ppid &&
    target.args.join(" ").includes(" --type=");
  return line.has(target.pid) || isWindowProcess;
}

export async function planStop(pid: number, { shell, mayStopAnyProcess }: ToolContext): Promise<StopEffect> {
  if (pid <= (process.platform === "win32" ? 4 : 1))
    throw new ToolError(`Pid ${pid} is the system's and is never stopped.`, "blocked");
  // The whole list, because Linux also answers to the id of a thread, and a signal to that ends its process.
  const all = await (await thisMachine()).processes();
  const target = all.find((each) => each.pid === pid);
  if (!target) throw new ToolError(`No process has pid ${pid}. List the processes to find the right one.`, "not_found");
  if (isPartOfTiller(target, all))
    throw new ToolError(`Pid ${pid} is Tiller or what started it, and is never stopped.`, "blocked");
  const ours = await shell.owns(pid);
  if (!ours && !mayStopAnyProcess) {
    throw new ToolError(
      `This chat's jobs did not start pid ${pid}, so it was left running. The user can stop it, or set ALLOW_EXTERNAL_PROCESS_CONTROL.`,
      "blocked",
    );
  }
  return { kind: "stop", name: label(target), pid, ours };
}

async function ends(machine: Machine, target: ProcessInfo, signal: AbortSignal): Promise<boolean> {
  const deadline = performance.now() + GRACE_MS;
  while (true) {
    const [now] = await machine.processes(target.pid);
    if (now?.startedAt !== target.startedAt) return true;
    if (performance.now() > deadline) return false;
    await sleep(50, undefined, { signal });
  }
}

export async function stopProcess(pid: number, { name }: StopEffect, signal: AbortSignal): Promise<string> {
  const machine = await thisMachine();
  const all = await machine.processes();
  const target = all.find((each) => each.pid === pid);
  if (!target) return `Pid ${pid} had already ended.`;
  if (label(target) !== name)
    throw new ToolError(`Pid ${pid} is now another process, so it was left running.`, "stale");
  let forced = false;
  try {
    signal.throwIfAborted();
    forced = !((await machine.askToEnd(pid)) && (await ends(machine, target, signal)));
    if (forced && (await machine.processes(pid))[0]?.startedAt === target.startedAt) process.kill(pid, "SIGKILL");
  } catch (error) {
    if (codeOf(error) === "EPERM")
      throw new ToolError(`Pid ${pid} is another user's, and the system would not stop it.`, "blocked");
    if (codeOf(error) !== "ESRCH") throw error;
  }
  if (!(await ends(machine, target, signal)))
    throw new ToolError(`Pid ${pid} was killed but has not ended. It may be waiting on a disk.`, "blocked");
  const children = all.filter(({ parent }) => parent === pid);
  const left =
    children.length === 0
      ? []
      : (await machine.processes()).filter((now) => children.some((was) => was.pid === now.pid));
  const how = forced ? " by force" : "";
  const rest = left.length ? ` Its children still run: ${left.map((child) => child.pid).join(", ")}.` : "";
  return `Stopped pid ${pid}, ${name}${how}.${rest}`;
}
