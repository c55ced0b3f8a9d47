import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { messageOf, TillerError } from "@tiller/protocol";
import { readLines, textOf } from "./legacy-text.ts";
import { systemCodePage } from "./system-code-page.ts";
import { decodeUnicode, encodingOf } from "./unicode-forms.ts";

const MAX_CONFIG_BYTES = 4 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

/** Takes the comments out of a text, and leaves its lines where they are. */
type WithoutComments = (text: string) => string;

export function isLegacy(bytes: Uint8Array): boolean {
  return encodingOf(bytes) === "utf-8" && !isUtf8(bytes);
}

export function decodeConfigText(bytes: Uint8Array): string {
  return isLegacy(bytes) ? textOf(readLines(bytes, systemCodePage())) : decodeUnicode(bytes, encodingOf(bytes));
}

/** A comment may be in any code page. */
export function decodeUnlessMisread(
  bytes: Uint8Array,
  page: string,
  path: string,
  withoutComments?: WithoutComments,
): string {
  const lines = readLines(bytes, page);
  const text = textOf(lines);
  const meant = (withoutComments?.(text) ?? text).split("\n");
  const line = lines.findIndex(({ looksWrong }, index) => looksWrong(meant[index] ?? "")) + 1;
  if (!line) return text;
  const problem = `it is not UTF-8, and does not look like ${page}`;
  const cure = "Save the file as UTF-8: in Notepad, choose that under Save as, Encoding";
  throw new TillerError("invalid_config", `${path}, line ${line}: ${problem}. ${cure}.`);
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

/** A file that a person edits, whichever encoding and line ending their editor chose. */
export function readConfigText(path: string, withoutComments?: WithoutComments): string {
  const bytes = readBytes(path);
  if (isLegacy(bytes)) return tidy(decodeUnlessMisread(bytes, systemCodePage(), path, withoutComments));
  return tidy(decodeConfigText(bytes));
}
