import { FileError } from "../file-error.ts";
import { type Edit, lineEnd } from "../text/edits.ts";
import { findLines, reindenter, type Span } from "../text/loose-match.ts";
import { linesAt, missed } from "../text/nearest.ts";
import type { Revision } from "../text/replace.ts";
import type { Hunk } from "./patch.ts";

/** `text` ends in a newline here, so that the last line is like any other. */
interface Search {
  readonly text: string;
  readonly label: string;
  readonly strict: boolean;
  /** Where the previous hunk ended. */
  readonly after: number;
}

function endOf({ start, lines }: Span): number {
  return lines.reduce((end, line) => end + line.length + 1, start);
}

function oldLinesOf(hunk: Hunk): string[] {
  return hunk.lines.filter((line) => !line.startsWith("+")).map((line) => line.slice(1));
}

function offsetOfLine(text: string, linesAbove: number): number | undefined {
  let at = 0;
  for (let line = 0; line < linesAbove; line++) {
    if (at >= text.length) return undefined;
    at = lineEnd(text, at) + 1;
  }
  return at;
}

/** The line that the hunk's `@@` headers lead to. */
function anchorOf({ text, label, after }: Search, hunk: Hunk): Span | undefined {
  let found: Span | undefined;
  for (const anchor of hunk.anchors) {
    const from = found ? endOf(found) : after;
    const whole = findLines(text, [anchor]);
    const spans = whole.length ? whole : linesBeginningWith(text, anchor);
    found = spans.find(({ start }) => start >= from) ?? (found ? undefined : spans.at(-1));
    if (!found) throw missed(`${label}: its @@ line is not in the file.`, text, [anchor]);
  }
  return found;
}

function linesBeginningWith(text: string, anchor: string): Span[] {
  const spans: Span[] = [];
  for (let at = text.indexOf(anchor); at !== -1; at = text.indexOf(anchor, lineEnd(text, at))) {
    const start = text.lastIndexOf("\n", at) + 1;
    if (!text.slice(start, at).trim()) spans.push({ start, lines: [text.slice(start, lineEnd(text, at))] });
  }
  return spans;
}

function insertionPoint(search: Search, hunk: Hunk): Span {
  const { text, label } = search;
  const anchor = anchorOf(search, hunk);
  if (hunk.linesAbove === undefined) return { start: anchor && !hunk.atEnd ? endOf(anchor) : text.length, lines: [] };
  const start = offsetOfLine(text, hunk.linesAbove);
  if (start === undefined) throw new FileError(`${label} adds lines past the end of the file.`, "stale");
  return { start, lines: [] };
}

/** Of several places, a line number, an `@@` line or the order of the hunks must single out one. */
function locate(search: Search, hunk: Hunk): Span {
  const { text, label, strict, after } = search;
  const olds = oldLinesOf(hunk);
  if (!olds.length) return insertionPoint(search, hunk);
  const all = findLines(text, olds).filter((span) => !hunk.atEnd || endOf(span) === text.length);
  const isExact = ({ lines }: Span): boolean => lines.every((line, index) => line === olds[index]);
  const usable = (spans: Span[]): Span[] => {
    const exact = spans.filter(isExact);
    return exact.length || strict ? exact : spans.filter(({ lines }) => reindenter(text, olds, lines));
  };
  const spans = usable(all);
  const [only] = spans;
  if (!only) throw missed(`${label} does not match the file.`, text, olds);

  if (hunk.anchors.length && all.length > 1) {
    const from = anchorOf(search, hunk)?.start ?? 0;
    const below = usable(all.filter(({ start }) => start >= from));
    const next = below.find(({ start }) => start >= after) ?? below[0];
    if (next) return next;
    throw missed(`${label} does not match below its @@ line.`, text, olds);
  }
  if (spans.length === 1) return only;
  const stated = hunk.linesAbove === undefined ? undefined : offsetOfLine(text, hunk.linesAbove);
  const later = spans.filter(({ start }) => start >= after);
  const chosen = spans.find(({ start }) => start === stated) ?? (later.length === 1 ? later[0] : undefined);
  if (chosen) return chosen;
  const starts = spans.map(({ start }) => start);
  throw new FileError(`${label} matches ${spans.length} places (${linesAt(text, starts)}). Add lines of context.`);
}

function editsOf(text: string, hunk: Hunk, span: Span): Edit[] {
  const reindent = reindenter(text, oldLinesOf(hunk), span.lines);
  let [at, row] = [span.start, 0];
  return hunk.lines.flatMap((line) => {
    const start = at;
    if (line.startsWith("+")) return [{ start, end: at, text: `${reindent?.(line.slice(1)) ?? line.slice(1)}\n` }];
    at += (span.lines[row++]?.length ?? 0) + 1;
    return line.startsWith("-") ? [{ start, end: at, text: "" }] : [];
  });
}

function joinTouching(path: string, edits: Edit[]): Edit[] {
  const joined: Edit[] = [];
  for (const edit of edits) {
    const last = joined.at(-1);
    if (last && edit.start < last.end) throw new FileError(`Two hunks change the same lines of ${path}.`);
    if (last?.end === edit.start) joined.splice(-1, 1, { ...last, end: edit.end, text: last.text + edit.text });
    else joined.push(edit);
  }
  return joined;
}

/** Takes edits of the text that ends in a newline back to the real one. */
function withEnding(text: string, padded: string, edits: Edit[], finalNewline: boolean): Edit[] {
  if (text === padded && finalNewline) return edits;
  const reachesEnd = edits.at(-1)?.end === padded.length;
  const last = (reachesEnd ? edits.at(-1) : undefined) ?? { start: padded.length, text: "" };
  // Starting at the newline before it puts the final newline inside the edit, even if it only removes lines.
  const ending = last.start ? `\n${last.text}` : last.text;
  return [
    ...(reachesEnd ? edits.slice(0, -1) : edits),
    { start: Math.max(0, last.start - 1), end: text.length, text: finalNewline ? ending : ending.replace(/\n$/, "") },
  ];
}

export function applyHunks(path: string, text: string, hunks: readonly Hunk[], strict: boolean): Revision {
  const padded = text === "" || text.endsWith("\n") ? text : `${text}\n`;
  let after = 0;
  let isLoose = false;
  const edits = hunks.flatMap((given, index) => {
    // A diff that Git made of a file's first line includes the BOM.
    const hunk = { ...given, lines: given.lines.map((line) => line.replace(/^(.)\uFEFF/, "$1")) };
    const span = locate({ text: padded, label: `Hunk ${index + 1} for ${path}`, strict, after }, hunk);
    after = endOf(span);
    isLoose ||= span.lines.join("\n") !== oldLinesOf(hunk).join("\n");
    return editsOf(padded, hunk, span);
  });
  const ordered = joinTouching(
    path,
    edits.sort((a, b) => a.start - b.start || a.end - b.end),
  );
  const finalNewline = hunks.findLast((hunk) => hunk.finalNewline !== undefined)?.finalNewline ?? text === padded;
  return {
    edits: withEnding(text, padded, ordered, finalNewline),
    note: isLoose ? "A hunk matched once differences in spacing were ignored." : undefined,
  };
}
