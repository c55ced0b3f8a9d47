import { setTimeout as sleep } from "node:timers/promises";
import type { StopEffect } from "@tiller/protocol";
import * as z from "zod";
import { defineTool, type Tool } from "../tool.ts";
import { clipped } from "../wording.ts";
import { maskCommandLine } from "./command-line.ts";
import { formatBytes, type Listener, type Machine, type ProcessInfo } from "./machine.ts";
import { planStop, stopProcess } from "./stop-process.ts";
import { thisMachine } from "./this-machine.ts";

const MAX_ROWS = 40;
const MAX_COMMAND_CHARS = 200;
const SAMPLE_MS = 200;

interface Filter {
  readonly name?: string | undefined;
  readonly port?: number | undefined;
  readonly pid?: number | undefined;
}

/** The system keeps only totals, so present use takes two looks. */
async function withLoad(machine: Machine, signal: AbortSignal): Promise<(ProcessInfo & { load: number })[]> {
  const before = new Map((await machine.processes()).map(({ pid, cpuSeconds }) => [pid, cpuSeconds]));
  const start = performance.now();
  await sleep(SAMPLE_MS, undefined, { signal });
  const after = await machine.processes();
  const seconds = (performance.now() - start) / 1000;
  return after.map((each) => ({
    ...each,
    load: Math.round((100 * Math.max(0, each.cpuSeconds - (before.get(each.pid) ?? 0))) / seconds),
  }));
}

function portsOf(listeners: readonly Listener[]): string {
  const ports = new Set(listeners.map(({ port, protocol }) => (protocol === "tcp" ? `${port}` : `${port}/udp`)));
  return [...ports].slice(0, 12).join(",") || "-";
}

async function list({ name, port, pid }: Filter, signal: AbortSignal): Promise<string> {
  const machine = await thisMachine();
  const listeners = await machine.listeners();
  const byOwner = Map.groupBy(listeners, (listener) => listener.pid);
  const rows = (await withLoad(machine, signal))
    .filter((each) => each.pid > 0 && (!pid || each.pid === pid))
    .filter((each) => !port || byOwner.get(each.pid)?.some((listener) => listener.port === port))
    .map((each) => ({ ...each, name: maskCommandLine([each.name]), command: maskCommandLine(each.args) }))
    // The masked text is searched, or a search could guess a password letter by letter.
    .filter((each) => !name || `${each.name} ${each.command}`.toLowerCase().includes(name.toLowerCase()))
    .sort((a, b) => b.load - a.load || b.memoryBytes - a.memoryBytes);
  if (rows.length === 0) {
    return byOwner.get(undefined)?.some((listener) => listener.port === port)
      ? `Port ${port} is in use, by a process that this user may not see.`
      : "No process that this user can see matches.";
  }
  const lines = rows.slice(0, MAX_ROWS).map((row) => {
    const command = clipped(row.command, MAX_COMMAND_CHARS);
    const ports = portsOf(byOwner.get(row.pid) ?? []);
    return [row.pid, row.parent, `${row.load}%`, formatBytes(row.memoryBytes), ports, row.name, command].join("\t");
  });
  const more =
    rows.length > MAX_ROWS ? [`${rows.length - MAX_ROWS} less busy ones are left out. Give a name or a port.`] : [];
  return ["pid\tparent\tcpu\tmemory\tports\tname\tcommand", ...lines, ...more].join("\n");
}

export const processes: Tool = defineTool({
  name: "processes",
  description: "List processes, busiest first; find them by name or listening port; or stop one by pid.",
  input: z
    .object({
      action: z.enum(["list", "find", "stop"]).optional(),
      name: z.string().optional(),
      port: z.int().max(65_535).optional(),
      pid: z.int().optional(),
    })
    .refine(({ action, pid }) => action !== "stop" || pid !== undefined, "stop needs a pid: find the process first"),
  aliases: { query: "name", filter: "name", process_id: "pid" },
  effects: async ({ action, pid }, context): Promise<StopEffect[]> =>
    action === "stop" && pid !== undefined ? [await planStop(pid, context)] : [],
  run: (filter, { effects: [stop], signal }) =>
    stop?.pid ? stopProcess(stop.pid, stop, signal) : list(filter, signal),
});
