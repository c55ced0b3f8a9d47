import { diffArrays } from "diff";
import { FileError } from "../file-error.ts";
import { type Edit, MAX_EDIT_DISTANCE } from "./edits.ts";
import { findLines, reindenter, type Span } from "./loose-match.ts";
import { linesAt, missed } from "./nearest.ts";
import type { TextView } from "./text-file.ts";

const MAX_MATCHES = 100_000;
const NUMBER_PREFIX = /^ *(\d+)(?:\t|→|[:|] ?|$)/;

export interface Replacement {
  readonly from: string;
  readonly to: string;
  readonly all: boolean;
}

/** The edits for a file, and what the model should be told about how they were found. */
export interface Revision {
  readonly edits: readonly Edit[];
  readonly note?: string | undefined;
}

function offsetsOf(text: string, part: string, step: number): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + step)) {
    if (offsets.push(at) > MAX_MATCHES) {
      throw new FileError(`old_string is there over ${MAX_MATCHES} times. Add text around it, or use a command.`);
    }
  }
  return offsets;
}

/** Takes off the numbers that read_file puts before lines, if every line has one and they count up. */
function withoutNumbers(olds: string[], news: string[]): [string[], string[]] | undefined {
  const numbers = olds.map((line) => Number(NUMBER_PREFIX.exec(line)?.[1]));
  if (!numbers.every((number, index) => number === (numbers[0] ?? 0) + index)) return undefined;
  const strip = (line: string): string => line.replace(NUMBER_PREFIX, "");
  // Where the new text is not numbered too, a number at the start of a line belongs to it.
  const numbered = news.filter((line) => NUMBER_PREFIX.test(line));
  return [olds.map(strip), numbered.length * 2 >= news.length ? news.map(strip) : news];
}

/** Lines that the replacement only repeats stay as the file has them. */
function refitted(span: Span, olds: string[], news: string[], reindent: (line: string) => string): string[] {
  const changes = diffArrays(olds, news, { maxEditLength: MAX_EDIT_DISTANCE });
  let index = 0;
  return (
    changes?.flatMap(({ added, removed, value }) => {
      if (added) return value.map(reindent);
      index += value.length;
      return removed ? [] : span.lines.slice(index - value.length, index);
    }) ?? news.map(reindent)
  );
}

function replaceLoosely(path: string, text: string, from: string, to: string): Revision | undefined {
  const takesNewline = from.endsWith("\n");
  const split = (part: string): string[] => (takesNewline ? part.replace(/\n$/, "") : part).split("\n");
  const given: [string[], string[]] = [split(from), split(to)];
  for (const attempt of [given, withoutNumbers(...given)]) {
    if (!attempt?.[0].some((line) => line.trim())) continue;
    const [olds, news] = attempt;
    const spans = findLines(text, olds);
    const [span] = spans;
    if (!span) continue;
    if (spans.length > 1) {
      const starts = spans.map(({ start }) => start);
      throw new FileError(
        `old_string is not in ${path} exactly. With other spacing it is at ${linesAt(text, starts)}. Copy one place exactly.`,
      );
    }
    const reindent = reindenter(text, olds, span.lines);
    if (!reindent) continue;
    const end = span.start + span.lines.join("\n").length;
    const dropsNewline = takesNewline && !to.endsWith("\n") && end < text.length;
    const replaced = refitted(span, olds, news, reindent).join("\n");
    const ignored = attempt === given ? "differences in spacing" : "its line numbers";
    return {
      edits: [{ start: span.start, end: dropsNewline ? end + 1 : end, text: replaced }],
      note: `old_string matched ${linesAt(text, [span.start])} once ${ignored} were ignored.`,
    };
  }
  return undefined;
}

export function replaceText(path: string, view: TextView, replacement: Replacement, strict: boolean): Revision {
  const { text } = view;
  const [from, to] = [view.normalize(replacement.from), view.normalize(replacement.to)];
  if (from === to) throw new FileError("old_string and new_string are the same, line endings aside.");
  // "aa" is in "aaa" twice, as far as telling which one is meant goes.
  const offsets = offsetsOf(text, from, replacement.all ? from.length : 1);
  if (offsets.length > 1 && !replacement.all) {
    throw new FileError(
      `old_string is in ${path} ${offsets.length} times (${linesAt(text, offsets)}). Add lines around it, or set replace_all.`,
    );
  }
  if (offsets.length) {
    return {
      edits: offsets.map((start) => ({ start, end: start + from.length, text: to })),
      note: offsets.length > 1 ? `Replaced ${offsets.length} places.` : undefined,
    };
  }
  const loose = strict ? undefined : replaceLoosely(path, text, from, to);
  if (loose) return loose;
  throw missed(`old_string is not in ${path}.`, text, from.split("\n"));
}
