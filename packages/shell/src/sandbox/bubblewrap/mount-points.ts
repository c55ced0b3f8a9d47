import {
  closeSync,
  constants,
  mkdirSync,
  openSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  type Stats,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join, relative } from "node:path";
import { entryAt, trace } from "../real-paths.ts";
import type { Mount } from "./mount-table.ts";

const OPEN_FOLDER = constants.O_RDONLY | constants.O_DIRECTORY | constants.O_NOFOLLOW;

/** Visits each step down to `names`. It goes by open folders, so no link that a running job makes can lead it out. */
function walk(root: string, names: readonly string[], visit: (entry: string, depth: number) => void): void {
  let folder = openSync(root, OPEN_FOLDER);
  try {
    for (const [depth, name] of names.entries()) {
      const entry = `/proc/self/fd/${folder}/${name}`;
      visit(entry, depth);
      if (depth === names.length - 1) return;
      const next = openSync(entry, OPEN_FOLDER);
      closeSync(folder);
      folder = next;
    }
  } finally {
    closeSync(folder);
  }
}

type Shape = Pick<Mount, "kind" | "source" | "isFolder">;
const FOLDER: Shape = { kind: "private", source: "", isFolder: true };

function fits(entry: string, stats: Stats, { kind, source, isFolder }: Shape): boolean {
  if (kind === "link") return stats.isSymbolicLink() && readlinkSync(entry) === source;
  return isFolder ? stats.isDirectory() : stats.isFile();
}

/** Returns whether it had to be made. */
function ensure(entry: string, shape: Shape): boolean {
  const stats = entryAt(entry);
  if (stats && fits(entry, stats, shape)) return false;
  if (stats) renameSync(entry, `${entry}.moved-${Date.now()}`);
  if (shape.kind === "link") symlinkSync(shape.source, entry);
  else if (shape.isFolder) mkdirSync(entry);
  else writeFileSync(entry, "", { flag: "wx" });
  return true;
}

/** The places in a session's own folders on which things are mounted. Commands can write there, and leave links. */
export class MountPoints {
  #lent: { root: string; names: string[] }[] = [];

  prepare(mounts: readonly Mount[]): void {
    for (const mount of mounts) {
      if (mount.parent?.kind !== "private") continue;
      const root = mount.parent.source;
      const names = relative(mount.parent.path, mount.path).split("/");
      const place = trace(join(root, ...names));
      if (place?.links.length === 0 && fits(place.path, place.stats, mount)) continue;
      walk(root, names, (entry, depth) => {
        const made = ensure(entry, depth === names.length - 1 ? mount : FOLDER);
        if (made && mount.kind === "lent") this.#lent.unshift({ root, names: names.slice(0, depth + 1) });
      });
    }
  }

  /** Without this, a file that one command was allowed to read would look empty to the next. */
  removeLent(): void {
    for (const { root, names } of this.#lent.splice(0)) {
      try {
        walk(root, names, (entry, depth) => {
          if (depth < names.length - 1) return;
          const stats = entryAt(entry);
          if (stats?.isDirectory()) rmdirSync(entry);
          else if (stats?.size === 0) unlinkSync(entry);
        });
      } catch {
        // A command has put something of its own there.
      }
    }
  }
}
