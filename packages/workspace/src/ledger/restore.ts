import { hash, randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, readdirSync, rmdirSync, symlinkSync, unlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, messageOf } from "@tiller/protocol";
import { renamePatiently } from "../atomic-write.ts";
import { isIrreplaceable } from "../changes/irreplaceable.ts";
import { type FileEntry, keepsContents, type State, sameState } from "./entry.ts";
import type { Contents, Journal, Step } from "./ledger-store.ts";
import { flush, giveTo, holds, isHalfWritten, mustWriteInPlace, writeInPlace, writeSpare } from "./on-disk.ts";
import { Pace } from "./pace.ts";
import { absoluteOf, ancestorsOf, statsAt } from "./places.ts";

const CHANGED_MEANWHILE = "It changed while the undo was running.";
/** Waiting for the disk once for many files is several times faster than once for each. */
const FLUSHED_TOGETHER = 100;

const isLeaf = (state: State): boolean => state !== null && state.kind !== "folder";
const isFolder = (state: State): boolean => state?.kind === "folder";

function reasonOf(error: unknown): string {
  return codeOf(error) ? `It could not be changed (${codeOf(error)}).` : messageOf(error);
}

/**
 * Takes a journal's steps. Each looks at the disk before it acts, so running it again after a crash
 * finishes the job, and a file that the user has touched meanwhile is left alone.
 */
export class Restore {
  /** By path: why its step was not taken. */
  readonly failures: Map<string, string> = new Map();
  readonly #root: string;
  readonly #journal: Journal;
  readonly #contents: Contents;
  readonly #pace = new Pace();
  /** By path, parents first. */
  readonly #steps: Map<string, Step>;
  /** The paths whose contents are renamed to another. */
  readonly #sources: Set<string | undefined>;

  constructor(root: string, journal: Journal, contents: Contents) {
    this.#root = root;
    this.#journal = journal;
    this.#contents = contents;
    const steps = journal.steps
      .filter(({ from, to }) => isFolder(from) || !sameState(from, to))
      .sort((a, b) => a.path.length - b.path.length);
    this.#steps = new Map(steps.map((step) => [step.path, step]));
    this.#sources = new Set(steps.map(({ source }) => source));
  }

