import { FileError } from "../file-error.ts";
import { countNewlines, lineEnd } from "./edits.ts";

const MAX_SCANNED_LINES = 200_000;
const MAX_COMPARED_LINES = 30;
const MAX_SHOWN_LINES = 20;
const MAX_LINE_CHARS = 200;

function tokensOf(line: string): string[] {
  // A word's start is a token too, so that a mistyped ending still counts for something.
  const words = line.slice(0, 2000).match(/[\p{L}\p{N}]+|\S/gu) ?? [];
  return [...new Set(words.flatMap((word) => (word.length > 3 ? [word, word.slice(0, 3).toLowerCase()] : [word])))];
}

/** The error for a miss. It shows the part of the file that is most like `wanted`, numbered as read_file does. */
export function missed(problem: string, text: string, wanted: readonly string[]): FileError {
  const compared = wanted.slice(0, MAX_COMPARED_LINES).map(tokensOf);
  const rowsWith = new Map<string, number[]>();
  for (const [row, tokens] of compared.entries()) {
    for (const token of tokens) rowsWith.set(token, [...(rowsWith.get(token) ?? []), row]);
  }
  const lines = text.split("\n", MAX_SCANNED_LINES);
  // Each line votes for the places where `wanted` would begin if the line were one of its rows.
  const votes = new Float64Array(lines.length);
  for (const [number, line] of lines.entries()) {
    const tokens = tokensOf(line);
    for (const token of tokens) {
      for (const row of rowsWith.get(token) ?? []) {
        const start = Math.max(0, number - row);
        votes[start] = (votes[start] ?? 0) + token.length / (tokens.length + (compared[row]?.length ?? 0));
      }
    }
  }
  const best = votes.reduce((leader, vote, index) => (vote > (votes[leader] ?? 0) ? index : leader), 0);
  if (!votes[best]) return new FileError(`${problem} Nothing like it was found. Read the file again.`, "stale");
  const first = Math.max(0, best - 1);
  const shown = lines
    .slice(first, first + Math.min(wanted.length + 2, MAX_SHOWN_LINES))
    .map((line, index) => `${first + index + 1}\t${line.slice(0, MAX_LINE_CHARS).toWellFormed()}`);
  return new FileError(`${problem} The nearest lines are:\n${shown.join("\n")}`, "stale", { nearLine: best + 1 });
}

/** The first few lines on which these offsets lie, such as "lines 3, 9". */
export function linesAt(text: string, offsets: readonly number[]): string {
  const numbers = new Set(offsets.slice(0, 5).map((offset) => countNewlines(text, 0, lineEnd(text, offset)) + 1));
  return `${numbers.size > 1 ? "lines" : "line"} ${[...numbers].join(", ")}${offsets.length > 5 ? " and more" : ""}`;
}
