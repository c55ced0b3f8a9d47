import { statSync } from "node:fs";
import { messageOf } from "@tiller/protocol";
import { readConfigText } from "@tiller/workspace/config";

const MAX_FILE_BYTES = 1_000_000;
const MAX_FRONT_CHARS = 20_000;
const FRONT = /^\s*---[^\S\n]*\n((?:.*\n)*?)(?:---|\.\.\.)[^\S\n]*(?:\n|$)/;
/** A value that YAML would take as it stands. */
const PLAIN_LINE = /^([\w-]+): +([\w\u0080-\uFFFF][^#]*)$/;

/** Below the front matter, `#` begins a heading. */
function withoutComments(text: string): string {
  const [front = ""] = FRONT.exec(text.slice(0, MAX_FRONT_CHARS)) ?? [];
  return front.replace(/^[ \t]*#.*/gm, "") + text.slice(front.length);
}

/** Throws what is wrong as a sentence. It never waits on a pipe or a device. */
export function readMarkdown(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error("It is a link to nothing.");
  if (!stats.isFile()) throw new Error("It is not a file.");
  if (stats.size > MAX_FILE_BYTES) throw new Error("It is larger than 1 MB.");
  const text = readConfigText(path, withoutComments).replace(/[\u2028\u2029]/g, "\n");
  if (text.includes("\0")) throw new Error("It is not text.");
  return text;
}

/** Most front matter is only `key: text`, and is read without loading the library. */
function readPlain(front: string): Record<string, unknown> | undefined {
  const lines = front.split("\n").filter((line) => line.trim());
  const pairs = lines
    .map((line) => PLAIN_LINE.exec(line) ?? [])
    .flatMap(([, key, value]) => (key && value ? [[key, value.trim()]] : []));
  const fields = Object.fromEntries(pairs);
  return Object.keys(fields).length === lines.length ? fields : undefined;
}

/** Other clients accept `description: Use when: …` and indenting with tabs, so files in the wild have both. */
function mend(front: string): string {
  return front
    .replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length))
    .replace(/^([\w-]+): +([^\s|>].*(?:\n +\S.*)*)/gm, (line, key: string, value: string) =>
      /^(".*"|'.*'|\[.*\]|\{.*\})\s*$/s.test(value) || !/:(\s|$)|^[`@*"']|^\[.*\]/.test(value)
        ? line
        : `${key}: ${JSON.stringify(value.replace(/\s+/g, " "))}`,
    );
}

async function readYaml(front: string): Promise<Record<string, unknown>> {
  const { parse } = (await import("yaml")).default;
  // Every scalar stays text, as in `readPlain`. The extra line stands for `---`, so that line numbers are the file's.
  const read = (text: string): unknown => parse(`\n${text}`, { schema: "failsafe", logLevel: "error" }) ?? {};
  let fields: unknown;
  try {
    fields = read(front);
  } catch (error) {
    try {
      fields = read(mend(front));
    } catch {
      throw new Error(`Its front matter is not valid YAML: ${messageOf(error).replace(/:?\n.*/s, "")}.`);
    }
  }
  if (typeof fields !== "object" || Array.isArray(fields))
    throw new Error('Its front matter must be "key: value" lines.');
  return { ...fields };
}

/** Throws what is wrong as a sentence. */
export async function readFrontMatter(path: string): Promise<{ fields: Record<string, unknown>; body: string }> {
  const text = readMarkdown(path);
  const [whole, front] = FRONT.exec(text.slice(0, MAX_FRONT_CHARS)) ?? [];
  if (whole === undefined || front === undefined)
    throw new Error('It must start with front matter between two "---" lines, of at most 20,000 characters.');
  // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
  const spaced = front.replaceAll("\u00A0", " ");
  return { fields: readPlain(spaced) ?? (await readYaml(spaced)), body: text.slice(whole.length).trim() };
}

export function oneLine(value: unknown): string {
  return typeof value === "string" ? value.replace(/[\s\p{Cc}]+/gu, " ").trim() : "";
}
