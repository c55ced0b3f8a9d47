import { isUtf8 } from "node:buffer";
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

function isUtf8Line(line: string): boolean {
  return isUtf8(Buffer.from(line, "latin1"));
}

/** A line at a time where the whole is not sound, since one pasted line must not spoil the others. */
export function decodeConfigText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== "utf-8" || isUtf8(bytes)) return new TextDecoder(encoding).decode(bytes);
  return linesOf(bytes)
    .map((line) => new TextDecoder(isUtf8Line(line) ? "utf-8" : "windows-1252").decode(Buffer.from(line, "latin1")))
    .join("");
}

/** One character for each byte. */
function linesOf(bytes: Uint8Array): string[] {
  return Buffer.from(bytes)
    .toString("latin1")
    .split(/(?<=\n)/);
}

/** Western accents come singly, so a run of high bytes is another alphabet, which would be misread. */
function assertNoOtherCodePage(bytes: Uint8Array, path: string): void {
  if (encodingOf(bytes) !== "utf-8" || isUtf8(bytes)) return;
  const isMisread = (line: string): boolean =>
    !isUtf8Line(line) && /[\x80-\xff]{4}/.test(line.replace(/(^|\s)(#|\/\/|;).*/s, ""));
  const line = linesOf(bytes).findIndex(isMisread) + 1;
  if (line) throw new TillerError("invalid_config", `${path}, line ${line}: it is not UTF-8. Save the file as UTF-8.`);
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

function readBytes(path: string): Buffer {
  try {
    return readUpToLimit(path);
  } catch (error) {
    throw new TillerError("invalid_config", `${path} cannot be read: ${messageOf(error)}.`);
  }
}

function tidy(text: string): string {
  // Joining files leaves a BOM at the start of a line, and `copy a+b` a Ctrl+Z at the end.
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/(?<=^|\n)\uFEFF+/g, "")
    .replace(/\cZ$/, "");
}

/** For a file of which only the ASCII counts, such as a Makefile. */
export function readAnyText(path: string): string {
  return tidy(decodeConfigText(readBytes(path)));
}

/** A file that a person edits, whichever form of Unicode and line ending their editor chose. */
export function readConfigText(path: string): string {
  const bytes = readBytes(path);
  assertNoOtherCodePage(bytes, path);
  return tidy(decodeConfigText(bytes));
}
