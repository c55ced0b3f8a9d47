import type { ToolCall } from "@tiller/protocol";

/** What differs between two runs of a command that did the same. */
const VOLATILE = new RegExp(
  [
    /\b\d{1,9}(?:[.,]\d{1,9})? ?(?:[nuµm]?s|secs?|seconds?|milliseconds?|m\d{1,2}(?:\.\d{1,9})?s)\b/,
    /\d\d:\d\d:\d\d(?:[.,]\d+)?/,
    /\b(?:pid|job|duration(?:_ms)?|seed)[ :=]{1,3}[\d.]+/,
    /\(node:\d+\)|\b0x[\da-f]{6,}/,
    /\btmp[._]?\w{6,}/,
    /\[… [^\n]{1,300} …\]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

/** 64 bits, from two FNV-style passes. Nothing is trusted on it: a collision costs a needless note. */
function digest(text: string): string {
  let [one, other] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    one = Math.imul(one ^ code, 0x01000193);
    other = Math.imul(other ^ code, 0x5bd1e995);
    other ^= other >>> 15;
  }
  return [one, other].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

function normalValue(name: string, value: unknown): string {
  if (typeof value !== "string") return JSON.stringify(value);
  if (name === "path") return value.replaceAll("\\", "/").replace(/^(\.\/)+|\/$/g, "");
  return name === "command" ? value.trim() : value;
}

function normalArguments(text: string): string {
  try {
    const entries = Object.entries(JSON.parse(text)).filter(([, value]) => value !== null);
    return JSON.stringify(entries.map(([name, value]) => [name, normalValue(name, value)]).sort());
  } catch {
    return text.trim();
  }
}

/** The same for calls that differ only in the order, spacing or quoting of their arguments, or a path's spelling. */
export function callKey({ tool, arguments: text }: ToolCall): string {
  return digest(`${tool}\n${normalArguments(text)}`);
}

/** In a file, a duration or a time is content, so only what a process wrote has volatile parts. */
export function resultKey(head: string, output: string, isFromProcess: boolean): string {
  return digest(`${head}\n${isFromProcess ? output.replace(VOLATILE, "") : output}`);
}
