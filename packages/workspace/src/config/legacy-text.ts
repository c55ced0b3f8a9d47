// A file that is not Unicode is taken a line at a time, since one pasted line must not spoil the others.
import { isUtf8 } from "node:buffer";
import { DOUBLE_BYTE, WESTERN } from "./system-code-page.ts";

interface Line {
  readonly bytes: Buffer;
  readonly text: string;
  readonly encoding: string;
  /** Whether this part of the text looks as if it had been written in another encoding. */
  looksWrong(part: string): boolean;
}

const NOT_ASCII = /\P{ASCII}/u;
const NO_CHARACTER = /[\x80-\x9f\uFFFD]/;
const SIGN = "[¢-©¬\u00AD®¯±-³¶¸¹¼-¾†‡‰ˆ˜ƒ]";
const LETTER = String.raw`[^\P{L}\p{ASCII}]`;
/** Another code page's letters come out as signs within a word, and an accent as one foreign letter in a Latin word. */
const GARBLED = String.raw`${LETTER}${SIGN}|${SIGN}${LETTER}|[a-z]${SIGN}[a-z]|\p{L}[\u201A\u201E]|[a-z][\u0370-\u0E7F](?!\P{ASCII})`;
/** Western accents come singly, so a run of them is another alphabet. */
const OTHER_ALPHABET = String.raw`\P{ASCII}{4}|[\xC0-\xFF]{3}`;

export function readLines(bytes: Uint8Array, page: string): Line[] {
  const isDoubleByte = Object.values(DOUBLE_BYTE).includes(page);
  const signs = isDoubleByte ? [] : page === WESTERN ? [GARBLED, OTHER_ALPHABET] : [GARBLED];
  const garbled = new RegExp([NO_CHARACTER.source, ...signs].join("|"), "u");
  const [utf8, legacy, western] = [new TextDecoder(), new TextDecoder(page), new TextDecoder(WESTERN)];

  function read(bytes: Buffer): Line {
    if (isUtf8(bytes)) {
      // Some Chinese words are UTF-8 by chance, though only of its two-byte kind.
      const isEither = isDoubleByte && bytes.every((byte) => byte < 0xe0) && !NO_CHARACTER.test(legacy.decode(bytes));
      return {
        bytes,
        text: utf8.decode(bytes),
        encoding: "utf-8",
        looksWrong: (part) => isEither && NOT_ASCII.test(part),
      };
    }
    const text = legacy.decode(bytes);
    if (!text.includes("\uFFFD")) return { bytes, text, encoding: page, looksWrong: (part) => garbled.test(part) };
    // This one has a character for each byte, so a comment is not lost.
    return { bytes, text: western.decode(bytes), encoding: WESTERN, looksWrong: (part) => NOT_ASCII.test(part) };
  }

  const lines = Buffer.from(bytes)
    .toString("latin1")
    .split(/\r\n?|\n/);
  return lines.map((line) => read(Buffer.from(line, "latin1")));
}

export const textOf = (lines: readonly Line[]): string => lines.map(({ text }) => text).join("\n");

/** The bytes that each character has in these lines. Node has no encoder for a code page. */
function spellingsIn(lines: readonly Line[]): Map<string, Buffer> {
  const spellings = new Map<string, Buffer>();
  for (const { bytes, encoding } of lines.filter((line) => line.encoding !== "utf-8")) {
    const decoder = new TextDecoder(encoding);
    for (let start = 0, end = 1; end <= bytes.length; end++) {
      const character = decoder.decode(bytes.subarray(end - 1, end), { stream: true });
      if (!character) continue;
      spellings.set(character, bytes.subarray(start, end));
      start = end;
    }
  }
  return spellings;
}

/**
 * A line that the file has keeps its bytes. Another is spelt as the file spells its characters, after `escaped` has
 * put in ASCII what it can. Undefined if that would not read back the same.
 */
export function encodeLike(
  old: Uint8Array,
  page: string,
  text: string,
  escaped: (text: string) => string,
): Buffer | undefined {
  const before = readLines(old, page);
  const kept = new Map(before.map((line) => [line.text, line.bytes]));
  const spellings = spellingsIn(before);
  const safe = escaped(text).split("\n");
  const wanted = text.split("\n").map((line, index) => (kept.has(line) ? line : (safe[index] ?? "")));
  function encode(line: string): Buffer {
    const parts = [...line].flatMap((each) => (NOT_ASCII.test(each) ? (spellings.get(each) ?? []) : Buffer.from(each)));
    // Else its comment is from a line in UTF-8.
    return parts.length === [...line].length ? Buffer.concat(parts) : Buffer.from(line);
  }
  const lines = wanted.map((line) => (kept.get(line) ?? encode(line)).toString("latin1"));
  const bytes = Buffer.from(lines.join(Buffer.from(old).includes("\r\n") ? "\r\n" : "\n"), "latin1");
  const again = isUtf8(bytes) ? new TextDecoder().decode(bytes).replaceAll("\r", "") : textOf(readLines(bytes, page));
  return again === wanted.join("\n") ? bytes : undefined;
}
