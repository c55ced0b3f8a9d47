import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isTemporaryName } from "../atomic-write.ts";
import { namesIn } from "./folders.ts";
import { absoluteOf } from "./places.ts";

/**
 * Removes what a file tool that was killed left beside these paths: drafts, half-made copies, and what it was deleting.
 * None is the only copy of something that was to be kept, as a move lets go of its source last.
 */
export async function removeLeftovers(root: string, paths: readonly string[]): Promise<void> {
  for (const folder of new Set(paths.filter(Boolean).map((path) => dirname(absoluteOf(root, path))))) {
    for (const name of namesIn(folder)?.filter(isTemporaryName) ?? []) {
      // One that cannot be removed must not keep the changes from being recorded.
      await rm(join(folder, name), { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    }
  }
}
