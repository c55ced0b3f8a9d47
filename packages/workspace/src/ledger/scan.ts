import { readlinkSync, type Stats } from "node:fs";
import { isAbsolute, parse } from "node:path";
import { Batch } from "./batch.ts";
import { capture } from "./capture.ts";
import {
  type Entry,
  type FileEntry,
  fileEntry,
  isSameThing,
  opaqueEntry,
  ownership,
  type State,
  sameState,
} from "./entry.ts";
import { type Ground, isLeftOut, mayBeMisspelt, namesIn } from "./folders.ts";
import type { BaselineRow } from "./ledger-store.ts";
import { Pace } from "./pace.ts";
import { absoluteOf, ancestorsOf, childOf, exactStatsAt, statsAt } from "./places.ts";
import { stampOf, tickAround } from "./stamps.ts";
import { isPlaceholder } from "./volumes.ts";
import type { WatchedTree } from "./watched-tree.ts";

export interface Difference {
  readonly path: string;
  readonly before: State;
  readonly after: State;
  /** Of what is there now. */
  readonly stats: Stats | undefined;
  /** Its folder could not be read for a while, so it may have changed at any time in that while. */
  readonly wasHidden: boolean;
}

export interface ScanOptions {
  /** A larger file is noted, and its contents are not saved. */
  readonly maxFileBytes: number;
  /** How much this scan may save. */
  readonly maxBytes: number;
  readonly watcher: WatchedTree;
  /** What it hands to the watcher: the folders that it lists and the files with several names, or less. */
  readonly watches: "all" | "links" | "nothing";
  readonly signal: AbortSignal | undefined;
  /** What it gives runs inside the transaction that brings the baseline up to date, so the two cannot disagree. */
  onDifference(difference: Difference): (() => void) | undefined;
  onUnsaved(path: string, why: NonNullable<FileEntry["unsaved"]>): void;
}

/** A folder's stamp says only whether all of it could be read. */
const READ_WHOLE = "whole";
/** Ends the stamp of a file whose contents are not saved, so that it is looked at again once there is room. */
const OWED = " owed";

type Found = Stats | undefined | "unknown";

function find(absolute: string, read: typeof statsAt): Found {
  try {
    return read(absolute);
  } catch {
    return "unknown";
  }
}

function readLink(absolute: string): Entry | undefined {
  try {
    return { kind: "link", target: readlinkSync(absolute) };
  } catch {
    return undefined;
  }
}

/** One pass that brings the baseline into line with the disk, saving contents as it goes. It needs the lock. */
export class Scan {
  readonly #ground: Ground;
  readonly #options: ScanOptions;
  readonly #pace: Pace;
  #bytesLeft: number;
  /** Folders that could not be read before: `new` if they never could, so that what is in them is no news. */
  readonly #opened = new Map<string, "new" | "again">();
  readonly #batch: Batch;

  constructor(ground: Ground, options: ScanOptions) {
    this.#ground = ground;
    this.#options = options;
    this.#pace = new Pace(options.signal);
    this.#bytesLeft = options.maxBytes;
    this.#batch = new Batch(ground.store);
  }

