import { lstatSync, readdirSync, rmSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { codeOf } from "@tiller/protocol";
import { renamePatiently, temporaryPath } from "../atomic-write.ts";
import { realPath } from "../boundary/paths.ts";
import { FileError } from "../file-error.ts";
import { isUnchanged, remove } from "./remove.ts";
import { type Change, type Journal, makeParents } from "./transaction.ts";
import { assertOneDisk, stampOf, treeAt } from "./tree.ts";

export function differsOnlyInCase(one: string, other: string): boolean {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}

/** Where case does not count, the source itself answers to its new spelling, and that is no obstacle. */
export function isTaken(from: string, to: string): boolean {
  if (!lstatSync(to, { throwIfNoEntry: false })) return false;
  const isRespelling = dirname(from) === dirname(to) && differsOnlyInCase(from, to);
  return !isRespelling || readdirSync(dirname(to)).includes(basename(to));
}

export function moveChange(names: { from: string; to: string }, from: string, to: string, stamp: string): Change {
  function assertFree(): void {
    if (isTaken(from, to)) throw new FileError(`${names.to} already exists.`, "stale");
  }

  async function copyAcross(journal: Journal): Promise<void> {
    const entries = treeAt(from);
    assertOneDisk(names.from, entries);
    const copy = temporaryPath(dirname(to));
    journal.onFailure(() => rmSync(copy, { recursive: true, force: true }));
    await cp(from, copy, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    if (!isUnchanged(from, stampOf(entries)))
      throw new FileError(`${names.from} changed while it was being copied.`, "stale");
    assertFree();
    renamePatiently(copy, to);
    journal.onFailure(() => renamePatiently(to, copy));
    remove(names.from, from, journal);
  }

  return {
    path: names.from,
    isCurrent: () => isUnchanged(from, stamp) && realPath(dirname(to)) === dirname(to),
    commit(journal) {
      makeParents(to, journal);
      assertFree();
      try {
        renamePatiently(from, to);
      } catch (error) {
        if (codeOf(error) === "EXDEV") return copyAcross(journal);
        throw error;
      }
      journal.onFailure(() => renamePatiently(to, from));
      return undefined;
    },
  };
}
