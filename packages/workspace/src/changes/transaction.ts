import { mkdirSync, rmdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf } from "@tiller/protocol";
import { FileError, reworded } from "../file-error.ts";

/** What a change leaves to be done once the fate of all of them is known. */
export interface Journal {
  /** Runs, latest first, if any change fails. */
  onFailure(undo: () => void): void;
  /** Runs when all are made. For what cannot be taken back. */
  onSuccess(finish: () => Promise<void>): void;
}

export interface Change {
  /** For messages. */
  readonly path: string;
  /** Does the slow work, and touches nothing that exists. */
  stage?(journal: Journal): void;
  /** Whether the disk is as it was when the change was planned. */
  isCurrent(): boolean;
  commit(journal: Journal): void | Promise<void>;
}

/** Creates the folders above a path, and removes them again on failure. */
export function makeParents(path: string, journal: Journal): void {
  const folder = dirname(path);
  if (folder === path || statSync(folder, { throwIfNoEntry: false })) return;
  makeParents(folder, journal);
  mkdirSync(folder);
  journal.onFailure(() => rmdirSync(folder));
}

function rollBack(undos: (() => void)[]): string {
  const problems: string[] = [];
  for (const undo of undos.reverse()) {
    try {
      undo();
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  return problems.length ? `Not everything could be put back: ${problems.join("; ")}` : "Nothing was changed.";
}

/** Makes all of the changes, or none. */
export async function transact(changes: readonly Change[]): Promise<void> {
  const undos: (() => void)[] = [];
  const finishes: (() => Promise<void>)[] = [];
  const journal: Journal = { onFailure: (undo) => undos.push(undo), onSuccess: (finish) => finishes.push(finish) };
  let change: Change | undefined;
  try {
    for (change of changes) change.stage?.(journal);
    for (change of changes) {
      if (!change.isCurrent()) throw new FileError(`${change.path} has just changed. Look at it again.`, "stale");
    }
    for (change of changes) {
      // Waiting only when needed leaves no gap for another chat between the check and the commit.
      const pending = change.commit(journal);
      if (pending) await pending;
    }
  } catch (error) {
    throw reworded(error, change?.path ?? "", (message) => `${message} ${rollBack(undos)}`);
  }
  const failed = (await Promise.allSettled(finishes.map((finish) => finish()))).find(
    (result) => result.status === "rejected",
  );
  if (failed) throw failed.reason;
}
