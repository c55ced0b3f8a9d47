import { diffArrays } from "diff";

/** Replaces the lines from `start` up to `end`. Each line has its ending. */
export interface LineEdit {
  readonly start: number;
  readonly end: number;
  readonly lines: readonly string[];
}

/** A line that stays: its index before and after. */
type Match = readonly [before: number, after: number];

/** Finding the shortest diff takes time with the square of this. */
const MAX_EDIT_DISTANCE = 600;

/** The indexes of the lines that the other side has too. The rest can match nothing. */
function sharedIndexes(lines: readonly string[], other: readonly string[]): number[] {
  const known = new Set(other);
  return [...lines.keys()].filter((index) => known.has(lines[index] ?? ""));
}

/** As many matches as there can be, or undefined if the texts differ too much to find them quickly. */
function bestMatches(before: readonly string[], after: readonly string[]): Match[] | undefined {
  const [oldIndexes, newIndexes] = [sharedIndexes(before, after), sharedIndexes(after, before)];
  const runs = diffArrays(
    oldIndexes.map((index) => before[index]),
    newIndexes.map((index) => after[index]),
    { maxEditLength: MAX_EDIT_DISTANCE },
  );
  if (!runs) return undefined;
  const matches: Match[] = [];
  let [oldNext, newNext] = [0, 0];
  for (const { added, removed, count } of runs) {
    if (added) newNext += count;
    else if (removed) oldNext += count;
    else
      for (let left = count; left > 0; left--) matches.push([oldIndexes[oldNext++] ?? 0, newIndexes[newNext++] ?? 0]);
  }
  return matches;
}

/** Where each line is, or -1 if it occurs more than once. */
function onlyIndexes(lines: readonly string[]): Map<string, number> {
  const indexes = new Map<string, number>();
  for (const [index, line] of lines.entries()) indexes.set(line, indexes.has(line) ? -1 : index);
  return indexes;
}

/** The most lines that occur once on each side and keep their order, found by patience sorting. */
function anchorsOf(before: readonly string[], after: readonly string[]): Match[] {
  type Chain = { readonly match: Match; readonly previous: Chain | undefined };
  const inAfter = onlyIndexes(after);
  /** For each length, the chain that ends earliest. */
  const chains: Chain[] = [];
  for (const [line, oldIndex] of onlyIndexes(before)) {
    const newIndex = inAfter.get(line) ?? -1;
    if (oldIndex < 0 || newIndex < 0) continue;
    let [low, high] = [0, chains.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((chains[middle]?.match[1] ?? 0) < newIndex) low = middle + 1;
      else high = middle;
    }
    chains[low] = { match: [oldIndex, newIndex], previous: chains[low - 1] };
  }
  const anchors: Match[] = [];
  for (let chain = chains.at(-1); chain; chain = chain.previous) anchors.push(chain.match);
  return anchors.reverse();
}

/** What lies between the matches. */
function editsAround(matches: readonly Match[], before: readonly string[], after: readonly string[]): LineEdit[] {
  const edits: LineEdit[] = [];
  let [oldAt, newAt] = [0, 0];
  for (const [oldIndex, newIndex] of [...matches, [before.length, after.length] as const]) {
    if (oldIndex > oldAt || newIndex > newAt)
      edits.push({ start: oldAt, end: oldIndex, lines: after.slice(newAt, newIndex) });
    [oldAt, newAt] = [oldIndex + 1, newIndex + 1];
  }
  return edits;
}

/** Splits one edit of `base` into smaller ones. Texts that differ a great deal are first cut at their anchors. */
function refine(base: readonly string[], edit: LineEdit, mayCut: boolean): LineEdit[] {
  let { start, end } = edit;
  let [newStart, newEnd] = [0, edit.lines.length];
  for (; start < end && newStart < newEnd && base[start] === edit.lines[newStart]; newStart++) start++;
  for (; end > start && newEnd > newStart && base[end - 1] === edit.lines[newEnd - 1]; newEnd--) end--;

  const [before, after] = [base.slice(start, end), edit.lines.slice(newStart, newEnd)];
  const best = bestMatches(before, after);
  const anchors = best || !mayCut ? [] : anchorsOf(before, after);
  const edits = editsAround(best ?? anchors, before, after).map((part) => ({
    start: start + part.start,
    end: start + part.end,
    lines: part.lines,
  }));
  return anchors.length ? edits.flatMap((part) => refine(base, part, false)) : edits;
}

/** The edits that turn one text into the other, in order. */
export function editsBetween(before: readonly string[], after: readonly string[]): LineEdit[] {
  return refine(before, { start: 0, end: before.length, lines: after }, true);
}

export function applyLineEdits(base: readonly string[], edits: readonly LineEdit[]): string[] {
  const pieces: (readonly string[])[] = [];
  let at = 0;
  for (const { start, end, lines } of edits) {
    pieces.push(base.slice(at, start), lines);
    at = end;
  }
  return [...pieces, base.slice(at)].flat();
}
