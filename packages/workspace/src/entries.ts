// For callers to whom what cannot be seen is as good as absent. None of these throws.
import { type Dirent, lstatSync, readdirSync, readFileSync, type Stats } from "node:fs";

export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export function listFolder(absolute: string): string[] {
  try {
    return readdirSync(absolute);
  } catch {
    return [];
  }
}

/** A regular file of at most this size, and not one behind a link. */
export function readIfSmall(path: string, maxBytes: number): Buffer | undefined {
  const stats = entryAt(path);
  try {
    return stats?.isFile() && stats.size <= maxBytes ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}
