import { isAbsolute } from "node:path";
import { type Blame, blameUnwatched, foundNotMade } from "./blame.ts";
import { Coverage } from "./coverage.ts";
import type { UndoLimits } from "./extent.ts";
import type { Ground } from "./folders.ts";
import type { Owner } from "./ledger-store.ts";
import { statsAt } from "./places.ts";
import { type Difference, Scan, type ScanOptions } from "./scan.ts";
import { volumeOf } from "./volumes.ts";
import { WatchedTree } from "./watched-tree.ts";
import type { WatchQueue } from "./watcher.ts";

export interface RecorderOptions extends Ground {
  readonly limits: UndoLimits;
  /** Without one, every file is looked at before and after each command. */
  readonly queue: WatchQueue | undefined;
  /** Aborts when the runtime closes. */
  readonly closing: AbortSignal;
  onRecorded(owner: Owner, paths: string[], uncertain: boolean): void;
}

interface Look {
  readonly paths: readonly string[];
  /** `touched` trusts the watcher where it can; `all` does not. */
  readonly workspace?: "touched" | "all" | undefined;
  /** Whether to look below `paths`. Left out: where the look at the workspace would not save what is there. */
  readonly deep?: boolean | undefined;
  /** When the owner's changes began, so that what is older is not taken for its work. */
  readonly since?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

type Recorded = Difference & { id: number; owner: Owner; uncertain: boolean };
type Scanning = Omit<ScanOptions, "watches" | "onUnsaved">;

/** Keeps a workspace's baseline in line with the disk, and writes down whose each difference is. */
export class Recorder {
  readonly coverage: Coverage;
  readonly #options: RecorderOptions;
  readonly #watcher: WatchedTree;
  /** The baseline and the folder that the watcher's knowledge is about. */
  #subject = "";

  constructor(options: RecorderOptions) {
    const { isShare, isWatchable } = volumeOf(options.root);
    this.#options = options;
    this.coverage = new Coverage({ ...options, signal: options.closing }, isShare);
    this.#watcher = new WatchedTree(options.root, isWatchable ? options.queue : undefined);
  }

  get isWatching(): boolean {
    return this.#watcher.isWatching;
  }

  blameJobs(): Blame {
    return blameUnwatched(this.#options.store.spans().filter(({ kind }) => kind === "job"));
  }

  /** Needs the lock. Gives those at or below `paths` whose contents could not be saved. */
  async look({ paths, workspace, deep, since, signal }: Look, blame: Blame): Promise<string[]> {
    const { store, limits } = this.#options;
    const recorded: Recorded[] = [];
    const unsaved: string[] = [];
    const reported = await this.#watcher.peek();
    const scanning: Scanning = {
      maxFileBytes: limits.maxFileBytes,
      maxBytes: limits.maxTotalBytes,
      watcher: this.#watcher,
      signal,
      onDifference(difference) {
        const { path, before, after } = difference;
        const blamed = blame(difference, reported.has(path));
        if (!blamed) return undefined;
        const { chatId, turnId } = blamed.owner;
        const change = { chatId, turnId, path, before, after, uncertain: blamed.uncertain, undoId: null };
        return () => void recorded.push({ ...difference, ...blamed, id: store.addChange(change) });
      },
    };
    const isAllSaved = workspace && !this.coverage.known?.has("too-large");
    try {
      for (const [isDeep, some] of Map.groupBy(paths, (path) => deep ?? (!isAllSaved || isAbsolute(path)))) {
        const scan = new Scan(this.#options, {
          ...scanning,
          watches: "nothing",
          onUnsaved: (path) => unsaved.push(path),
        });
        await scan.look(some, { deep: isDeep, reread: true });
      }
      if (workspace) await this.#lookAtWorkspace(scanning, workspace === "all");
      return unsaved;
    } finally {
      this.#conclude(recorded, since);
    }
  }

  close(): void {
    this.#watcher.close();
  }

  #conclude(recorded: Recorded[], since: number | undefined): void {
    const { store, onRecorded } = this.#options;
    const older = since === undefined ? [] : foundNotMade(recorded, since);
    for (const change of older) change.uncertain = true;
    if (older.length) store.transaction(() => older.forEach(({ id }) => void store.markUncertain(id)));
    for (const [owner, own] of Map.groupBy(recorded, (change) => change.owner)) {
      const paths = own.map(({ path }) => path);
      onRecorded(
        owner,
        paths,
        own.some(({ uncertain }) => uncertain),
      );
    }
  }

  async #lookAtWorkspace(scanning: Scanning, distrusts: boolean): Promise<void> {
    const { root, store } = this.#options;
    const stats = statsAt(root);
    // A folder that is removed and made again often gets its old inode back, and nothing watches the new one.
    const subject = `${store.generation()} ${stats?.ino} ${stats?.birthtimeMs || stats?.ctimeMs}`;
    if (subject !== this.#subject) this.#watcher.forget();
    this.#subject = subject;

    const { touched, isComplete } = await this.#watcher.take();
    const linked = this.#watcher.takeLinked();
    const options: ScanOptions = {
      ...scanning,
      // In a folder too large to copy, names and sizes still show what changed, and a move can still be undone.
      maxBytes: this.coverage.known?.has("too-large") ? 0 : scanning.maxBytes,
      watches: "all",
      onUnsaved: (path, why) => this.coverage.add(why, path),
    };
    try {
      await new Scan(this.#options, options).look(touched, { deep: isComplete, reread: true });
      const rest = new Scan(this.#options, { ...options, watches: isComplete ? "links" : "all" });
      await rest.look(isComplete && !distrusts ? linked : [""], { deep: true, reread: false });
    } catch (error) {
      for (const path of touched) this.#watcher.touch(path);
      for (const path of linked) this.#watcher.addLinked(path);
      if (!isComplete) this.#watcher.forget();
      throw error;
    }
  }
}
