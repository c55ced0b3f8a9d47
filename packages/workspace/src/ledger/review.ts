// The list of changed files, and which of them the user has kept.
import type { FileChange } from "@tiller/protocol";
import { isSameThing, keepsContents, pairMoves, type State } from "./entry.ts";
import { countLines, noSuchHunk, type TextChange, textChangeOf } from "./hunks.ts";
import type { Contents } from "./ledger-store.ts";
import { certainOnly, type Sides, whyTangled } from "./net.ts";
import { Pace } from "./pace.ts";
import { split } from "./places.ts";
import { MAX_TEXT_BYTES } from "./raw-text.ts";
import { fileMark, type Histories, hunkMark, type PathHistory } from "./selection.ts";
import { TOO_LARGE_TO_REPLACE } from "./steps.ts";

export interface Reviewing {
  readonly contents: Contents;
  readonly marks: ReadonlySet<string>;
}

// Not SVG: it is text, and can hold scripts.
const IMAGE_TYPES = new Map([
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
  ["jpeg", "image/jpeg"],
  ["gif", "image/gif"],
  ["webp", "image/webp"],
  ["bmp", "image/bmp"],
  ["avif", "image/avif"],
  ["ico", "image/x-icon"],
]);
/** Past this much text in one list, the remaining files are listed without counts. */
const COUNTED_BYTES = 200 * 1024 * 1024;

const UNSAVED = {
  "big-file": "It was over the size limit, so its contents were not saved.",
  "too-large": "The folder holds too much to copy, so its contents were not saved.",
  placeholder: "It was only in the cloud, so its contents were not saved.",
  unreadable: "It could not be read, so its contents were not saved.",
};

export function imageType(path: string): string | undefined {
  const dot = path.lastIndexOf(".");
  return dot < 0 ? undefined : IMAGE_TYPES.get(path.slice(dot + 1).toLowerCase());
}

export function sidesOf(history: PathHistory, { moves }: Histories): Sides {
  return { before: (moves.get(history) ?? history).shown.before, after: history.shown.after };
}

/** The states that left one path for another, and so can be renamed back whether they were saved or not. */
function travellersIn({ paths }: Histories): Set<State> {
  const pairs = pairMoves(
    paths.map(({ shown }) => shown),
    ({ before }) => before,
    ({ after }) => after,
  );
  const ends = [...pairs].map(([arrival, departure]) => [arrival.after, departure.before] as const);
  return new Set(ends.filter(([came, left]) => isSameThing(came, left)).flat());
}

function lossOf(before: State, contents: Contents): string | undefined {
  if (before?.kind === "opaque") return "Undo does not cover what was in it.";
  if (before?.kind !== "file") return undefined;
  if (!before.hash) return UNSAVED[before.unsaved ?? "unreadable"];
  return contents.has(before.hash) ? undefined : "Its earlier contents are no longer in the undo store.";
}

function gapOf(sides: Sides, travellers: ReadonlySet<State>, contents: Contents): string | undefined {
  const { before, after } = sides;
  if (keepsContents(before, after)) return undefined;
  const loss = travellers.has(before) ? undefined : lossOf(before, contents);
  const isIrreplaceable = after?.kind === "opaque" || (after?.kind === "file" && !after.hash);
  return loss ?? (isIrreplaceable && !travellers.has(after) ? TOO_LARGE_TO_REPLACE : undefined);
}

function typeOf(path: string, state: State, isText: boolean): FileChange["type"] {
  if (state?.kind === "link" || state?.kind === "folder") return state.kind;
  if (state?.kind !== "file") return "other";
  if (imageType(path)) return "image";
  return isText ? "text" : "binary";
}

function changeOf({ before, after }: Sides): FileChange["change"] {
  if (before === null) return "created";
  return after === null ? "deleted" : "changed";
}

function modeOf({ before, after }: Sides): FileChange["mode"] {
  if (before?.kind !== after?.kind || !before || !after || !("mode" in before && "mode" in after)) return undefined;
  return before.mode === after.mode ? undefined : { before: before.mode.toString(8), after: after.mode.toString(8) };
}

/** Gives a function that describes one of these paths. */
export function describer(
  histories: Histories,
  { contents, marks }: Reviewing,
): (history: PathHistory, text: TextChange | undefined) => FileChange {
  const travellers = travellersIn(histories);
  const isInDoubt = ({ changes }: PathHistory): boolean => certainOnly(changes, contents).length < changes.length;

  return (history, text) => {
    const { path, changes, isUndone, shown } = history;
    const source = histories.moves.get(history);
    const sides = sidesOf(history, histories);
    const hunks = text?.hunks ?? [];
    const keptHunks = hunks.filter((hunk) => marks.has(hunkMark(history, hunk))).length;
    const kept = marks.has(fileMark(history)) || (keptHunks > 0 && keptHunks === hunks.length);
    return {
      path,
      change: source ? "moved" : changeOf(sides),
      movedFrom: source?.path,
      type: typeOf(path, sides.after ?? sides.before, text !== undefined),
      ...countLines(text),
      mode: modeOf(sides),
      undone: isUndone,
      canRedo: changes.some(({ undoId }) => undoId),
      uncertain: isInDoubt(history) || (source !== undefined && isInDoubt(source)),
      kept,
      partlyKept: !kept && keptHunks > 0,
      gap: shown.tangled && !isUndone ? whyTangled(changes) : gapOf(sides, travellers, contents),
    };
  };
}

/** What a person would call the changed files: a move counts once, and a folder only if nothing in it does. */
export function listedPaths({ paths, moves }: Histories): PathHistory[] {
  const departures = new Set(moves.values());
  const parents = new Set(paths.map(({ path }) => split(path)[0]));
  const isMereParent = ({ path, shown: { before, after } }: PathHistory): boolean =>
    parents.has(path) && (before === null || after === null) && (before ?? after)?.kind === "folder";
  return paths.filter((history) => !departures.has(history) && !isMereParent(history));
}

function textBytesOf(state: State): number {
  return state?.kind === "file" && state.size <= MAX_TEXT_BYTES ? state.size : 0;
}

export async function listChanges(histories: Histories, reviewing: Reviewing): Promise<FileChange[]> {
  const describe = describer(histories, reviewing);
  const pace = new Pace();
  const files: FileChange[] = [];
  let bytes = 0;
  for (const history of listedPaths(histories).sort((a, b) => (a.path < b.path ? -1 : 1))) {
    if (pace.isDue) await pace.rest();
    const sides = sidesOf(history, histories);
    const isCounted = !imageType(history.path) && bytes < COUNTED_BYTES;
    if (isCounted) bytes += textBytesOf(sides.before) + textBytesOf(sides.after);
    files.push(describe(history, isCounted ? textChangeOf(sides, reviewing.contents) : undefined));
  }
  return files;
}

/** The marks to set or clear so that a file, or one hunk of it, is kept or not. */
export function marksFor(
  history: PathHistory,
  hunkId: string | undefined,
  kept: boolean,
  contents: Contents,
): string[] {
  const hunks = textChangeOf(history.shown, contents)?.hunks ?? [];
  if (hunkId === undefined) return [fileMark(history), ...hunks.map((hunk) => hunkMark(history, hunk))];
  const hunk = hunks.find(({ id }) => id === hunkId);
  if (!hunk) throw noSuchHunk(history.path);
  return kept ? [hunkMark(history, hunk)] : [hunkMark(history, hunk), fileMark(history)];
}
