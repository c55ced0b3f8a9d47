/** Past this many characters, a text goes as an attachment. */
export const LONG_TEXT_CHARS = 10_000;

/**
 * One kind of line ending, and no control characters but the tab. A terminal's colour codes go whole.
 * Joiners and direction marks stay, since Persian, Hindi, Hebrew and emoji need them.
 */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/\p{Cc}\[[\d;]*m/gu, (code) => (code.startsWith("\u001b") ? "" : code))
    .replace(/[^\P{Cc}\n\t]|\uFEFF/gu, "")
    .toWellFormed();
}
