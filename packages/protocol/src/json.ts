import { TillerError } from "./errors.ts";

/** `JSON.parse` takes any depth, but `JSON.stringify`, zod and our own walks overflow the stack at a few thousand. */
const MAX_JSON_DEPTH = 200;
/** For our own lines and events, which may wrap a value that is at the limit. */
export const MAX_ENVELOPE_DEPTH: number = 2 * MAX_JSON_DEPTH;

/** The index of the quote that closes the string which opens at `start`, or the text's length. */
function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text[before] === "\\") before--;
    if ((at - before) % 2 === 1) return at;
  }
  return text.length;
}

function isDeeperThan(maxDepth: number, text: string): boolean {
  if (text.length <= 2 * maxDepth) return false;
  let depth = 0;
  for (let at = 0; at < text.length && depth <= maxDepth; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > maxDepth;
}

/** A clause, for a sentence that says what was refused. */
export function tooDeep(maxDepth: number = MAX_JSON_DEPTH): string {
  return `it is nested more than ${maxDepth} levels deep`;
}

/** `JSON.parse` for text from outside. What is nested too deeply is refused with a TillerError, before it is built. */
export function parseJson(text: string, maxDepth: number = MAX_JSON_DEPTH): unknown {
  if (isDeeperThan(maxDepth, text)) throw new TillerError("too_large", tooDeep(maxDepth));
  return JSON.parse(text);
}

/** The same limit, for a value that a library has parsed. */
export function isTooDeep(value: unknown, room: number = MAX_JSON_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The object that the text holds; undefined for any other JSON, and for what `parseJson` refuses. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = parseJson(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
