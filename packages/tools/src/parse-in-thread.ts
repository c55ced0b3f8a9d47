import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { messageOf } from "@tiller/protocol";
import { FileError } from "@tiller/workspace";

const MAX_MEMORY_MB = 768;
const WATCH_MS = 25;

interface Parsing {
  /** Of what is parsed, for errors. */
  readonly name: string;
  readonly entry: URL;
  readonly workerData: unknown;
  readonly maxSeconds: number;
}

/** A parser runs in a thread of its own, which is ended if its input makes it hang or swell. */
export async function parseInThread<Result>(
  { name, entry, workerData, maxSeconds }: Parsing,
  signal: AbortSignal,
): Promise<Result> {
  const ceiling = process.memoryUsage.rss() + MAX_MEMORY_MB * 2 ** 20;
  const deadline = performance.now() + maxSeconds * 1000;
  // A parser's warnings must not reach our stdout, which carries the protocol.
  const worker = new Worker(entry, { workerData, stdout: true, stderr: true, execArgv: [] });
  worker.stdout.resume();
  worker.stderr.resume();
  const failure = new AbortController();
  worker.once("exit", () => failure.abort("its parser stopped"));
  // A thread's own heap limit does not count buffers, and those are what a compressed stream fills.
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() > ceiling) failure.abort(`it needs over ${MAX_MEMORY_MB} MB of memory`);
    if (performance.now() > deadline) failure.abort(`it takes over ${maxSeconds} seconds`);
  }, WATCH_MS);
  try {
    const [result] = await once(worker, "message", { signal: AbortSignal.any([signal, failure.signal]) });
    return result;
  } catch (error) {
    const isOurs = error instanceof Error && error.name === "AbortError";
    throw new FileError(
      `The text of ${name} cannot be read: ${isOurs ? failure.signal.reason : messageOf(error)}.`,
      "wrong_tool",
    );
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}
