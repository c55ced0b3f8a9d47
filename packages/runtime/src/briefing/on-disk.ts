import { lstatSync, readdirSync } from "node:fs";

/** Also true for a link to nothing, which is then reported and not passed over. */
export function isThere(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

/** In the same order on every system, and without hidden ones. */
export function namesIn(folder: string): string[] {
  return isThere(folder)
    ? readdirSync(folder)
        .filter((name) => !name.startsWith("."))
        .sort()
    : [];
}
