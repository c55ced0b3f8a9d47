import { structuredPatch } from "diff";
import { range } from "../text/diff.ts";

const PATIENCE_MS = 500;

/** The hunks of a unified diff, without the lines that name the file. */
export function unifiedDiff(before: string, after: string): string {
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, timeout: PATIENCE_MS });
  if (!patch) return "[Rewritten throughout.]\n";
  return patch.hunks
    .map(
      (hunk) =>
        `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@\n${hunk.lines.join("\n")}\n`,
    )
    .join("");
}
