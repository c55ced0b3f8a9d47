import type { FileHandle } from "node:fs/promises";
import { createContext, Script } from "node:vm";
import { codeOf } from "@tiller/protocol";
import { ToolError } from "../tool-error.ts";

interface Text {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface Search {
  readonly matches: string[];
  /** Where to go on, if the search stopped early. */
  readonly next?: number;
}

const BLOCK_BYTES = 256 * 1024;

/** A longer line is searched in overlapping pieces, which bounds what backtracking can cost. */
const PIECE_CHARS = 2000;
const OVERLAP_CHARS = 400;

const SHOWN_BEFORE = 100;
const SHOWN_CHARS = 300;
const BLOCK_TIMEOUT_MS = 1000;
const SEARCH_TIMEOUT_MS = 10_000;

function isInsideCharacter(byte = 0): boolean {
  return (byte & 0xc0) === 0x80;
}

/** Whole characters and, where one ends in the second half, whole lines. */
export async function readText(file: FileHandle, offset: number, maxBytes: number): Promise<Text> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(maxBytes + 1), 0, maxBytes + 1, offset);
  let from = 0;
  let to = bytesRead;
  while (from < 3 && from < to && isInsideCharacter(buffer[from])) from++;
  if (bytesRead > maxBytes) {
    to = buffer.lastIndexOf("\n", maxBytes - 1) + 1;
    if (to < maxBytes / 2) to = maxBytes;
    for (let back = 0; back < 3 && isInsideCharacter(buffer[to]); back++) to--;
  }
  return { text: buffer.toString("utf8", from, to), start: offset + from, end: offset + to };
}

/** Where to start showing each line that matches, or each piece of a long line. */
function findMatches(text: string, pattern: RegExp): number[] {
  const found: number[] = [];
  for (let start = 0; start < text.length; ) {
    const length = text.slice(start, start + PIECE_CHARS).indexOf("\n");
    const index = text.slice(start, start + (length < 0 ? PIECE_CHARS : length)).search(pattern);
    if (index >= 0) found.push(start + Math.max(0, index - SHOWN_BEFORE));
    if (length >= 0) start += length + 1;
    else start += index >= 0 ? index + SHOWN_CHARS - SHOWN_BEFORE : PIECE_CHARS - OVERLAP_CHARS;
  }
  return found;
}

/** Only a script's time limit can interrupt a regular expression. */
function timeLimited(pattern: RegExp): (text: string) => number[] {
  const script = new Script("find(text)");
  const context = createContext({ find: (text: string) => findMatches(text, pattern), text: "" });
  return (text) => {
    context.text = text;
    try {
      return script.runInContext(context, { timeout: BLOCK_TIMEOUT_MS });
    } catch (error) {
      if (codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      throw new ToolError(
        "That pattern takes too long. Use a simpler one, without nested repeats or a leading .*",
        "invalid_arguments",
      );
    }
  };
}

export async function searchText(
  file: FileHandle,
  pattern: RegExp,
  { offset, size, maxChars, signal }: { offset: number; size: number; maxChars: number; signal: AbortSignal },
): Promise<Search> {
  const find = timeLimited(pattern);
  const deadline = performance.now() + SEARCH_TIMEOUT_MS;
  const matches: string[] = [];
  let chars = 0;
  for (let position = offset; position < size; ) {
    signal.throwIfAborted();
    if (performance.now() > deadline) return { matches, next: position };
    const { text, start, end } = await readText(file, position, BLOCK_BYTES);
    // A block that ends inside a line leaves its last part to the next one.
    const ownChars = end < size && !text.endsWith("\n") ? text.length - OVERLAP_CHARS - SHOWN_BEFORE : text.length;
    const byteAt = (index: number): number =>
      start + Buffer.byteLength(text.slice(0, index).replace(/[\uD800-\uDBFF]$/, ""));
    for (const index of find(text)) {
      if (index >= ownChars) break;
      const at = byteAt(index);
      const match = `${at}: ${text
        .slice(index, index + SHOWN_CHARS)
        .split("\n", 1)[0]
        ?.toWellFormed()}`;
      chars += match.length + 1;
      if (matches.length && chars > maxChars) return { matches, next: at };
      matches.push(match);
    }
    position = ownChars < text.length ? byteAt(ownChars) : end;
  }
  return { matches };
}
