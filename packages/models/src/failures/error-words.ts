import { maskSecrets } from "@tiller/diagnostics";
import { isRecord, parseObject } from "@tiller/protocol";
import type { Connection } from "../profile.ts";

const MAX_QUOTE_CHARS = 400;
export const MAX_EXAMINED_CHARS = 8000;

/** The words of a server's error, from any of the shapes in use. */
export function wordsOf(error: unknown): string {
  if (typeof error === "string") return error;
  if (Array.isArray(error)) return isRecord(error[0]) && error[0].loc ? JSON.stringify(error) : wordsOf(error[0]);
  if (!isRecord(error)) return "";
  // OpenRouter's own message says only that its provider failed.
  const raw = isRecord(error.metadata) ? error.metadata.raw : undefined;
  const upstream = typeof raw === "string" ? (parseObject(raw) ?? raw) : raw;
  return wordsOf(upstream ?? error.message ?? error.error ?? error.detail) || JSON.stringify(error);
}

/** An error's words with its codes and details, which is where some servers say what kind it is. */
export function wholeOf(error: unknown): string {
  const details = typeof error === "object" ? JSON.stringify(error) : "";
  return `${wordsOf(error).slice(0, MAX_EXAMINED_CHARS)} ${details.slice(0, MAX_EXAMINED_CHARS)}`;
}

export function mask({ apiKey = "", headers = {} }: Connection, text: string): string {
  // A server may echo the token of "Scheme token" alone.
  const values = Object.values(headers).flatMap((value) => [value, value.split(" ").at(-1) ?? ""]);
  return maskSecrets(text, [apiKey, ...values]);
}

/** A server's words as one short line in brackets. Some servers echo the key, so it is masked first. */
export function quote(profile: Connection, error: unknown): string {
  const masked = mask(profile, wordsOf(error));
  // The sentence around the brackets brings its own full stop.
  const line = masked
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/(?<!\.)\.$/, "");
  if (!line || /^<(!doctype|html)/i.test(line)) return "";
  return ` (${line.length > MAX_QUOTE_CHARS ? `${line.slice(0, MAX_QUOTE_CHARS).toWellFormed()}…` : line})`;
}

export function retryAfterMs(headers: Headers | undefined, whole: string): number | undefined {
  const exact = headers?.get("retry-after-ms");
  // Gemini says it in the body.
  const value = headers?.get("retry-after") ?? /retryDelay\W{1,8}([\d.]+)s/.exec(whole)?.[1] ?? "";
  const fromValue = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  const delay = exact ? Number(exact) : fromValue;
  return Number.isFinite(delay) ? Math.max(0, delay) : undefined;
}
