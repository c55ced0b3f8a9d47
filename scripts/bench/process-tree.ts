import { readdirSync, readFileSync } from "node:fs";

export interface Usage {
  /** Bytes. A page that several processes share counts once among them. */
  pss: number;
  /** Bytes. A shared page counts in full for each. */
  rss: number;
  cpuMs: number;
}

/** Linux counts CPU time in hundredths of a second. */
const MS_PER_TICK = 10;

export const NEEDS_LINUX = "Not measured: this benchmark reads Linux's /proc.";

/** Empty for a process that has ended meanwhile. */
function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/** The fields from the state on. The name before them may hold spaces. */
const statOf = (pid: number): number[] => read(`${pid}/stat`).split(") ").at(-1)?.split(" ").map(Number) ?? [];

/** The process and all under it. */
export function treeOf(root: number): number[] {
  const pids = readdirSync("/proc").map(Number).filter(Boolean);
  const children = Map.groupBy(pids, (pid) => statOf(pid)[1]);
  const under = (pid: number): number[] => [pid, ...(children.get(pid) ?? []).flatMap(under)];
  return under(root);
}

export function usageOf(pids: readonly number[]): Usage {
  const usage = { pss: 0, rss: 0, cpuMs: 0 };
  for (const pid of pids) {
    const [memory, stat] = [read(`${pid}/smaps_rollup`), statOf(pid)];
    usage.pss += Number(/^Pss: +(\d+)/m.exec(memory)?.[1] ?? 0) * 1024;
    usage.rss += Number(/^Rss: +(\d+)/m.exec(memory)?.[1] ?? 0) * 1024;
    usage.cpuMs += ((stat[11] ?? 0) + (stat[12] ?? 0)) * MS_PER_TICK;
  }
  return usage;
}

/** The most that the process has had resident, in bytes. */
export function peakOf(pid: number): number {
  return Number(/^VmHWM:\s+(\d+)/m.exec(read(`${pid}/status`))?.[1]) * 1024;
}
