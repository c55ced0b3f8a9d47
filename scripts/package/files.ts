import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** Every file under the folder, as a path from it with forward slashes. Links are not followed. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, "/"));
}
