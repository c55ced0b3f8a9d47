// One file's change, as a person reads it.

import type { DiffSide, FileDiff, Hunk } from "@tiller/protocol";
import { detectEncoding } from "../text/detect.ts";
import { linesOf } from "../text/lines.ts";
import type { State } from "./entry.ts";
import { type RawHunk, textChangeOf } from "./hunks.ts";
import type { Contents } from "./ledger-store.ts";
import type { Sides } from "./net.ts";
import { type RawText, toRawText } from "./raw-text.ts";
import { smallContents } from "./rebase.ts";
import { describer, imageType, type Reviewing, sidesOf } from "./review.ts";
import { type Histories, hunkMark, type PathHistory } from "./selection.ts";

/** Both sides and their hunks travel in one message. */
const SHOWN_BYTES = 4 * 1024 * 1024;

async function decode(bytes: Buffer, raw: RawText): Promise<string> {
  const encoding = raw.form === "bytes" && bytes.length ? await detectEncoding(bytes) : undefined;
  const text = encoding ? encoding.decode(bytes.subarray(encoding.bomBytes)) : raw.lines.join("");
  return text.replace(/^\uFEFF/, "").toWellFormed();
}

async function sideOf(path: string, state: State, contents: Contents): Promise<DiffSide> {
  if (state === null) return { kind: "absent" };
  if (state.kind === "link") return { kind: "link", target: state.target };
  if (state.kind !== "file") return { kind: state.kind === "folder" ? "folder" : "other" };
  const mediaType = imageType(path);
  const { size } = state;
  if (!contents.has(state.hash ?? "")) return { kind: "unsaved", size };
  const bytes = size <= SHOWN_BYTES || mediaType ? smallContents(state, contents) : undefined;
  if (!bytes) return { kind: "large", size };
  if (mediaType) return { kind: "image", mediaType, base64: bytes.toString("base64") };
  const raw = toRawText(bytes);
  return raw ? { kind: "text", text: await decode(bytes, raw) } : { kind: "binary", size };
}

function shownLines(side: DiffSide): string[] | undefined {
  if (side.kind === "text") return linesOf(side.text);
  return side.kind === "absent" ? [] : undefined;
}

function signed(sign: string, lines: readonly string[]): string[] {
  return lines.map((line) => sign + line.replace(/\r?\n$/, ""));
}

/** `before` and `after` have a line for each raw line, except in a file that is only a byte order mark. */
function toHunks(
  hunks: readonly RawHunk[],
  before: readonly string[],
  after: readonly string[],
  isKept: (hunk: RawHunk) => boolean,
): Hunk[] {
  let shift = 0;
  return hunks.map((hunk) => {
    const { id, from, to, edits } = hunk;
    const newFrom = from + shift;
    const parts: string[][] = [];
    let at = from;
    for (const { start, end, lines } of edits) {
      const added = after.slice(start + shift, start + shift + lines.length);
      parts.push(signed(" ", before.slice(at, start)), signed("-", before.slice(start, end)), signed("+", added));
      shift += lines.length - (end - start);
      at = end;
    }
    const lines = [...parts, signed(" ", before.slice(at, to))].flat();
    const oldLines = lines.filter((line) => !line.startsWith("+")).length;
    const newLines = lines.filter((line) => !line.startsWith("-")).length;
    // As in a unified diff, an empty range is named by the line before it.
    const [oldStart, newStart] = [oldLines ? from + 1 : from, newLines ? newFrom + 1 : newFrom];
    return { id, oldStart, oldLines, newStart, newLines, lines, kept: isKept(hunk) };
  });
}

/** Gives the diff of one path, or undefined if it is not among these changes. */
export type Differ = (path: string) => Promise<FileDiff> | undefined;

/** Does once what all the diffs of these changes have in common. */
export function differ(histories: Histories, reviewing: Reviewing): Differ {
  const describe = describer(histories, reviewing);
  const byPath = new Map(histories.paths.map((history) => [history.path, history]));
  return (path) => {
    const history = byPath.get(path);
    return history && diffOf(history, sidesOf(history, histories), describe, reviewing);
  };
}

async function diffOf(
  history: PathHistory,
  sides: Sides,
  describe: ReturnType<typeof describer>,
  { contents, marks }: Reviewing,
): Promise<FileDiff> {
  const text = textChangeOf(sides, contents);
  const file = describe(history, text);
  const before = await sideOf(history.path, sides.before, contents);
  const after = await sideOf(history.path, sides.after, contents);
  const [oldLines, newLines] = [shownLines(before), shownLines(after)];
  const isKept = (hunk: RawHunk): boolean => file.kept || marks.has(hunkMark(history, hunk));
  const hunks = text && oldLines && newLines ? toHunks(text.hunks, oldLines, newLines, isKept) : [];
  return { file, before, after, hunks };
}
