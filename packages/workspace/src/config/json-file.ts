import { existsSync } from "node:fs";
import { describeIssues, isTooDeep, parseJson, TillerError, tooDeep } from "@tiller/protocol";
import type { ParseError } from "jsonc-parser";
import type * as z from "zod";
import { readConfigText } from "./config-text.ts";

const STRING = /"(?:[^"\\\n]|\\.)*"?/.source;
export const STRING_OR_COMMENT: RegExp = new RegExp(String.raw`${STRING}|//.*|/\*[^]*?(?:\*/|$)`, "g");
const SLIP = new RegExp(
  String.raw`${STRING_OR_COMMENT.source}|([\u00A0\u200B])|\b(True|TRUE|[Yy]es)\b|\b(False|FALSE|[Nn]o)\b`,
  "g",
);
const STRING_OR_KEY = new RegExp(String.raw`${STRING}(\s*:)?`, "g");
/** Valid JSON, in which `\t` or `\n` stands where a folder's first letter was meant. */
const MISREAD_PATH = /(?<!\\)"(?:[C-Hc-e]:|\.\.?)\\[bfnrt]\w/;
const BACKSLASHES = 'write each backslash twice, as in "C:\\\\tools"';
const HINTS: readonly [RegExp, string][] = [
  [/^['‘’“”„]/, 'put names and text in plain double quotes (")'],
  [/^#/, "a comment begins with //"],
  [/^```/, "remove the ``` lines around it"],
  [/^.?\0/, "it mixes UTF-8 and UTF-16. Save it as UTF-8"],
];

/** JSON has no comments, so people write them under such names. */
export function isCommentKey(key: string): boolean {
  return /^(\/\/|_|#|\$comment$|$)/.test(key);
}

/** Mends what has only one meaning: spaces copied from a web page, and `True` or `no`. The lines stay where they are. */
export function mendJson(text: string): string {
  return text.replace(SLIP, (whole, space, yes, no) => (space ? " " : yes ? "true" : no ? "false" : whole));
}

export function hasComments(text: string): boolean {
  return text.match(STRING_OR_COMMENT)?.some((part) => !part.startsWith('"')) ?? false;
}

export function readJsonText(path: string): string {
  return readConfigText(path, (text) =>
    text.replace(STRING_OR_COMMENT, (part) => (part.startsWith('"') ? part : part.replace(/[^\n]/g, ""))),
  );
}

function mistake(text: string, offset: number, path: string, problem: string): TillerError {
  return new TillerError("invalid_config", `${path}, line ${text.slice(0, offset).split("\n").length}: ${problem}.`);
}

export async function parseLeniently(given: string, path: string): Promise<unknown> {
  const { parse, printParseErrorCode } = await import("jsonc-parser");
  const text = mendJson(given);
  const errors: ParseError[] = [];
  const refusal = (): TillerError => new TillerError("invalid_config", `${path} cannot be read: ${tooDeep()}.`);
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    // The library throws only when its stack overflows.
    throw refusal();
  }
  if (isTooDeep(value)) throw refusal();
  const [error] = errors;
  if (!error) return value ?? {};
  const problem = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  const rest = text.slice(error.offset, error.offset + 3);
  const hint = /escape|unicode/.test(problem) ? BACKSLASHES : HINTS.find(([start]) => start.test(rest))?.[1];
  throw mistake(text, error.offset, path, hint ?? problem);
}

function countNames(value: unknown): number {
  if (typeof value !== "object" || !value) return 0;
  const inner = Object.values(value);
  return inner.reduce((sum: number, each) => sum + countNames(each), Array.isArray(value) ? 0 : inner.length);
}

/** Undefined unless it is plain JSON that repeats no name, which is read without loading the library. */
function parsePlain(text: string): unknown {
  try {
    const value = parseJson(text);
    return [...text.matchAll(STRING_OR_KEY)].filter(([, colon]) => colon).length === countNames(value)
      ? value
      : undefined;
  } catch {
    return undefined;
  }
}

/** Parsers keep the last, so a second "mcpServers" pasted into a file would drop the first unnoticed. */
async function assertNoNameRepeats(text: string, path: string): Promise<void> {
  const { visit } = await import("jsonc-parser");
  const open: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(name, offset) {
      if (open.at(-1)?.has(name) && !isCommentKey(name))
        throw mistake(text, offset, path, `${JSON.stringify(name)} is there twice. Make one of the two`);
      open.at(-1)?.add(name);
    },
  });
}

/** Tiller's own JSON, with comments and trailing commas. What would be misread is refused with its line. */
export async function parseJsonText(text: string, path: string): Promise<unknown> {
  const misread = MISREAD_PATH.exec(text.replace(/^[ \t]*\/\/.*/gm, (comment) => " ".repeat(comment.length)));
  if (misread) throw mistake(text, misread.index, path, BACKSLASHES);
  const plain = parsePlain(text);
  if (plain !== undefined) return plain;
  const value = await parseLeniently(text, path);
  await assertNoNameRepeats(mendJson(text), path);
  return value;
}

/** A missing or empty file reads as `{}`. */
export async function readJsonFile<Value>(path: string, schema: z.ZodType<Value>): Promise<Value> {
  const parsed = schema.safeParse(existsSync(path) ? await parseJsonText(readJsonText(path), path) : {});
  if (!parsed.success) throw new TillerError("invalid_config", `${path}: ${describeIssues(parsed.error.issues)}.`);
  return parsed.data;
}
