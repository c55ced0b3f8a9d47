import type { ChatState, ToolResult } from "@tiller/agent";
import { BLOB_ID_DIGITS, untrustedLabel } from "@tiller/protocol";
import type { BlobStore } from "@tiller/store";

/** On the safe side for code and for most languages. */
const BYTES_A_TOKEN = 3;
// These are shares of the window.
/** The model still has to answer. */
const RESERVED_SHARE = 0.06;
/** A larger result would crowd out the task that it is for. */
const LARGEST_SHARE = 0.35;
/** However full the window is, the model must learn how its call went. Compaction then makes room for that. */
const SMALLEST_SHARE = 0.04;
const LEAST_BYTES = 400;
const NOTE_BYTES = 150;

/** Gives the id for `read_output`. */
export function storeOutput(text: string, blobs: BlobStore): string {
  return blobs.put(Buffer.from(text)).slice(0, BLOB_ID_DIGITS);
}

/** The bytes that a new result may have, if the window is known. */
export function roomFor({ history }: ChatState): number {
  const { window, step } = history.gauge;
  if (!window) return Number.POSITIVE_INFINITY;
  const left = window * (1 - RESERVED_SHARE) - step.tokens - step.bytes / BYTES_A_TOKEN;
  const tokens = Math.max(window * SMALLEST_SHARE, Math.min(left, window * LARGEST_SHARE));
  return Math.max(LEAST_BYTES, Math.floor(tokens * BYTES_A_TOKEN));
}

/** Cuts a result to the space that is left in the window, and keeps all of it where `read_output` finds it. */
export function fitToWindow(result: ToolResult, room: number, blobs: BlobStore): ToolResult {
  const { output } = result;
  const bytes = Buffer.byteLength(output);
  if (bytes <= room) return result;
  const chars = ((room - NOTE_BYTES) * output.length) / bytes;
  const head = output.slice(0, Math.floor(chars * 0.7)).replace(/[\uD800-\uDBFF]$/, "");
  const tail = output.slice(-Math.ceil(chars * 0.3)).replace(/^[\uDC00-\uDFFF]/, "");
  const label = result.untrusted === undefined ? "" : untrustedLabel(result.untrusted);
  const id = storeOutput(label + output, blobs);
  const rest = `read_output with id ${id} has the rest, from offset ${Buffer.byteLength(label + head)}`;
  return { ...result, output: `${head}\n[Cut to fit the model's window. ${rest}.]\n${tail}` };
}
