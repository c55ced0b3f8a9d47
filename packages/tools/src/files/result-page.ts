import { clipped, counted } from "../wording.ts";

/** Kept free for the notes under a page. */
const NOTE_CHARS = 250;

export function roomForLines(maxChars: number): number {
  return Math.max(maxChars - NOTE_CHARS, maxChars >> 2);
}

/** Keeps a name with a line break in it from passing for two results. */
export function printable(name: string): string {
  return /\p{Cc}/u.test(name) ? JSON.stringify(name) : name;
}

/** Takes lines until the page is full, and stops their source there. */
export async function takePage(
  results: AsyncIterable<string> | Iterable<string>,
  { offset, maxChars, empty }: { offset: number; maxChars: number; empty: string },
): Promise<string[]> {
  const lines: string[] = [];
  let room = roomForLines(maxChars);
  let seen = 0;
  for await (const result of results) {
    if (seen++ < offset) continue;
    if (lines.length && result.length > room) return [...lines, `[More follow. Go on with offset ${seen - 1}.]`];
    lines.push(clipped(result, room));
    room -= result.length + 1;
  }
  if (lines.length) return lines;
  return [seen ? `Nothing at offset ${offset}: ${counted(seen, "result")} in all.` : empty];
}
