import { type Dirent, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { FolderListing } from "@tiller/protocol";
import { existingFolder, unusableFolder } from "./existing-folder.ts";

const MAX_FOLDERS = 2000;

function isFolder(entry: Dirent): boolean {
  try {
    return (entry.isSymbolicLink() ? statSync(join(entry.parentPath, entry.name)) : entry).isDirectory();
  } catch {
    return false;
  }
}

/** For the folder picker of a browser, which has no native one. */
export async function listFolders(given: string): Promise<FolderListing> {
  const path = existingFolder(given);
  const entries = await readdir(path, { withFileTypes: true }).catch((error: unknown) => {
    throw unusableFolder(path, error);
  });
  const names = entries
    .filter((entry) => !entry.name.startsWith(".") && isFolder(entry))
    .map(({ name }) => name)
    .sort(new Intl.Collator(undefined, { numeric: true }).compare);
  return {
    path,
    parent: dirname(path) === path ? null : dirname(path),
    folders: names.slice(0, MAX_FOLDERS).map((name) => ({ name, path: join(path, name) })),
    truncated: names.length > MAX_FOLDERS,
  };
}
