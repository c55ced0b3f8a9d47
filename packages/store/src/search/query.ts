import { IS_UNSPACED, piecesOf, stem, wordsOf } from "../memory/terms.ts";

const MAX_NEEDLES = 20;
/** Longer ones are encoded data. They are still found by their beginning. */
const MAX_TERM_CHARS = 64;
const MIN_ROOT_CHARS = 4;

/** Scripts without spaces are indexed by the character, and found as phrases, which needs no dictionary. */
const spaced = (word: string): string => (IS_UNSPACED.test(word) ? [...word].join(" ") : word.slice(0, MAX_TERM_CHARS));

/** Unlike a lesson's terms, these keep every word: people search for "fix" and "not" too. */
export function indexedText(text: string): string {
  const words = wordsOf(text);
  const whole = new Set(words);
  return [...words, ...new Set(piecesOf(text).filter((piece) => !whole.has(piece)))].map(spaced).join(" ");
}

/** What a word's other forms begin with. A stem need not be a beginning: that of "policy" is "polici". */
function rootOf(word: string): string {
  const stemmed = stem(word);
  const root = word.startsWith(stemmed) ? stemmed : stemmed.slice(0, -1);
  return root.length >= MIN_ROOT_CHARS && word.startsWith(root) ? root : word;
}

/** The beginnings of words that a text must all have. They hold only letters, digits and marks. */
export function needlesOf(query: string): string[] {
  return [...new Set(wordsOf(query).map(rootOf))].slice(0, MAX_NEEDLES);
}

export function matchExpression(needles: readonly string[]): string {
  return needles.map((needle) => `"${spaced(needle)}"*`).join(" ");
}

/** Finds the word that begins with the needle, in text as it was written. */
export function patternOf(needle: string): RegExp {
  if (IS_UNSPACED.test(needle)) return new RegExp([...needle].join(String.raw`[^\p{L}\p{N}]{0,3}`), "u");
  const rest = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{N}\p{M}]{0,${MAX_TERM_CHARS}}`;
  return new RegExp(needle.replaceAll("е", "[её]") + rest, "giu");
}
