import { readlinkSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, parse, relative, sep } from "node:path";
import { entryAt } from "../entries.ts";
import { isForeignShare, resolveWindowsPath } from "./windows-paths.ts";

const WINDOWS = process.platform === "win32";
const MAX_LINKS = 40;

/** These lead somewhere else for each process that opens them, so no answer here would hold for a command. */
const PER_PROCESS = /^\/(proc\/\d+(\/task\/\d+)?\/((fd|map_files)\/.+)|dev\/fd\/.+|\.vol|\.nofollow|\.resolve)$/;
const PROCESS_FOLDER = /^\/proc\/(\d+)(\/task\/\d+)?\/(root|cwd)$/;

export interface Route {
  /** Where the path ends up. */
  readonly real: string;
  /** What it was called at each link on the way. */
  readonly aliases: readonly string[];
  /** Why it was not followed to its end. */
  readonly stop?: "per-process" | "foreign-share";
}

/** `join` without its normalising, which is slow and would take `..` off a link. */
export function child(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}

function split(base: string, path: string): { start: string; names: string[] } {
  const whole = WINDOWS ? resolveWindowsPath(base, path) : isAbsolute(path) ? path : child(base, path);
  const start = parse(whole).root;
  const names = whole.slice(start.length).split(sep);
  return { start, names: names.filter((name) => name !== "" && name !== ".") };
}

/** The stored spelling of a path with no link in it: its case, its Unicode form, and long names for short ones. */
function asStored(path: string): string {
  if (process.platform === "linux") return path;
  try {
    // macOS shows the same folders at the root and on its data volume.
    return realpathSync.native(path).replace(/^\/System\/Volumes\/Data(?=\/(Users|private|Library|opt)(\/|$))/, "");
  } catch {
    const { dir, base } = parse(path);
    return base ? child(asStored(dir), base) : path;
  }
}

function isPerProcess(path: string, isLast: boolean): boolean {
  const owner = PROCESS_FOLDER.exec(path)?.[1];
  return owner === undefined ? PER_PROCESS.test(path) : !isLast || Number(owner) === process.pid;
}

/**
 * Follows a path from the real folder `base` one name at a time, as the OS does: `..` leaves a link's target, and a
 * dangling link leads to the file that writing through it would create.
 */
export function trace(base: string, path: string, followLastLink = true): Route {
  let { start: at, names } = split(base, path);
  const aliases: string[] = [];
  const ahead = (from: string): string => names.reduce(child, from);
  while (true) {
    if (WINDOWS && isForeignShare(base, at)) return { real: ahead(at), aliases, stop: "foreign-share" };
    const name = names.shift();
    if (name === undefined) return { real: asStored(at), aliases };
    const next = name === ".." ? dirname(at) : child(at, name);
    if (isPerProcess(next, names.length === 0)) return { real: ahead(next), aliases, stop: "per-process" };
    if (!entryAt(next)?.isSymbolicLink()) {
      at = next;
      continue;
    }
    const link = child(asStored(at), name);
    if (names.length === 0 && !followLastLink) return { real: link, aliases };
    if (aliases.push(ahead(link)) > MAX_LINKS) {
      throw Object.assign(
        new Error(`${path} is a link that leads back to itself, or through over ${MAX_LINKS} links.`),
        { code: "ELOOP" },
      );
    }
    const target = split(at, readlinkSync(next));
    at = target.start;
    names = [...target.names, ...names];
  }
}

/** Resolves every link in the path, also when its end does not exist yet. */
export function realPath(absolute: string): string {
  return trace(WINDOWS ? resolveWindowsPath(process.cwd(), absolute) : sep, absolute).real;
}

/** Where a path leads from `base`, unless it cannot be followed. */
export function destination(base: string, path: string): string | undefined {
  try {
    const { real, stop } = trace(base, path);
    return stop ? undefined : real;
  } catch {
    return undefined;
  }
}

/** Left to the OS, a link could lead a mere look onto another machine's share. */
export function throughLink(path: string): string | undefined {
  return entryAt(path)?.isSymbolicLink() ? destination(dirname(path), path) : path;
}

/** True for the folder itself too. Both paths must be real. */
export function isInside(folder: string, path: string): boolean {
  if (!WINDOWS) return path === folder || path.startsWith(child(folder, ""));
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** The path, then each folder above it. */
export function lineage(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [path] : [path, ...lineage(parent)];
}

export function expandHome(path: string, home: string): string {
  return path === "~" || path.startsWith("~/") || path.startsWith(`~${sep}`) ? home + path.slice(1) : path;
}