  async run(): Promise<this> {
    const steps = [...this.#steps.values()];
    const folders = steps.filter(({ from }) => isFolder(from));
    const renames = steps.filter(({ source }) => source !== undefined);
    const inTheWay = steps.filter(({ path, from, to }) => isLeaf(from) && !isLeaf(to) && !this.#sources.has(path));
    const oldFolders = folders.filter(({ to }) => !isFolder(to)).reverse();
    const newFolders = steps.filter(({ from, to }) => isFolder(to) && !isFolder(from));
    const written = steps.filter(({ to, source }) => isLeaf(to) && source === undefined);

    await this.#each(folders, this.#openFolder);
    // What is being renamed steps aside first, so that two files can swap names, or a file and a folder.
    await this.#each(renames, this.#stepAside);
    await this.#each(inTheWay, this.#removeLeaf);
    await this.#each(oldFolders, this.#removeFolder);
    await this.#each(newFolders, this.#makeFolder);
    await this.#putLeaves(renames);
    await this.#each(renames, this.#finishRename, { evenFailed: true });
    await this.#putLeaves(written);
    await this.#each(steps.toReversed(), this.#closeFolder, { evenFailed: true });
    return this;
  }

  async #each(
    steps: readonly Step[],
    act: (step: Step, absolute: string) => void,
    { evenFailed = false } = {},
  ): Promise<void> {
    for (const step of steps) {
      if (this.failures.has(step.path) && !evenFailed) continue;
      if (this.#pace.isDue) await this.#pace.rest();
      try {
        act.call(this, step, absoluteOf(this.#root, step.path));
      } catch (error) {
        this.failures.set(step.path, reasonOf(error));
      }
    }
  }

  #isBehindLink(path: string): boolean {
    return ancestorsOf(path).some((folder) => statsAt(absoluteOf(this.#root, folder))?.isSymbolicLink());
  }

  /** What a link leads to is not ours, so behind one there is as good as nothing. */
  #holds(path: string, state: State): boolean {
    return this.#isBehindLink(path) ? state === null : holds(absoluteOf(this.#root, path), state);
  }

  #assertReachable(path: string): void {
    if (this.#isBehindLink(path)) throw new Error("A folder above it has been replaced by a link.");
  }

  /** The same name in a second run, so that nothing is left behind. */
  #temporaryName(step: Step): string {
    return `.tiller-${hash("sha256", this.#journal.id + step.path).slice(0, 12)}`;
  }

  #sparePath(step: Step): string {
    return join(dirname(absoluteOf(this.#root, step.path)), `${this.#temporaryName(step)}.tmp`);
  }

  /** In the nearest folder that is above both ends, which no step can remove. */
  #asidePath(step: Step): string {
    const aboveHome = ancestorsOf(step.path);
    const shared = ancestorsOf(step.source ?? "").findLast((folder) => aboveHome.includes(folder));
    return join(absoluteOf(this.#root, shared ?? ""), `${this.#temporaryName(step)}.moving`);
  }

  #openFolder({ path, from }: Step, absolute: string): void {
    if (from?.kind === "folder" && (from.mode & 0o700) !== 0o700 && this.#holds(path, from))
      chmodSync(absolute, from.mode | 0o700);
  }

  #closeFolder({ path, from, to }: Step, absolute: string): void {
    // A folder that had to stay is closed again too.
    const folder = isFolder(to) && !this.failures.has(path) ? to : from;
    if (folder?.kind === "folder" && this.#holds(path, folder)) giveTo(absolute, folder);
  }

  #stepAside(step: Step): void {
    const source = this.#steps.get(step.source ?? "");
    const aside = this.#asidePath(step);
    if (!source || statsAt(aside) || !this.#holds(source.path, source.from)) return;
    // After a crash, another file with the same contents may have arrived there.
    if (this.#holds(step.path, step.to)) return;
    try {
      renamePatiently(absoluteOf(this.#root, source.path), aside);
    } catch (error) {
      // Across two disks it is written from its saved contents instead, and only then removed.
      if (codeOf(error) !== "EXDEV") throw error;
    }
  }

  #finishRename(step: Step): void {
    const source = this.#steps.get(step.source ?? "");
    if (!source) return;
    const [aside, away] = [this.#asidePath(step), absoluteOf(this.#root, source.path)];
    if (!this.failures.has(step.path)) {
      if (source.to === null && this.#holds(source.path, source.from)) unlinkSync(away);
      return;
    }
    this.failures.set(source.path, `It could not be moved back to ${step.path}.`);
    if (!statsAt(aside)) return;
    if (!this.#isBehindLink(source.path) && this.#makeRoomFor(away)) renamePatiently(aside, away);
    else {
      // Both of its places have been taken, and under a hidden name it would be as good as lost.
      const name = `recovered-${randomUUID().slice(0, 8)}-${basename(away)}`;
      renamePatiently(aside, join(dirname(aside), name));
      this.failures.set(source.path, `It could not be moved back to ${step.path}, and is now called ${name}.`);
    }
  }

  #makeRoomFor(absolute: string): boolean {
    try {
      mkdirSync(dirname(absolute), { recursive: true });
      return !statsAt(absolute);
    } catch {
      return false;
    }
  }

  #removeLeaf({ path, from, to }: Step, absolute: string): void {
    if (this.#holds(path, null) || this.#holds(path, to)) return;
    if (!holds(absolute, from)) throw new Error(CHANGED_MEANWHILE);
    unlinkSync(absolute);
  }

  #removeFolder({ path, from, to }: Step, absolute: string): void {
    if (!this.#holds(path, from)) return;
    // If the user has put something into it, it stays.
    if (!readdirSync(absolute).length) rmdirSync(absolute);
    else if (to) throw new Error("The folder there now holds other files.");
  }

  #makeFolder({ path, to }: Step, absolute: string): void {
    this.#assertReachable(path);
    if (holds(absolute, null)) mkdirSync(absolute, { recursive: true });
    else if (!holds(absolute, to)) throw new Error(CHANGED_MEANWHILE);
  }

  async #putLeaves(steps: readonly Step[]): Promise<void> {
    for (let start = 0; start < steps.length; start += FLUSHED_TOGETHER) {
      const batch = steps.slice(start, start + FLUSHED_TOGETHER);
      await this.#each(batch, this.#removeSpare);
      await this.#each(batch, this.#prepareSpare);
      await Promise.all(batch.map((step) => this.#flushSpare(step)));
      await this.#each(batch, this.#putLeaf);
      await this.#each(batch, this.#removeSpare, { evenFailed: true });
    }
  }

  #removeSpare(step: Step): void {
    const spare = this.#sparePath(step);
    if (statsAt(spare) && !this.#isBehindLink(step.path)) unlinkSync(spare);
  }

  #prepareSpare(step: Step, absolute: string): void {
    const { path, to, source } = step;
    this.#assertReachable(path);
    if (holds(absolute, to) || (source !== undefined && statsAt(this.#asidePath(step)))) return;
    if (source !== undefined && !this.#holds(source, to)) throw new Error(CHANGED_MEANWHILE);
    const present = statsAt(absolute);
    if (to?.kind === "file" && present?.isFile() && mustWriteInPlace(absolute, present, to)) return;
    if (!present && !this.#isAsPlanned(step, absolute)) throw new Error(CHANGED_MEANWHILE);

    mkdirSync(dirname(absolute), { recursive: true });
    // A file that comes back keeps its date. An edited one gets today's, so that build tools notice.
    if (to?.kind === "file") writeSpare(this.#sparePath(step), to, this.#contents, { keepsDate: !present });
    else if (to?.kind === "link") symlinkSync(to.target, this.#sparePath(step));
    else throw new Error("It cannot be moved to another disk.");
  }

  async #flushSpare(step: Step): Promise<void> {
    const spare = this.#sparePath(step);
    try {
      if (!this.failures.has(step.path) && statsAt(spare)?.isFile()) await flush(spare);
    } catch (error) {
      this.failures.set(step.path, reasonOf(error));
    }
  }

  #isAsPlanned({ path, from }: Step, absolute: string): boolean {
    const wasCleared = !isLeaf(from) || this.#sources.has(path);
    return holds(absolute, null) ? wasCleared : isLeaf(from) && holds(absolute, from);
  }

  #putLeaf(step: Step, absolute: string): void {
    const { path, from, to, source } = step;
    this.#assertReachable(path);
    const ready = [this.#sparePath(step), ...(source === undefined ? [] : [this.#asidePath(step)])].find(statsAt);
    if (ready) {
      if (to?.kind === "file") giveTo(ready, to);
      // Checked last, so that there is next to no time for an edit to slip in.
      if (!this.#isAsPlanned(step, absolute)) throw new Error(CHANGED_MEANWHILE);
      mkdirSync(dirname(absolute), { recursive: true });
      try {
        renamePatiently(ready, absolute);
      } catch (error) {
        const isPlainFile = to?.kind === "file" && source === undefined && statsAt(absolute)?.nlink === 1;
        if (!isPlainFile || !isIrreplaceable(error)) throw error;
        this.#overwrite(step, absolute, to);
        giveTo(absolute, to);
      }
    } else if (to?.kind === "file") {
      if (!holds(absolute, to)) this.#overwrite(step, absolute, to);
      giveTo(absolute, from?.kind === "file" && keepsContents(from, to) ? { ...from, mode: to.mode } : to);
    }
  }

  #overwrite(step: Step, absolute: string, to: FileEntry): void {
    const present = statsAt(absolute);
    const isOurs =
      present?.isFile() && (this.#isAsPlanned(step, absolute) || isHalfWritten(absolute, present, to, this.#contents));
    if (!present || !isOurs) throw new Error(CHANGED_MEANWHILE);
    writeInPlace(absolute, present, to, this.#contents);
  }
}
