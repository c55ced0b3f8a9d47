import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** The permissions and contents of everything in a folder, by path. */
export type Tree = Record<string, string>;

export function readTree(root: string): Tree {
  const entries = readdirSync(root, { recursive: true, encoding: "utf8" }).flatMap((path) => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats) return [];
    return [[path, `${stats.mode.toString(8)} ${stats.isFile() ? readFileSync(join(root, path), "latin1") : ""}`]];
  });
  return Object.fromEntries(entries);
}

export function differences(one: Tree, other: Tree): string[] {
  return Object.keys({ ...one, ...other }).filter((path) => one[path] !== other[path]);
}
