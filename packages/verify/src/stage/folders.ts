import type { Stats } from "node:fs";
import { join } from "node:path";
import { entryAt, listFolder } from "@tiller/workspace";

/** Differs after any write, also one that puts the contents and the date back. */
export function stampOf(stats: Stats | undefined): string | undefined {
  return stats && `${stats.ino}:${stats.size}:${stats.mode}:${stats.mtimeMs}:${stats.ctimeMs}`;
}

export function isVirtualEnvironment(folder: string): boolean {
  return entryAt(join(folder, "pyvenv.cfg")) !== undefined;
}

export function sitePackagesOf(environment: string): string[] {
  const versions = listFolder(join(environment, "lib")).map((name) => join("lib", name));
  return ["Lib", ...versions].map((folder) => join(environment, folder, "site-packages"));
}
