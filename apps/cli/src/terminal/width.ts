import { eastAsianWidth } from "get-east-asian-width";

const SEGMENTER = new Intl.Segmenter();
// biome-ignore lint/suspicious/noControlCharactersInRegex: colours take no room
const COLOUR = /(\u001b\[[\d;]*m)/;
const LIST_LEAD = /^ {0,12}(?:[-*+]|\d{1,3}[.)]|>) |^ {0,12}/;
/** Anything longer is data, which the terminal folds faster. */
const MAX_PROSE_CHARS = 20_000;
const isPlain = (text: string): boolean => /^[ -~\n\t]*$/.test(text);

/** What a reader takes for one character each. */
export function graphemes(text: string): string[] {
  return isPlain(text) ? [...text] : Array.from(SEGMENTER.segment(text), ({ segment }) => segment);
}

export function cellsOf(grapheme: string): number {
  if (grapheme.length === 1 && grapheme < "\u0300") return 1;
  if (/^[\p{Mn}\p{Me}\p{Cf}]+$/u.test(grapheme)) return 0;
  if (/\p{Emoji_Presentation}|\p{Emoji}\uFE0F/u.test(grapheme)) return 2;
  return eastAsianWidth(grapheme.codePointAt(0) ?? 0);
}

interface Piece {
  text: string;
  cells: number;
}

function piecesOf(line: string): Piece[] {
  return line
    .replaceAll("\t", "    ")
    .split(COLOUR)
    .flatMap((part, index) =>
      index % 2 ? { text: part, cells: 0 } : graphemes(part).map((text) => ({ text, cells: cellsOf(text) })),
    );
}

const sum = (pieces: readonly Piece[]): number => pieces.reduce((total, { cells }) => total + cells, 0);
const joined = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join("");

export const widthOf = (line: string): number => sum(piecesOf(line));

/** Breaks a line between words. With `splitsWords` off, a word longer than a row, such as an address, stays whole. */
export function wrap(line: string, width: number, { indent = "", splitsWords = true } = {}): string[] {
  const rows: string[] = [];
  let row: Piece[] = [];
  let used = 0;
  let breakAt = 0;
  for (const piece of piecesOf(line)) {
    if (piece.cells > 1) breakAt = row.length;
    if (used + piece.cells > width && piece.cells && piece.text !== " " && (breakAt || splitsWords)) {
      const rest = row.splice(breakAt || row.length);
      rows.push(joined(row).trimEnd());
      row = [{ text: indent, cells: indent.length }, ...rest];
      [used, breakAt] = [sum(row), 0];
    }
    row.push(piece);
    used += piece.cells;
    if (piece.text === " " && used > indent.length) breakAt = row.length;
  }
  return [...rows, used > width ? joined(row).trimEnd() : joined(row)];
}

/** The rows of a list's item line up under its first word. */
export function wrapProse(line: string, width: number): string[] {
  if (line.length > MAX_PROSE_CHARS) return [line];
  const indent = " ".repeat(Math.min(width / 2, LIST_LEAD.exec(line)?.[0].length ?? 0));
  return wrap(line, width, { indent, splitsWords: false });
}

export function clip(line: string, width: number): string {
  const pieces = piecesOf(line);
  if (sum(pieces) <= width) return joined(pieces);
  let used = 0;
  const kept = pieces.filter(({ cells }) => {
    used += cells;
    return !cells || used < width;
  });
  return `${joined(kept)}…`;
}
