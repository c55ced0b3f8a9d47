import { isRecord } from "@tiller/protocol";

const MAX_WINDOW_TOKENS = 100_000_000;

/** What lies at a path in a server's JSON, whose shape cannot be relied on. */
export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, name) => (isRecord(inner) ? inner[name] : undefined), value);
}

export function listAt(value: unknown, ...path: string[]): unknown[] | undefined {
  const list = at(value, ...path);
  return Array.isArray(list) ? list : undefined;
}

export function textAt(value: unknown, ...path: string[]): string {
  const text = at(value, ...path);
  return typeof text === "string" ? text : "";
}

export function flagAt(value: unknown, ...path: string[]): boolean | undefined {
  const flag = at(value, ...path);
  return typeof flag === "boolean" ? flag : undefined;
}

export function windowAt(value: unknown, ...path: string[]): number | undefined {
  const size = at(value, ...path);
  return typeof size === "number" && Number.isInteger(size) && size > 0 && size <= MAX_WINDOW_TOKENS ? size : undefined;
}

/** The window in an entry of an OpenAI-style list, under any of the names in use. */
export function listedWindow(entry: unknown): number | undefined {
  return ["max_model_len", "context_length", "context_window", "max_context_length"]
    .map((name) => windowAt(entry, name))
    .find(Boolean);
}
