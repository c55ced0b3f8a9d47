import { closeSync, openSync, readSync } from "node:fs";
import { messageOf, TillerError } from "@tiller/protocol";

const MAX_CONFIG_BYTES = 4 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no BOM, the zero half of the first ASCII letter gives UTF-16 away.
  if (bytes[1] === 0) return "utf-16le";
  return bytes[0] === 0 ? "utf-16be" : "utf-8";
}

export function decodeConfigText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** The size is counted and not asked for: password managers serve `.env` through a pipe, which has none. */
function readUpToLimit(path: string): Buffer {
  const file = openSync(path, "r");
  try {
    const chunks: Buffer[] = [];
    for (let bytes = 0; bytes <= MAX_CONFIG_BYTES; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      bytes += length;
    }
    throw new Error(`it is larger than ${MAX_CONFIG_BYTES / 2 ** 20} MiB`);
  } finally {
    closeSync(file);
  }
}

/** A file that a person edits, whichever encoding and line ending their editor chose. */
export function readConfigText(path: string): string {
  try {
    return decodeConfigText(readUpToLimit(path)).replace(/\r\n?/g, "\n");
  } catch (error) {
    throw new TillerError("invalid_config", `${path} cannot be read: ${messageOf(error)}.`);
  }
}
