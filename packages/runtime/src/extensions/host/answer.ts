import { setImmediate } from "node:timers/promises";
import { inspect } from "node:util";
import type { Call, Thrown } from "./messages.ts";
import type { Definition } from "./register.ts";

const MAX_RESULT_CHARS = 8_000_000;
const MAX_PROGRESS_CHARS = 500;
const MAX_ERROR_CHARS = 8000;

type Method = (input: unknown, context: object) => AsyncIterable<unknown>;

export function describeThrown(error: unknown): Thrown {
  const { message, stack, code, cause, status, retryAfterMs } = Object(error);
  const words = typeof error === "string" ? error : typeof message === "string" ? message : inspect(error);
  return {
    message: words.slice(0, MAX_ERROR_CHARS),
    stack: typeof stack === "string" ? stack.slice(-MAX_ERROR_CHARS) : undefined,
    // fetch keeps the socket's error as its cause.
    code: [cause?.code, code].find((each) => typeof each === "string"),
    status: Number.isInteger(status) ? status : undefined,
    retryAfterMs: Number.isFinite(retryAfterMs) ? retryAfterMs : undefined,
  };
}

function textOf(result: unknown): string {
  if (typeof result === "string" || result === undefined) return result ?? "";
  if (result instanceof Uint8Array) return `[${result.length} bytes, which cannot be shown]`;
  const shown = (): string => inspect(result, { depth: 6 });
  try {
    // JSON would show each of these as {}.
    return [Map, Set, Error].some((kind) => result instanceof kind) ? shown() : (JSON.stringify(result) ?? shown());
  } catch {
    return shown();
  }
}

/** Runs a tool or a provider. */
export async function answer(
  definition: Definition,
  { kind, input, context }: Call,
  signal: AbortSignal,
  emit: (item: unknown) => void,
): Promise<string> {
  if (kind === "tool") {
    const progress = (line: unknown): void => emit(textOf(line).slice(0, MAX_PROGRESS_CHARS));
    const text = textOf(await (definition.run as Method)(input, { ...context, signal, progress }));
    return text.length > MAX_RESULT_CHARS ? `${text.slice(0, MAX_RESULT_CHARS)}\n[The rest was dropped.]` : text;
  }
  for await (const event of (definition.stream as Method)(input, { ...context, signal })) {
    emit(event ?? null);
    // A generator that never waits would keep Stop from being heard.
    await setImmediate(undefined, { signal });
  }
  return "";
}
