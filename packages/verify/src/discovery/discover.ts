import type { Discovery } from "../check.ts";

/** Reads files, and runs nothing. */
export async function discover(_root: string, _changed: readonly string[]): Promise<Discovery> {
  return { checks: [], skipped: [], problems: [] };
}
