import { basename, dirname, sep } from "node:path";
import { entryAt } from "../entries.ts";
import { child, lineage } from "./paths.ts";

/** HFS+ skips these when it compares names. */
const INVISIBLE = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g;

export function withSlashes(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

/** One spelling for all the names that some file system takes to be the same. */
export function fold(path: string): string {
  const slashed = withSlashes(path);
  if (!/[^ -~]/.test(slashed)) return slashed.toLowerCase();
  // By way of upper case, so that the long s becomes an s.
  return slashed.replace(INVISIBLE, "").normalize("NFD").toUpperCase().toLowerCase().normalize("NFC");
}

/** Linux has such disks too: FAT, SMB, and Windows' drives under WSL. */
export function ignoresCase(path: string): boolean {
  if (process.platform !== "linux") return true;
  const named = lineage(path).find((step) => /[a-z]/i.test(basename(step)) && entryAt(step));
  if (!named) return false;
  const name = basename(named);
  const other = name === name.toLowerCase() ? name.toUpperCase() : name.toLowerCase();
  return entryAt(child(dirname(named), other))?.ino === entryAt(named)?.ino;
}

/** Like `isInside`, however either is spelled. It errs towards yes, so it is for refusing and never for allowing. */
export function mayBeInside(folder: string, path: string): boolean {
  const [outer, inner] = [fold(folder), fold(path)];
  return inner === outer || inner.startsWith(outer.endsWith("/") ? outer : `${outer}/`);
}

/** Paths known by how they end. Each method takes a folded path. */
export interface KnownPaths {
  /** Whether a file of this name could be one. It is quick, for use on every file of a walk. */
  mayName(name: string): boolean;
  has(path: string): boolean;
  /** It is one, or lies in one. */
  covers(path: string): boolean;
}

/** Patterns take `*` and `{a,b}` within a name. One that starts with a slash starts at the root. */
export function knownPaths(patterns: readonly string[]): KnownPaths {
  const source = (pattern: string): string =>
    pattern
      .toLowerCase()
      .replace(/[.$()+]/g, "\\$&")
      .replaceAll("*", "[^/]*")
      .replace(/\{(.*?)\}/g, (_all, choices: string) => `(?:${choices.replaceAll(",", "|")})`);
  const names = patterns.map((pattern) => source(pattern.slice(pattern.lastIndexOf("/") + 1)));
  const paths = patterns.map((pattern) => (pattern.startsWith("/") ? "^(?:/private)?" : "(?:^|/)") + source(pattern));
  const name = new RegExp(`^(?:${names.join("|")})$`);
  const whole = new RegExp(`(?:${paths.join("|")})$`);
  const part = new RegExp(`(?:${paths.join("|")})(?:/|$)`);
  return {
    mayName: (text) => name.test(text),
    has: (path) => name.test(path.slice(path.lastIndexOf("/") + 1)) && whole.test(path),
    covers: (path) => part.test(path),
  };
}
