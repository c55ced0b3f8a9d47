import { lineEnd, lineStart } from "./edits.ts";

const TAB_WIDTHS = [4, 2, 8, 3];

/** Whole lines of a file. */
export interface Span {
  readonly start: number;
  readonly lines: string[];
}

function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

function spanAt(text: string, start: number, count: number): Span {
  const lines: string[] = [];
  for (let at = start; lines.length < count && at < text.length; at = lineEnd(text, at) + 1) {
    lines.push(text.slice(at, lineEnd(text, at)));
  }
  return { start, lines };
}

/** Every place that has these lines, if space at either end of a line does not count, and a no-break space is a space. */
export function findLines(original: string, wanted: readonly string[]): Span[] {
  const plain = (part: string): string => part.replace(/[\u00A0\u202F]/g, " ");
  const text = plain(original);
  const trimmed = wanted.map((line) => plain(line).trim());
  const anchor = trimmed.reduce((longest, line) => (line.length > longest.length ? line : longest), "");
  const linesAbove = trimmed.indexOf(anchor);
  const spans: Span[] = [];
  for (let at = text.indexOf(anchor); at !== -1 && at < text.length; ) {
    const end = lineEnd(text, at);
    let start = lineStart(text, at);
    let missing = linesAbove;
    for (; missing > 0 && start > 0; missing--) start = lineStart(text, start - 1);
    let next = start;
    const fits = trimmed.every((line) => {
      const from = next;
      next = lineEnd(text, from) + 1;
      return from < text.length && text.slice(from, next - 1).trim() === line;
    });
    if (fits && !missing) spans.push(spanAt(original, start, wanted.length));
    at = text.indexOf(anchor, end + 1);
  }
  return spans;
}

function widthOf(line: string, tabWidth: number): number {
  return indentOf(line).replaceAll("\t", " ".repeat(tabWidth)).length;
}

/**
 * Learns how the file's indentation differs from the model's, and gives a function that makes up for it.
 * Undefined if no one rule explains it: in Python or YAML, such lines would mean something else.
 */
export function reindenter(
  text: string,
  given: readonly string[],
  found: readonly string[],
): ((line: string) => string) | undefined {
  const pairs = given.map((line, index) => [line, found[index] ?? ""] as const).filter(([line]) => line.trim());
  if (pairs.every(([one, other]) => indentOf(one) === indentOf(other))) return (line) => line;
  const indents = found.map(indentOf).join("");
  const usesTabs = indents ? indents.includes("\t") : text.includes("\n\t");
  const rules = TAB_WIDTHS.flatMap((tabWidth) => {
    const shifts = new Set(pairs.map(([one, other]) => widthOf(other, tabWidth) - widthOf(one, tabWidth)));
    return shifts.size === 1 ? [{ tabWidth, shift: [...shifts][0] ?? 0 }] : [];
  });
  const rule = rules.find(({ shift }) => shift === 0) ?? rules[0];
  if (!rule) return undefined;
  return (line) => {
    if (!line.trim()) return line;
    const width = Math.max(0, widthOf(line, rule.tabWidth) + rule.shift);
    const tabs = usesTabs ? Math.floor(width / rule.tabWidth) : 0;
    return "\t".repeat(tabs) + " ".repeat(width - tabs * rule.tabWidth) + line.slice(indentOf(line).length);
  };
}
