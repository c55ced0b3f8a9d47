import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Done, Job, Shared } from "./worker.ts";

const HEAP_MB = 256;
/** As much as the main thread has, where the parsers really run. */
const STACK_MB = 1;
const LOOK_MS = 100;
/** For a promise that never settles, which uses no CPU. */
const PATIENCE_MS = 40_000;

/** Runs cases in a thread, which can be ended in the middle of a loop or a regular expression. */
export class Fuzzer {
  readonly #shared: Shared = {
    running: new Int32Array(new SharedArrayBuffer(4)),
    folder: mkdtempSync(join(tmpdir(), "tiller-fuzz-")),
  };
  readonly #slowSeconds: number;
  readonly #entry: URL;
  #worker: Worker | undefined;

  /** A case that takes more CPU time than `slowSeconds` counts as a hang. */
  constructor(slowSeconds: number, entry: URL = new URL("worker.ts", import.meta.url)) {
    this.#slowSeconds = slowSeconds;
    this.#entry = entry;
  }

  /** Stops at the first case that fails, which is then the last of `cases`. */
  async run(job: Job): Promise<Done> {
    Atomics.store(this.#shared.running, 0, -1);
    const resourceLimits = { maxOldGenerationSizeMb: HEAP_MB, stackSizeMb: STACK_MB };
    this.#worker ??= new Worker(this.#entry, { workerData: this.#shared, resourceLimits, execArgv: [] });
    const over = new AbortController();
    this.#worker.postMessage(job);
    try {
      const answer = once(this.#worker, "message", { signal: over.signal });
      const [done] = await Promise.race([answer, this.#watch(this.#worker, over.signal)]);
      return done;
    } catch (error) {
      const number = Atomics.load(this.#shared.running, 0);
      await this.#worker.terminate();
      this.#worker = undefined;
      if (number < 0) throw error;
      return { cases: number - job.first + 1, problem: String(error) };
    } finally {
      over.abort();
    }
  }

  async #watch(worker: Worker, signal: AbortSignal): Promise<never> {
    let since = { number: -1, seconds: 0, at: 0 };
    for (;;) {
      await sleep(LOOK_MS, undefined, { signal });
      // A thread that is still starting cannot be asked.
      if (Atomics.load(this.#shared.running, 0) < 0) continue;
      const { user, system } = await worker.cpuUsage();
      const now = { number: Atomics.load(this.#shared.running, 0), seconds: (user + system) / 1e6, at: Date.now() };
      if (now.number < 0 || now.number !== since.number) since = now;
      if (now.seconds - since.seconds > this.#slowSeconds)
        throw new Error(`It was still running after ${this.#slowSeconds} s of CPU time.`);
      if (now.at - since.at > PATIENCE_MS) throw new Error("It never finished.");
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#worker?.terminate();
    rmSync(this.#shared.folder, { recursive: true, force: true });
  }
}
