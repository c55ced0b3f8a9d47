import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  openSync,
  readFileSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { codeOf } from "@tiller/protocol";
import { renamePatiently, writeDraft } from "../atomic-write.ts";
import { realPath } from "../boundary/paths.ts";
import { FileError } from "../file-error.ts";
import { isIrreplaceable } from "./irreplaceable.ts";
import { type Change, type Journal, makeParents } from "./transaction.ts";

/** A rename could replace a read-only file, so its mark has to be checked by hand. */
export function assertNotReadOnly(path: string, absolute: string, stats: Stats): void {
  if (!(stats.mode & 0o222))
    throw new FileError(`${path} is read-only. Ask the user before making it writable.`, "blocked");
  accessSync(absolute, constants.W_OK);
}

function overwrite(absolute: string, bytes: Buffer): void {
  const file = openSync(absolute, "r+");
  try {
    writeFileSync(file, bytes);
    ftruncateSync(file, bytes.length);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Undefined where a new file could not be the old one's equal: it has hard links, or an owner that we cannot give. */
function draftLike(absolute: string, bytes: Buffer, stats: Stats | undefined): string | undefined {
  if (stats && stats.nlink > 1) return undefined;
  try {
    return writeDraft(dirname(absolute), bytes, stats);
  } catch (error) {
    if (stats && ["EPERM", "EACCES", "EINVAL", "EROFS"].includes(codeOf(error) ?? "")) return undefined;
    throw error;
  }
}

export function writeChange(path: string, absolute: string, before: Buffer | undefined, after: Buffer): Change {
  let stats: Stats | undefined;
  let draft: string | undefined;

  function commitInPlace(journal: Journal): void {
    journal.onFailure(() => {
      if (before && !readFileSync(absolute).equals(before)) overwrite(absolute, before);
    });
    overwrite(absolute, after);
  }

  return {
    path,
    stage(journal) {
      if (realPath(absolute) !== absolute)
        throw new FileError(`${path} now leads somewhere else. Look at it again.`, "stale");
      makeParents(absolute, journal);
      stats = lstatSync(absolute, { throwIfNoEntry: false });
      if (stats) assertNotReadOnly(path, absolute, stats);
      const staged = draftLike(absolute, after, stats);
      if (staged) journal.onFailure(() => rmSync(staged, { force: true }));
      draft = staged;
    },
    isCurrent() {
      const now = lstatSync(absolute, { throwIfNoEntry: false });
      if (!before || !now) return !before && !now;
      return now.isFile() && now.size === stats?.size && readFileSync(absolute).equals(before);
    },
    commit(journal) {
      if (!draft) return commitInPlace(journal);
      // Two new names in one patch can be the same file, where case does not count.
      if (!before && lstatSync(absolute, { throwIfNoEntry: false }))
        throw new FileError(`${path} already exists.`, "stale");
      try {
        renamePatiently(draft, absolute);
      } catch (error) {
        if (!before || !isIrreplaceable(error)) throw error;
        rmSync(draft);
        return commitInPlace(journal);
      }
      journal.onFailure(() =>
        before ? renamePatiently(writeDraft(dirname(absolute), before, stats), absolute) : rmSync(absolute),
      );
    },
  };
}
