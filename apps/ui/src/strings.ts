import { readLanguage } from "./appearance/language.ts";
import { firstSpoken, type Language } from "./strings/choose.ts";
import { en } from "./strings/en/index.ts";
import type { Messages } from "./strings/messages.ts";

const TRANSLATIONS = import.meta.glob<Messages>(["./strings/*/index.ts", "!./strings/en/*"], { import: "messages" });

/** English where there is no page, as in a test of plain functions. */
export const language: Language = globalThis.document ? firstSpoken([readLanguage(), ...navigator.languages]) : "en";

/** Every sentence that the interface itself says. Only the language in use is loaded. */
export const strings: Messages = (await TRANSLATIONS[`./strings/${language}/index.ts`]?.()) ?? en;

const LIST = new Intl.ListFormat(language, { style: "narrow" });

globalThis.document?.documentElement.setAttribute("lang", language);

/** Names or short phrases in a row, with the language's own punctuation. */
export function listOf(items: Iterable<string>): string {
  return LIST.format(items);
}

/** Words or sentences one after the other, with spaces if the language has them. What is not text is left out. */
export function spaced(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(strings.punctuation.space);
}

/** A label as a sentence of its own, and what follows it. */
export function leadIn(label: string, rest: string = ""): string {
  return `${label}${strings.punctuation.stop}${strings.punctuation.space}${rest}`;
}
