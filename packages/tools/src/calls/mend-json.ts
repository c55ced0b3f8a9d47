import { parseJson } from "@tiller/protocol";

/** The last choice takes a string that never ends, or each quote in it would start another search to the end. */
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|(["']).*/gs;
const LITERAL = /^(-?\d+(\.\d+)?|true|false|null|True|False|None)$/;
const MAX_TOKENS = 2000;

/** Throws on an escape that JSON lacks: nobody can tell whether "C:\Users\new" holds a line break. */
function decode(quoted: string): string {
  const body = quoted.slice(1, -1).replace(/\\.|["\p{Cc}]/gsu, (piece) => {
    if (piece === "\\'" && quoted.startsWith("'")) return "'";
    return piece.startsWith("\\") ? piece : JSON.stringify(piece).slice(1, -1);
  });
  return JSON.parse(`"${body}"`);
}

/** Whether it is one object, closed by the model, in which every key has a value and no text lies outside quotes. */
function isWhole(skeleton: string): boolean {
  const tokens = skeleton.match(/"\d+"|[\w.-]+|\S/g) ?? [];
  if (tokens[0] !== "{" || tokens.length > MAX_TOKENS) return false;
  const closers: string[] = [];
  return tokens.every((token, index) => {
    const [next = "", afterNext] = tokens.slice(index + 1, index + 3);
    if (token === "{" || token === "[") return closers.push(token === "{" ? "}" : "]") > 0 && next !== "";
    if (token === "}" || token === "]") return closers.pop() === token && (closers.length === 0) === (next === "");
    if (token === ":") return /^[^,:}\]]/.test(next);
    if (token === ",") return next !== "";
    const isQuoted = /^"\d+"$/.test(token);
    if (next === ":") return isQuoted || /^\w+$/.test(token);
    return (isQuoted || LITERAL.test(token)) && (/^[,}\]]/.test(next) || afterNext === ":");
  });
}

/**
 * Reads JSON with a code fence, single quotes, bare keys, raw line breaks, Python's literals, or a comma too many or
 * too few. Undefined if that would take a guess, as closing what was cut off does.
 */
export async function mendJson(text: string): Promise<unknown> {
  const { jsonrepair } = await import("jsonrepair");
  try {
    // Strings end up in files and commands, so the library, which would guess at them, sees only their numbers.
    const strings: string[] = [];
    const skeleton = text
      .trim()
      .replace(/^```(?:json)?(.*)```$/s, "$1")
      .replace(STRING, (quoted, unclosed) => unclosed ?? `"${strings.push(decode(quoted)) - 1}"`);
    if (!isWhole(skeleton)) return undefined;
    return parseJson(jsonrepair(skeleton).replace(/"(\d+)"/g, (_, index) => JSON.stringify(strings[index])));
  } catch {
    return undefined;
  }
}
