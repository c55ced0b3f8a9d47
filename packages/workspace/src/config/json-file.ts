import { existsSync } from "node:fs";
import { describeIssues, isTooDeep, parseJson, TillerError, tooDeep } from "@tiller/protocol";
import type { ParseError } from "jsonc-parser";
import type * as z from "zod";
import { readConfigText } from "./config-text.ts";

export async function parseLeniently(text: string, path: string): Promise<unknown> {
  const { parse, printParseErrorCode } = await import("jsonc-parser");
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
  const line = text.slice(0, error.offset).split("\n").length;
  const problem = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  throw new TillerError("invalid_config", `${path}, line ${line}: ${problem}.`);
}

/** JSON with comments and trailing commas. A missing or empty file reads as `{}`. */
export async function readJsonFile<Value>(path: string, schema: z.ZodType<Value>): Promise<Value> {
  const text = existsSync(path) ? readConfigText(path) : "{}";
  let value: unknown;
  try {
    value = parseJson(text);
  } catch {
    value = await parseLeniently(text, path);
  }
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new TillerError("invalid_config", `${path}: ${describeIssues(parsed.error.issues)}.`);
  return parsed.data;
}
