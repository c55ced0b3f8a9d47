// For callers to whom what cannot be seen is as good as absent. None of these throws.
import { type Dirent, lstatSync, readdirSync, type Stats } from "node:fs";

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
