import { enableCompileCache } from "node:module";
import { parentPort, workerData } from "node:worker_threads";
import { loadCases } from "./catalogue.ts";

export interface Job {
  readonly target: string;
  readonly seed: number;
  readonly first: number;
  readonly cases: number;
  /** Of this thread's CPU time, so that a busy machine runs as many cases. */
  readonly seconds: number;
}

export interface Shared {
  /** The number of the case that is running, or -1. It can be read while this thread is stuck. */
  readonly running: Int32Array;
  readonly folder: string;
}

export interface Done {
  readonly cases: number;
  readonly problem?: string;
}

const { running, folder } = workerData as Shared;

function cpuSeconds(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}

async function run({ target, seed, first, cases, seconds }: Job): Promise<Done> {
  const caseOf = await loadCases(target, seed);
  const end = cpuSeconds() + seconds;
  let count = 0;
  while (count < cases && cpuSeconds() < end) {
    Atomics.store(running, 0, first + count);
    try {
      await caseOf(first + count++).check(folder);
    } catch (error) {
      return { cases: count, problem: (error instanceof Error && error.stack) || String(error) };
    }
  }
  return { cases: count };
}

enableCompileCache();
parentPort?.on("message", async (job: Job) => {
  const done = await run(job);
  Atomics.store(running, 0, -1);
  parentPort?.postMessage(done);
});
