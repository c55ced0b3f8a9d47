import { lstatSync, readlinkSync, realpathSync, type Stats } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";

export interface Link {
  readonly path: string;
  readonly target: string;
}

export interface Traced {
  /** The real path. */
  readonly path: string;
  readonly stats: Stats;
  /** The links on the way to it. */
  readonly links: readonly Link[];
}

const MAX_LINKS = 40;

/** True for the folder itself too. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The nearest first. */
export function parentsOf(path: string): string[] {
  const parents: string[] = [];
  for (let at = path, parent = dirname(at); parent !== at; at = parent, parent = dirname(at)) parents.push(parent);
  return parents;
}

export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function isReal(path: string): boolean {
  try {
    return realpathSync.native(path) === path;
  } catch {
    return false;
  }
}

/** Where a path leads, or undefined if to nothing that this user can reach. */
export function trace(start: string): Traced | undefined {
  const links: Link[] = [];
  let path = resolve(start);
  while (links.length < MAX_LINKS) {
    const stats = entryAt(path);
    if (!stats) return undefined;
    if (!stats.isSymbolicLink() && isReal(path)) return { path, stats, links };
    const link = [path, ...parentsOf(path)].findLast((step) => entryAt(step)?.isSymbolicLink());
    if (link === undefined) return { path, stats, links };
    const target = resolve(dirname(link), readlinkSync(link));
    links.push({ path: link, target });
    path = join(target, path.slice(link.length));
  }
  return undefined;
}

export function traceAll(paths: Iterable<string>): Traced[] {
  return [...new Set(paths)].flatMap((path) => trace(path) ?? []);
}
