import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { messageOf } from "@tiller/protocol";
import { FileError } from "@tiller/workspace";
import type { Document } from "./readers.ts";

const MAX_SECONDS = 60;
const MAX_MEMORY_MB = 768;
const WATCH_MS = 25;

/** The parsers run in a thread of their own, which is ended if a file makes them hang or swell. */
export async function extractText(path: string, document: Document, signal: AbortSignal): Promise<string> {
  const { entry } = await import("./thread.ts");
  const ceiling = process.memoryUsage.rss() + MAX_MEMORY_MB * 2 ** 20;
  const deadline = performance.now() + MAX_SECONDS * 1000;
  // A parser's warnings must not reach our stdout, which carries the protocol.
  const worker = new Worker(entry, { workerData: { document }, stdout: true, stderr: true, execArgv: [] });
  worker.stdout.resume();
  worker.stderr.resume();
  const failure = new AbortController();
  worker.once("exit", () => failure.abort("its parser stopped"));
  // A thread's own heap limit does not count buffers, and those are what a compressed stream fills.
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() > ceiling) failure.abort(`it needs over ${MAX_MEMORY_MB} MB of memory`);
    if (performance.now() > deadline) failure.abort(`it takes over ${MAX_SECONDS} seconds`);
  }, WATCH_MS);
  try {
    const [text] = await once(worker, "message", { signal: AbortSignal.any([signal, failure.signal]) });
    return String(text);
  } catch (error) {
    const isOurs = error instanceof Error && error.name === "AbortError";
    throw new FileError(
      `The text of ${path} cannot be read: ${isOurs ? failure.signal.reason : messageOf(error)}.`,
      "wrong_tool",
    );
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}
