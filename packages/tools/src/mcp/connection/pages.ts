import { describeIssues } from "@tiller/protocol";
import type * as z from "zod";
import { McpFailure } from "./failure.ts";

const MAX_PAGES = 1000;
const MAX_ENTRIES = 10_000;

interface Named {
  readonly name?: string;
  readonly uri?: string;
  readonly uriTemplate?: string;
}

/** A whole list. A malformed or repeated entry is left out, so that it does not cost the user the others. */
export async function allPages<T>(
  page: (cursor: string | undefined) => Promise<Record<string, unknown>>,
  key: string,
  schema: z.ZodType<T>,
  log: (line: string) => void,
): Promise<T[]> {
  const entries = new Map<string | undefined, T>();
  const cursors = new Set<string>();
  for (let cursor: string | undefined; ; cursors.add(cursor)) {
    const { [key]: listed, nextCursor } = await page(cursor);
    if (!Array.isArray(listed)) throw new McpFailure("refused", `The server's answer has no list of ${key}.`);
    for (const entry of listed.slice(0, MAX_ENTRIES - entries.size)) {
      const { name, uri, uriTemplate }: Named = entry ?? {};
      const id = uri ?? uriTemplate ?? name;
      const parsed = schema.safeParse(entry);
      if (!parsed.success) log(`${id} was left out of the ${key}: ${describeIssues(parsed.error.issues)}`);
      else if (!entries.has(id)) entries.set(id, parsed.data);
    }
    const isFull = entries.size >= MAX_ENTRIES || cursors.size >= MAX_PAGES;
    if (isFull) log(`The list of ${key} is too long, and was cut off after ${entries.size}.`);
    if (isFull || typeof nextCursor !== "string" || !nextCursor) break;
    if (cursors.has(nextCursor)) {
      log(`The pages of ${key} go round in a circle, so each was read once.`);
      break;
    }
    cursor = nextCursor;
  }
  return [...entries.values()];
}
