import { type Dirent, readdirSync, type Stats } from "node:fs";
import { join } from "node:path";
import { listFolder, statsAt } from "@tiller/workspace/ledger";

/** None if it cannot be listed. */
export function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Undefined for whatever cannot be seen. */
export function look(path: string): Stats | undefined {
  try {
    return statsAt(path);
  } catch {
    return undefined;
  }
}

/** Differs after any write, also one that puts the contents and the date back. */
export function stampOf(stats: Stats | undefined): string | undefined {
  return stats && `${stats.ino}:${stats.size}:${stats.mode}:${stats.mtimeMs}:${stats.ctimeMs}`;
}

export function isVirtualEnvironment(folder: string): boolean {
  return look(join(folder, "pyvenv.cfg")) !== undefined;
}

export function sitePackagesOf(environment: string): string[] {
  const versions = listFolder(join(environment, "lib")).map((name) => join("lib", name));
  return ["Lib", ...versions].map((folder) => join(environment, folder, "site-packages"));
}
