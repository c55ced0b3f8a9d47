import { createHash } from "node:crypto";
import type { MessageContent } from "./replies.ts";

/** Stands for a provider's signature: it holds only for this key, model and content. */
export function sign(key: string | undefined, model: string, content: string): string {
  return createHash("sha256").update(`${key} ${model} ${content}`).digest("base64");
}

export interface Tokens {
  /** With `cached` and `written`. */
  input: number;
  cached: number;
  written: number;
  /** Without `reasoning`. */
  answer: number;
  reasoning: number;
}

export const inputTokens = (body: unknown): number => Math.ceil(JSON.stringify(body).length / 4);

/** A token is four characters of the request, or one scripted piece or call of the reply. */
export function countTokens(body: unknown, { text, calls, reasoning }: MessageContent): Tokens {
  const input = inputTokens(body);
  return {
    input,
    cached: input >> 1,
    written: input >> 2,
    answer: text.length + calls.length,
    reasoning: reasoning.length,
  };
}
