import { hash } from "node:crypto";
import { join } from "node:path";
import { readIfSmall } from "../entries.ts";
import { isInside, lineage } from "./paths.ts";

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_INDEX_BYTES = 64 * 1024 * 1024;

/** The files whose exact contents a repository in the workspace holds in its index, so that git can show them anyway. */
export function alreadyInGit(root: string, paths: readonly string[]): Set<string> {
  const indexes = new Map<string, Buffer | undefined>();

  function indexAt(folder: string): Buffer | undefined {
    if (!indexes.has(folder)) indexes.set(folder, readIfSmall(join(folder, ".git", "index"), MAX_INDEX_BYTES));
    return indexes.get(folder);
  }

  function isStaged(path: string): boolean {
    const above = lineage(path).flatMap(
      (folder) => (folder !== path && isInside(root, folder) && indexAt(folder)) || [],
    );
    const bytes = above.length ? readIfSmall(path, MAX_FILE_BYTES) : undefined;
    if (!bytes) return false;
    // Every version of the index holds object ids as raw bytes. An id cannot be forged without knowing the contents.
    const blob = Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes]);
    return ["sha1", "sha256"].some((name) => above.some((index) => index.includes(hash(name, blob, "buffer"))));
  }

  return new Set(paths.filter(isStaged));
}
