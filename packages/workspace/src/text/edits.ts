import { diffArrays } from "diff";
import { REPLACEMENT, splitsPair } from "./encoding.ts";
import { linesOf } from "./lines.ts";

/** Puts `text` in place of a range. Lists of edits are in order and do not overlap. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

// Finding the shortest diff of two unrelated texts takes quadratic time.
export const MAX_EDIT_DISTANCE = 1000;

export function applyEdits(text: string, edits: readonly Edit[], from: number = 0, to: number = text.length): string {
  let result = "";
  let at = from;
  for (const edit of edits) {
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return result + text.slice(at, to);
}

export function lineStart(text: string, index: number): number {
  return index > 0 ? text.lastIndexOf("\n", index - 1) + 1 : 0;
}

/** Where the line's newline is, or the end of the text. */
export function lineEnd(text: string, index: number): number {
  const end = text.indexOf("\n", index);
  return end === -1 ? text.length : end;
}

export function countNewlines(text: string, from: number, to: number): number {
  const part = text.slice(from, to);
  let count = 0;
  for (let at = part.indexOf("\n"); at !== -1; at = part.indexOf("\n", at + 1)) count++;
  return count;
}

function addTrimmed(edits: Edit[], start: number, before: string, after: string): void {
  if (before === after) return;
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (splitsPair(before, before.length - tail)) tail--;
  let head = 0;
  while (head < shorter - tail && before[head] === after[head]) head++;
  if (splitsPair(before, head)) head--;
  edits.push({ start: start + head, end: start + before.length - tail, text: after.slice(head, after.length - tail) });
}

/** Edits go around each U+FFFD that stays, since it may stand for bytes that cannot be written again. */
function addLine(edits: Edit[], start: number, before: string, after: string): void {
  const [olds, news] = [before.split(REPLACEMENT), after.split(REPLACEMENT)];
  if (olds.length !== news.length) {
    addTrimmed(edits, start, before, after);
    return;
  }
  let at = start;
  for (const [index, old] of olds.entries()) {
    addTrimmed(edits, at, old, news[index] ?? "");
    at += old.length + 1;
  }
}

function addBlock(edits: Edit[], start: number, olds: string[], news: string[]): number {
  const paired = Math.min(olds.length, news.length);
  let at = start;
  for (let index = 0; index < paired; index++) {
    const old = olds[index] ?? "";
    addLine(edits, at, old, news[index] ?? "");
    at += old.length;
  }
  const rest = olds.slice(paired).join("");
  addTrimmed(edits, at, rest, news.slice(paired).join(""));
  return at + rest.length;
}

/** The same change in smaller edits, so that what a replacement only repeats keeps its bytes and line endings. */
export function narrow(text: string, edits: readonly Edit[]): Edit[] {
  const narrowed: Edit[] = [];
  for (const edit of edits) {
    const [olds, news] = [linesOf(text.slice(edit.start, edit.end)), linesOf(edit.text)];
    const isWorthDiffing = olds.length > 0 && news.length > 0 && olds.length + news.length > 2;
    const changes = isWorthDiffing ? diffArrays(olds, news, { maxEditLength: MAX_EDIT_DISTANCE }) : undefined;
    let at = edit.start;
    let [removed, added] = changes ? [[], []] : [olds, news];
    for (const change of changes ?? []) {
      if (change.removed) removed = change.value;
      else if (change.added) added = change.value;
      else {
        at = addBlock(narrowed, at, removed, added) + change.value.join("").length;
        [removed, added] = [[], []];
      }
    }
    addBlock(narrowed, at, removed, added);
  }
  return narrowed;
}
