import { plainWords } from "./plain-words.ts";
import { patternOf } from "./query.ts";

const BEFORE_CHARS = 24;
const AFTER_CHARS = 120;

type Snippet = Record<"before" | "match" | "after", string>;

function find(text: string, needle: string): RegExpExecArray | undefined {
  const pattern = patternOf(needle);
  const first = pattern.exec(text) ?? undefined;
  // Rather at the start of a word than inside one.
  for (let found = first; found && pattern.global; found = pattern.exec(text) ?? undefined)
    if (!/[\p{L}\p{N}]/u.test(text.charAt(found.index - 1))) return found;
  return first;
}

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").replace(/\p{Cs}/gu, "");

/** The text around the longest needle that can be found in it, or else its beginning. */
export function snippetOf(text: string, needles: readonly string[]): Snippet {
  const longestFirst = needles.toSorted((one, other) => other.length - one.length);
  const found = longestFirst.map((needle) => find(text, needle)).find(Boolean);
  const [start, match] = [found?.index ?? 0, found?.[0] ?? ""];
  const before = oneLine(text.slice(Math.max(0, start - BEFORE_CHARS), start));
  const end = start + match.length;
  return {
    before: start > BEFORE_CHARS ? `…${before.replace(/^\S{0,12} /, "")}` : before,
    match,
    after: oneLine(text.slice(end, end + AFTER_CHARS)) + (end + AFTER_CHARS < text.length ? "…" : ""),
  };
}

/** Without its marks, unless what was found is not drawn, such as a link's address. */
export function snippetOfMarkdown(markdown: string, needles: readonly string[]): Snippet {
  const snippet = snippetOf(plainWords(markdown).trim(), needles);
  return snippet.match ? snippet : snippetOf(markdown, needles);
}
