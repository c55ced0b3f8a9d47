import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  openSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { codeOf } from "@tiller/protocol";
import { renamePatiently, writeDraft } from "../atomic-write.ts";
import { realPath } from "../boundary/paths.ts";
import { FileError } from "../file-error.ts";
import { openFile } from "../open-file.ts";
import { isIrreplaceable } from "./irreplaceable.ts";
import { type Change, type Journal, makeParents } from "./transaction.ts";

const COMPARED_BYTES = 1024 * 1024;

export function sizeOf(pieces: readonly Buffer[]): number {
  return pieces.reduce((sum, { length }) => sum + length, 0);
}

/** A rename could replace a read-only file, so its mark has to be checked by hand. */
export function assertNotReadOnly(path: string, absolute: string, stats: Stats): void {
  if (!(stats.mode & 0o222))
    throw new FileError(`${path} is read-only. Ask the user before making it writable.`, "blocked");
  accessSync(absolute, constants.W_OK);
}

/** Reads a part at a time, so that a large file is not held twice. */
function holdsBytes(path: string, absolute: string, bytes: Buffer): boolean {
  using file = openFile(path, absolute, Number.POSITIVE_INFINITY);
  const buffer = Buffer.allocUnsafe(Math.min(bytes.length + 1, COMPARED_BYTES));
  for (let at = 0; at <= bytes.length; at += buffer.length) {
    if (!file.read(buffer, at).equals(bytes.subarray(at, at + buffer.length))) return false;
  }
  return true;
}

function overwrite(absolute: string, pieces: readonly Buffer[]): void {
  const file = openSync(absolute, "r+");
  try {
    for (const piece of pieces) writeFileSync(file, piece);
    ftruncateSync(file, sizeOf(pieces));
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Undefined where a new file could not be the old one's equal: it has hard links, or an owner that we cannot give. */
function draftLike(absolute: string, pieces: readonly Buffer[], stats: Stats | undefined): string | undefined {
  if (stats && stats.nlink > 1) return undefined;
  try {
    return writeDraft(dirname(absolute), pieces, stats);
  } catch (error) {
    if (stats && ["EPERM", "EACCES", "EINVAL", "EROFS"].includes(codeOf(error) ?? "")) return undefined;
    throw error;
  }
}

export function writeChange(
  path: string,
  absolute: string,
  before: Buffer | undefined,
  after: readonly Buffer[],
): Change {
  let stats: Stats | undefined;
  let draft: string | undefined;

  function commitInPlace(journal: Journal): void {
    journal.onFailure(() => {
      if (before && !holdsBytes(path, absolute, before)) overwrite(absolute, [before]);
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
      return now.isFile() && now.size === stats?.size && holdsBytes(path, absolute, before);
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
        before ? renamePatiently(writeDraft(dirname(absolute), [before], stats), absolute) : rmSync(absolute),
      );
    },
  };
}
