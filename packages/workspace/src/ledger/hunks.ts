import { hash } from "node:crypto";
import { TillerError } from "@tiller/protocol";
import type { State } from "./entry.ts";
import type { Contents } from "./ledger-store.ts";
import { applyLineEdits, editsBetween, type LineEdit } from "./line-edits.ts";
import type { Sides } from "./net.ts";
import { type RawText, toBytes, toRawText } from "./raw-text.ts";
import { smallContents, withContents } from "./rebase.ts";

const CONTEXT_LINES = 3;

/** Edits that lie close enough together to be read, kept and undone as one. */
interface Cluster {
  readonly edits: LineEdit[];
  /** The earlier lines that it spans, with their context. */
  readonly from: number;
  to: number;
}

export interface RawHunk extends Readonly<Cluster> {
  /** The same for the same edits at the same place, in any turn's diff. */
  readonly signature: string;
  readonly id: string;
}

export interface TextChange {
  readonly before: RawText;
  readonly after: RawText;
  readonly hunks: RawHunk[];
}

export function noSuchHunk(path: string): TillerError {
  return new TillerError("not_found", `That part of ${path} has changed. Look at its diff again.`);
}

function textOf(state: State, contents: Contents): RawText | undefined {
  const bytes = state === null ? Buffer.alloc(0) : smallContents(state, contents);
  return bytes && toRawText(bytes);
}

function clustersOf(edits: readonly LineEdit[], lineCount: number): Cluster[] {
  const clusters: Cluster[] = [];
  for (const edit of edits) {
    const from = Math.max(0, edit.start - CONTEXT_LINES);
    const to = Math.min(lineCount, edit.end + CONTEXT_LINES);
    const last = clusters.at(-1);
    if (last && from <= last.to) {
      last.edits.push(edit);
      last.to = to;
    } else clusters.push({ edits: [edit], from, to });
  }
  return clusters;
}

/** Names each cluster's place without line numbers: by the lines there, and how often they have come before. */
function placesOf(clusters: readonly Cluster[], lines: readonly string[]): Map<number, string> {
  const starts = new Set(clusters.map(({ from }) => from));
  const firstLines = new Set(clusters.map(({ from }) => lines[from]));
  const seen = new Map<string, number>();
  const places = new Map<number, string>();
  lines.forEach((line, index) => {
    if (!firstLines.has(line)) return;
    const passage = lines.slice(index, index + 2 * CONTEXT_LINES).join("");
    const count = (seen.get(passage) ?? 0) + 1;
    seen.set(passage, count);
    if (starts.has(index)) places.set(index, `${count} ${passage}`);
  });
  return places;
}

/** Undefined unless each side is text or absent. */
export function textChangeOf(sides: Sides, contents: Contents): TextChange | undefined {
  const before = textOf(sides.before, contents);
  const after = before && textOf(sides.after, contents);
  if (!before || !after) return undefined;
  // Half of a change of encoding would be no text at all.
  const edits =
    before.form === after.form
      ? editsBetween(before.lines, after.lines)
      : [{ start: 0, end: before.lines.length, lines: after.lines }];
  const clusters = clustersOf(edits, before.lines.length);
  const places = placesOf(clusters, before.lines);
  const hunks = clusters.map((cluster) => {
    const changed = cluster.edits.map(({ start, end, lines }) => [before.lines.slice(start, end), lines]);
    const signature = hash("sha256", JSON.stringify([places.get(cluster.from), changed])).slice(0, 12);
    return { ...cluster, signature, id: `${signature}-${cluster.from}` };
  });
  return { before, after, hunks };
}

/** The file as it would be with only these of its hunks made. */
export function withOnly(hunks: readonly RawHunk[], sides: Sides, text: TextChange, contents: Contents): State {
  if (hunks.length === text.hunks.length) return sides.after;
  // A file that came or went has only one hunk.
  if (sides.before?.kind !== "file" || sides.after?.kind !== "file") return sides.before;
  const edits = hunks.flatMap((hunk) => hunk.edits);
  const lines = applyLineEdits(text.before.lines, edits);
  return withContents(sides.after, toBytes({ form: text.before.form, lines }), contents);
}

export function countLines(text: TextChange | undefined): { added: number; removed: number } {
  const edits = text?.hunks.flatMap((hunk) => hunk.edits) ?? [];
  return {
    added: edits.reduce((sum, { lines }) => sum + lines.length, 0),
    removed: edits.reduce((sum, { start, end }) => sum + end - start, 0),
  };
}
