import { rm } from "node:fs/promises";
import { BLOB_ID_DIGITS } from "@tiller/protocol";
import type { Excerpt } from "@tiller/shell";
import type { Blobs } from "../tool.ts";

async function whereTheRestIs({ head, spooled }: Excerpt, blobs: Blobs): Promise<string> {
  const hash = spooled && (await blobs.adopt(spooled.path).catch(() => rm(spooled.path, { force: true })));
  if (!hash) return "They could not be saved; the disk may be full.";
  const how = `read_output has them: id ${hash.slice(0, BLOB_ID_DIGITS)}, offset ${Buffer.byteLength(head)}.`;
  return spooled.dropped
    ? `${how} It was too long to keep whole, so ${spooled.dropped} bytes of its middle are lost.`
    : how;
}

/** Moves a long output into the blob store, and marks where it was cut. */
export async function showOutput(excerpt: Excerpt, blobs: Blobs): Promise<string> {
  const { head, leftOut, tail } = excerpt;
  if (!leftOut) return head;
  const mark = `[… ${leftOut} characters left out. ${await whereTheRestIs(excerpt, blobs)} …]`;
  return `${head}${head.endsWith("\n") ? "" : "\n"}${mark}\n${tail}`;
}

/** Our own words go in brackets, after what the command wrote. */
export function withNotes(output: string, notes: readonly (string | false | undefined)[]): string {
  const lines = notes.filter(Boolean).map((note) => `[${note}]`);
  return lines.length ? [output.trimEnd(), ...lines].filter(Boolean).join("\n") : output;
}