  /** Looks at these paths and, if `deep`, all below them. With `reread`, their own stamps are not believed. */
  async look(paths: Iterable<string>, how: { deep: boolean; reread: boolean }): Promise<void> {
    const folders = new Map<string, Found>([["", find(this.#ground.root, statsAt)]]);
    for (const path of new Set(paths)) {
      if (this.#batch.isFull) await this.#batch.write(this.#pace);
      if (this.#pace.isDue) await this.#pace.rest();
      let parent = isAbsolute(path) ? find(parse(path).root, statsAt) : folders.get("");
      for (const above of ancestorsOf(path)) {
        if (!folders.has(above)) folders.set(above, await this.#visit(above, parent, { deep: false, reread: false }));
        parent = folders.get(above);
        if (parent === "unknown" || !parent?.isDirectory()) break;
      }
      await this.#visit(path, parent, how);
    }
    await this.#batch.write(this.#pace);
  }

  async #visit(path: string, parent: Found, how: { deep: boolean; reread: boolean }): Promise<Found> {
    const absolute = absoluteOf(this.#ground.root, path);
    if (parent === "unknown" || this.#ground.closed.has(absolute)) return "unknown";
    // Through a link, a path would be another path's file.
    const stats = parent?.isDirectory() ? find(absolute, path ? exactStatsAt : statsAt) : undefined;
    if (stats === "unknown" || (!stats && parent?.isDirectory() && mayBeMisspelt(path))) return "unknown";
    if (stats?.isDirectory()) await this.#visitFolder(path, stats, parent, how.deep);
    else if (!path) for (const name of this.#ground.store.stampsIn("").keys()) this.#set(name, undefined, undefined);
    else if (!stats) this.#set(path, undefined, undefined);
    else if (how.reread || !this.#holds(this.#batch.row(path)?.stamp, stats))
      await this.#visitLeaf(path, absolute, stats);
    else this.#noteLinks(path, stats);
    return stats;
  }

  #holds(known: string | null | undefined, stats: Stats): boolean {
    const stamp = stampOf(stats);
    return known === stamp || (this.#options.maxBytes === 0 && known === stamp + OWED);
  }

  #noteLinks(path: string, { nlink }: Stats): void {
    if (nlink > 1 && this.#options.watches !== "nothing") this.#options.watcher.addLinked(path);
  }

  async #visitFolder(path: string, stats: Stats, parent: Stats | undefined, deep: boolean): Promise<void> {
    const { watcher, watches } = this.#options;
    const known = path ? this.#batch.row(path) : undefined;
    const opaque = opaqueEntry(stats);
    if (isLeftOut(path, stats, parent)) return this.#set(path, { entry: opaque, stamp: READ_WHOLE }, stats);

    const absolute = absoluteOf(this.#ground.root, path);
    const wasFolder = known?.entry.kind === "folder";
    const wasOpaque = isSameThing(known?.entry ?? null, opaque);
    if (wasOpaque || (wasFolder && known.stamp === null)) this.#opened.set(path, wasOpaque ? "new" : "again");
    const entry: Entry = { kind: "folder", ...ownership(stats) };
    if (!deep)
      return wasOpaque ? undefined : this.#set(path, { entry, stamp: wasFolder ? known.stamp : READ_WHOLE }, stats);

    // Watched first, so that nothing falls between the list and the watch.
    if (watches === "all") watcher.add(path);
    const names = namesIn(absolute);
    // A folder that has only become unreadable keeps its rows, and its permissions can be put back.
    if (!names) this.#set(path, { entry: wasFolder ? entry : opaque, stamp: null }, stats);
    if (!names) return this.#options.onUnsaved(path, "unreadable");
    this.#setOver(known, path, { entry, stamp: READ_WHOLE }, stats);
    if (await this.#visitNames(path, absolute, stats, names)) return;
    this.#set(path, { entry, stamp: null }, stats);
    this.#options.onUnsaved(path, "unreadable");
  }

  /** False if some of them could not be looked at. */
  async #visitNames(folder: string, absoluteFolder: string, folderStats: Stats, names: string[]): Promise<boolean> {
    const { store, closed } = this.#ground;
    const stamps = store.stampsIn(folder);
    const [prefix, absolutePrefix] = [folder, absoluteFolder].map((path) => childOf(path, "x").slice(0, -1));
    let isWhole = true;
    for (const name of names) {
      if (this.#batch.isFull) await this.#batch.write(this.#pace);
      if (this.#pace.isDue) await this.#pace.rest();
      const [path, absolute, stamp] = [prefix + name, absolutePrefix + name, stamps.get(name)];
      stamps.delete(name);
      if (closed.has(absolute)) continue;
      const stats = find(absolute, statsAt);
      if (stats === "unknown") isWhole = false;
      else if (!stats) this.#set(path, mayBeMisspelt(name) ? this.#unnameable(path) : undefined, undefined);
      else if (stats.isDirectory()) await this.#visitFolder(path, stats, folderStats, true);
      else if (!this.#holds(stamp, stats)) await this.#visitLeaf(path, absolute, stats);
      else this.#noteLinks(path, stats);
    }
    // These are not asked for: on a disk that ignores case, the old spelling of a renamed file would still be found.
    for (const name of stamps.keys()) this.#set(prefix + name, undefined, undefined);
    return isWhole;
  }

  /** All that can be known of it is that it is there. */
  #unnameable(path: string): BaselineRow {
    this.#options.onUnsaved(path, "unreadable");
    const unknown = { mode: 0, uid: 0, gid: 0, size: 0, mtimeMs: 0 };
    return { entry: { kind: "file", ...unknown, identity: `name:${path}`, unsaved: "unreadable" }, stamp: null };
  }

  async #visitLeaf(path: string, absolute: string, stats: Stats): Promise<void> {
    const isSettled = Date.now() - stats.ctimeMs > tickAround(stats.ctimeMs);
    const known = this.#batch.row(path);
    let entry: Entry = opaqueEntry(stats);
    if (stats.isFile()) entry = await this.#save(absolute, stats, known?.entry);
    else if (stats.isSymbolicLink()) entry = readLink(absolute) ?? entry;
    const unsaved = entry.kind === "file" ? entry.unsaved : undefined;
    if (unsaved) this.#options.onUnsaved(path, unsaved);
    this.#noteLinks(path, stats);
    this.#setOver(known, path, { entry, stamp: isSettled ? stampOf(stats) + (unsaved ? OWED : "") : null }, stats);
  }

  async #save(absolute: string, stats: Stats, known: Entry | undefined): Promise<FileEntry> {
    const entry = fileEntry(stats);
    const { contents } = this.#ground.store;
    // What was saved once stays saved, however little room this scan has for new files.
    const wasSaved = known?.kind === "file" && known.hash !== undefined;
    if (isPlaceholder(absolute, stats, process.platform)) return { ...entry, unsaved: "placeholder" };
    if (stats.size > this.#options.maxFileBytes) return { ...entry, unsaved: "big-file" };
    if (!wasSaved && stats.size > Math.max(0, this.#bytesLeft)) return { ...entry, unsaved: "too-large" };
    this.#bytesLeft -= stats.size;
    const captured = await capture(absolute, contents);
    if (!captured) return { ...entry, unsaved: "unreadable" };
    const { hash, bytes } = captured;
    if (bytes) this.#batch.put(hash, bytes);
    return { ...entry, size: bytes?.length ?? entry.size, hash };
  }

  #set(path: string, row: BaselineRow | undefined, stats: Stats | undefined): void {
    this.#setOver(this.#batch.row(path), path, row, stats);
  }

  #setOver(known: BaselineRow | undefined, path: string, row: BaselineRow | undefined, stats: Stats | undefined): void {
    // The root has no row: one would pass for a child of the root, and take every other with it when it went.
    if (path === "") return;
    const wasFolder = known?.entry.kind === "folder" || known?.entry.kind === "opaque";
    if (wasFolder && !stats?.isDirectory()) {
      this.#batch.writeAtOnce();
      const below = this.#ground.store.rowsBelow(path);
      for (const [inner, { entry, stamp }] of [[path, known] as const, ...below])
        if (entry.kind === "folder" && stamp === null) this.#opened.set(inner, "again");
      for (const [inner, innerRow] of below) this.#replace(inner, innerRow, undefined, undefined);
    }
    this.#replace(path, known, row, stats);
  }

  #replace(path: string, known: BaselineRow | undefined, row: BaselineRow | undefined, stats: Stats | undefined): void {
    const [before, after] = [known?.entry ?? null, row?.entry ?? null];
    const isSame = sameState(before, after);
    if (before?.kind === "folder" && after?.kind !== "folder") this.#options.watcher.remove(path);
    const opened = this.#opened.size && !isSame ? ancestorsOf(path).map((above) => this.#opened.get(above)) : [];
    if (!isSame && !opened.includes("new")) {
      const wasHidden = opened.includes("again");
      this.#batch.setRow(path, row, this.#options.onDifference({ path, before, after, stats, wasHidden }));
    } else if (!isSame || JSON.stringify(known) !== JSON.stringify(row)) this.#batch.setRow(path, row);
  }
}
