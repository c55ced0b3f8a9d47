import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as russian } from "@orama/stemmers/russian";
import { stopwords as englishStops } from "@orama/stopwords/english";
import { stopwords as russianStops } from "@orama/stopwords/russian";

const MAX_QUERY_CHARS = 20_000;
const MAX_QUERY_TERMS = 200;
const MAX_WORD_CHARS = 40;

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const PIECES = new RegExp(String.raw`[${UNSPACED}]+|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`, "gv");
export const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "v");
const CHINESE_STOPS =
  /一下|一个|这个|那个|我们|可以|需要|什么|怎么|如何|帮我|修复|修改|添加|使用|文件|代码|[的了是在和与把我你它请吗呢吧也都就这那]/g;

/** Nearly every request has one of these, whatever it is about. */
const REQUEST_WORDS = `add also can change code don doesn file fix get help isn just let like ll make must need new now ok one
  please thank try use ve want will work yes добавить добавь изменить измени исправить исправь код нужно пожалуйста
  сделать сделай файл это`;

export function stem(word: string): string {
  if (/^[а-я]+$/.test(word)) return russian(word);
  return /^[a-z]+$/.test(word) ? english(word) : word;
}

const folded = (text: string): string => text.toLowerCase().replaceAll("ё", "е");
const STOP_WORDS: ReadonlySet<string> = new Set([...englishStops, ...russianStops].map(folded));
const STOP_STEMS: ReadonlySet<string> = new Set(REQUEST_WORDS.split(/\s+/).map(stem));

/** In lower case. A run of a script without spaces is one word. */
export function wordsOf(text: string): string[] {
  return folded(text.normalize("NFKC")).match(PIECES) ?? [];
}

/** The words, with those in camel case taken apart. */
export function piecesOf(text: string): string[] {
  return wordsOf(text.normalize("NFKC").replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, " "));
}

/** Overlapping pairs need no dictionary, and match however a sentence would be cut into words. */
function pairsOf(run: string): string[] {
  return run.split(CHINESE_STOPS).flatMap((part) => {
    const letters = [...part];
    return letters.slice(1).map((letter, index) => letters[index] + letter);
  });
}

/** What a text is found by. Terms hold only letters and digits. Stored ones need a migration if this changes. */
export function termsOf(text: string): string[] {
  return piecesOf(text).flatMap((piece) => {
    if (IS_UNSPACED.test(piece)) return pairsOf(piece);
    if (piece.length < 2 || piece.length > MAX_WORD_CHARS || STOP_WORDS.has(piece)) return [];
    const term = stem(piece);
    return term && !STOP_STEMS.has(term) ? [term] : [];
  });
}

export function queryTerms(text: string): string[] {
  return [...new Set(termsOf(text.slice(0, MAX_QUERY_CHARS)))].slice(0, MAX_QUERY_TERMS);
}

/** Equal for two wordings of one sentence. Order and small words count: "not" turns a lesson round. */
export function gistOf(text: string): string {
  return piecesOf(text)
    .filter((piece) => !/^(?:an?|the)$/.test(piece))
    .map(stem)
    .join(" ");
}
