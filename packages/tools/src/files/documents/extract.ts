import { parseInThread } from "../../parse-in-thread.ts";
import type { Document } from "./readers.ts";

const MAX_SECONDS = 60;

export async function extractText(path: string, document: Document, signal: AbortSignal): Promise<string> {
  const { entry } = await import("./thread.ts");
  return parseInThread({ name: path, entry, workerData: { document }, maxSeconds: MAX_SECONDS }, signal);
}
