// A stored path may come from another system, so it is compared name by name, and never resolved.
import { statSync } from "node:fs";
import { isAbsolute, join, sep } from "node:path";
import { PORTABLE_DATA } from "../settings/folders.ts";

function namesOf(path: string): string[] {
  return path.startsWith("/") ? ["/", ...path.split("/").filter(Boolean)] : path.split("\\").filter(Boolean);
}

/** The names that lead from `folder` down to `path`, if it is in there. */
export function namesBelow(folder: string, path: string): string[] | undefined {
  return below(namesOf(folder), namesOf(path));
}

function below(folder: readonly string[], path: readonly string[]): string[] | undefined {
  return folder.every((name, index) => name === path[index]) ? path.slice(folder.length) : undefined;
}

/** A folder that cannot be looked at is there all the same. */
export function isMissing(path: string): boolean {
  // To Windows, `/home/ann` is a folder on whichever drive is current.
  if (!isAbsolute(path) || (sep === "\\" && path.startsWith("/"))) return true;
  try {
    return !statSync(path).isDirectory();
  } catch (error) {
    return !["EACCES", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "");
  }
}

export interface DataMove {
  readonly from: string;
  readonly to: string;
  /** The user's home folder here. */
  readonly home: string;
}

/** Where a workspace is if it came along with the data folder. Only `isScratch` ones need not exist there. */
export function cameAlong(workspace: string, move: DataMove): { path: string; isScratch: boolean } | undefined {
  const [old, now, names] = [namesOf(move.from), namesOf(move.to), namesOf(workspace)];
  const inData = below(old, names);
  if (inData) return { path: join(move.to, ...inData), isScratch: true };

  // The end that both paths share lies in the folder, or on the disk, that was moved.
  let shared = 0;
  while (shared < Math.min(old.length, now.length) - 1 && old.at(-1 - shared) === now.at(-1 - shared)) shared += 1;
  for (let up = 1; up <= shared; up++) {
    const rest = below(old.slice(0, -up), names);
    if (!rest) continue;
    const top = join(move.to, ...Array<string>(up).fill(".."));
    const path = join(top, ...rest);
    // Two homes are laid out alike, and yet their folders are not the same.
    if (namesBelow(top, move.home) || isMissing(path)) return undefined;
    // A copy of the app's folder works on its own files, although the first is still there.
    const isInApp = up === 1 && now.at(-1) === PORTABLE_DATA;
    return isInApp || isMissing(workspace) ? { path, isScratch: false } : undefined;
  }
  return undefined;
}
