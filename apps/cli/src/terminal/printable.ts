import { stripVTControlCharacters } from "node:util";

const CONTROLS = /[^\P{Cc}\n\t]/gu;
// Also spaces that pass for a plain one. The selector that makes an emoji colourful is left, as it can be seen.
const HIDDEN = /[^\P{Cc}\n\t]|[^\P{Z} \u3000]|[\p{Cf}\u2800]|(?!(?<=\p{Extended_Pictographic})\uFE0F)\p{DI}/gu;
/** An escape sequence, or a surrogate pair, that has begun and not ended. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const UNFINISHED = /(?:\u001b(?:\[[0-?]{0,64}[ -/]?|\][^\u0007\u001b\n]{0,2048}\u001b?|[()#])?|[\ud800-\udbff])$/;

function hex(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
}

/** Text from a model, a file or a command, with nothing left that a terminal would act on. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(CONTROLS, "");
}

/** `printable` for a text that comes in pieces, so that a sequence cut in two leaves no litter. */
export class PrintableStream {
  #held = "";

  push(piece: string): string {
    const text = this.#held + piece;
    this.#held = UNFINISHED.exec(text)?.[0] ?? "";
    return printable(text.slice(0, text.length - this.#held.length));
  }

  end(): string {
    const rest = printable(this.#held);
    this.#held = "";
    return rest;
  }
}

/** For what the user approves: nothing is dropped, and what would be invisible is spelled out. */
export function revealed(text: string): string {
  return text.replace(HIDDEN, (character) => `<U+${hex(character).toUpperCase()}>`);
}

/** For a file's name, which could otherwise pass for more lines of a list. */
export function revealedLine(text: string): string {
  return revealed(text).replaceAll("\n", "<U+000A>");
}

/** JSON leaves these raw, though terminals act on the first kind and line readers split on the second. */
export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029]/g, (character) => `\\u${hex(character)}`)}\n`;
}
