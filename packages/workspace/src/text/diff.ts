import type { WriteEffect } from "@tiller/protocol";
import { type StructuredPatchHunk, structuredPatch } from "diff";
import { applyEdits, countNewlines, type Edit, lineEnd, lineStart, MAX_EDIT_DISTANCE } from "./edits.ts";

const MAX_DIFF_CHARS = 1_000_000;
const CONTEXT_LINES = 3;

type Diff = Pick<WriteEffect, "diff" | "diffTruncated" | "added" | "removed">;

interface Region {
  start: number;
  end: number;
  edits: Edit[];
}

/** The edits with the lines around them. Comparing only these keeps a small edit of a huge file quick. */
function regionsOf(text: string, edits: readonly Edit[]): Region[] {
  const regions: Region[] = [];
  let endOfLine = -1;
  for (const edit of edits) {
    let region = regions.at(-1);
    if (region && edit.end <= endOfLine) {
      region.edits.push(edit);
      continue;
    }
    let start = lineStart(text, edit.start);
    endOfLine = lineEnd(text, edit.end);
    let end = endOfLine;
    for (let line = 0; line < CONTEXT_LINES; line++) {
      start = lineStart(text, start - 1);
      end = lineEnd(text, end + 1);
    }
    if (!region || start > region.end) {
      region = { start, end, edits: [] };
      regions.push(region);
    }
    region.end = Math.min(end + 1, text.length);
    region.edits.push(edit);
  }
  return regions;
}

function prefixed(sign: string, text: string): string[] {
  if (!text) return [];
  return text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => sign + line);
}

function hunksOf(before: string, after: string): StructuredPatchHunk[] {
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_EDIT_DISTANCE };
  const patch = structuredPatch("", "", before, after, "", "", options);
  if (patch) return patch.hunks;
  const [removed, added] = [prefixed("-", before), prefixed("+", after)];
  return [{ oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: removed.concat(added) }];
}

/** An empty range is named by the line before it. */
export function range(start: number, count: number): string {
  return `${count ? start : start - 1},${count}`;
}

export function describeEdits(text: string, edits: readonly Edit[]): Diff {
  let diff = "";
  let [added, removed] = [0, 0];
  let [index, linesBefore] = [0, 0];
  for (const { start, end, edits: within } of regionsOf(text, edits)) {
    linesBefore += countNewlines(text, index, start);
    index = start;
    const newLinesBefore = linesBefore + added - removed;
    for (const hunk of hunksOf(text.slice(start, end), applyEdits(text, within, start, end))) {
      const oldRange = range(linesBefore + hunk.oldStart, hunk.oldLines);
      const header = `@@ -${oldRange} +${range(newLinesBefore + hunk.newStart, hunk.newLines)} @@`;
      for (const line of [header, ...hunk.lines]) {
        if (line.startsWith("+")) added++;
        if (line.startsWith("-")) removed++;
        if (diff.length <= MAX_DIFF_CHARS) diff += (diff && "\n") + line.slice(0, MAX_DIFF_CHARS);
      }
    }
  }
  return {
    diff: diff.slice(0, MAX_DIFF_CHARS).toWellFormed(),
    diffTruncated: diff.length > MAX_DIFF_CHARS,
    added,
    removed,
  };
}
