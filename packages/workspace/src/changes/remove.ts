import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { codeOf, messageOf } from "@tiller/protocol";
import { renamePatiently, temporaryPath } from "../atomic-write.ts";
import { realPath } from "../boundary/paths.ts";
import { FileError } from "../file-error.ts";
import type { Change, Journal } from "./transaction.ts";
import { stampOf, treeAt } from "./tree.ts";

/** Takes a path away in one step that can be undone. Its contents go only when every other change is made. */
export function remove(path: string, absolute: string, journal: Journal): void {
  let aside = temporaryPath(dirname(absolute));
  try {
    renamePatiently(absolute, aside);
    journal.onFailure(() => renamePatiently(aside, absolute));
  } catch (error) {
    // An overlay file system cannot rename a folder of its lower layer.
    if (codeOf(error) !== "EXDEV") throw error;
    aside = absolute;
  }
  journal.onSuccess(async () => {
    try {
      await rm(aside, { recursive: true, maxRetries: 3 });
    } catch (error) {
      if (aside !== absolute) renamePatiently(aside, absolute);
      throw new FileError(
        `Not all of ${path} could be deleted; the rest is still there. ${messageOf(error)}`,
        "blocked",
      );
    }
  });
}

/** Whether a path holds what it did, and no folder above it has become a link. */
export function isUnchanged(absolute: string, stamp: string): boolean {
  return realPath(dirname(absolute)) === dirname(absolute) && stampOf(treeAt(absolute)) === stamp;
}

export function removeChange(path: string, absolute: string, stamp: string): Change {
  return { path, isCurrent: () => isUnchanged(absolute, stamp), commit: (journal) => remove(path, absolute, journal) };
}
