import { parentPort, workerData } from "node:worker_threads";

/** Reached only through import(), so that a thread can start from it in the bundle too. */
export const entry: URL = new URL(import.meta.url);

if (workerData?.page) {
  const { toMarkdown } = await import("./markdown.ts");
  parentPort?.postMessage(toMarkdown(workerData.page));
}
