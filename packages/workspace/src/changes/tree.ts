import { createHash } from "node:crypto";
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { FileError } from "../file-error.ts";

const MAX_ENTRIES = 200_000;

export interface Entry {
  /** From the top of the tree, with forward slashes. Empty for the top itself. */
  readonly route: string;
  readonly isFolder: boolean;
  readonly device: number;
  readonly version: string;
}

/** A path and all under it, in a fixed order. Links are not followed. */
export function treeAt(absolute: string): Entry[] {
  const entries: Entry[] = [];
  function visit(route: string): void {
    if (entries.length >= MAX_ENTRIES) {
      throw new FileError(`${absolute} has over ${MAX_ENTRIES} entries, too many to check. Take it in parts.`);
    }
    const path = join(absolute, route);
    const stats = lstatSync(path);
    const isFolder = stats.isDirectory();
    const version = isFolder ? "folder" : `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    entries.push({ route, isFolder, device: stats.dev, version });
    if (isFolder) for (const name of readdirSync(path).sort()) visit(route ? `${route}/${name}` : name);
  }
  visit("");
  return entries;
}

export function stampOf(entries: readonly Entry[]): string {
  const digest = createHash("sha256");
  for (const { route, version } of entries) digest.update(`${route}\0${version}\0`);
  return digest.digest("hex");
}

/** Deleting a folder must not empty another disk that is mounted inside it. */
export function assertOneDisk(path: string, entries: readonly Entry[]): void {
  const mount = entries.find(({ isFolder, device }) => isFolder && device !== entries[0]?.device);
  if (mount)
    throw new FileError(`Another disk is mounted at ${path}/${mount.route}. It has to be unmounted first.`, "blocked");
}
