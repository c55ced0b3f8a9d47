import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { entryAt, isWithin, trace } from "./real-paths.ts";
import type { Fence } from "./sandbox.ts";

export interface GitFolders {
  readonly readable: readonly string[];
  readonly writable: readonly string[];
  /** Inside the writable ones. */
  readonly readOnly: readonly string[];
}

const NONE: GitFolders = { readable: [], writable: [], readOnly: [] };
const SHARED_HISTORY = ["objects", "refs", "logs", "reftable", "lfs"];
const REDIRECTS = ["commondir", "gitdir", "config.worktree", "modules"];

function readSmall(file: string): string {
  const stats = entryAt(file);
  return stats?.isFile() && stats.size <= 1 << 20 ? readFileSync(file, "utf8") : "";
}

function pathNamedIn(file: string, pattern: RegExp): string | undefined {
  const named = pattern.exec(readSmall(file))?.[1];
  return named === undefined ? undefined : trace(resolve(dirname(file), named.trim()))?.path;
}

/**
 * The git directory of a worktree or a submodule, which lies outside the workspace. The workspace's `.git` file
 * could name any folder, so it counts only if that folder names the workspace in return.
 */
function foldersOf(workspace: string): GitFolders {
  const pointer = join(workspace, ".git");
  const own = pathNamedIn(pointer, /^gitdir: (.+)/);
  if (own === undefined || isWithin(own, workspace)) return NONE;

  const common = dirname(dirname(own));
  const isWorktree =
    pathNamedIn(join(own, "gitdir"), /(.+)/) === pointer && pathNamedIn(join(own, "commondir"), /(.+)/) === common;
  if (isWorktree) {
    // Git would obey this file if a command made it, and only a file that exists can be protected.
    if (/^\s*worktreeConfig\b/im.test(readSmall(join(common, "config")))) {
      const file = join(own, "config.worktree");
      if (!entryAt(file)) writeFileSync(file, "", { flag: "wx" });
    }
    const history = SHARED_HISTORY.map((name) => join(common, name)).filter((path) => entryAt(path)?.isDirectory());
    return {
      readable: [common],
      writable: [own, ...history],
      readOnly: [pointer, ...REDIRECTS.map((name) => join(own, name))],
    };
  }
  // A commit in a submodule writes beside its config and hooks, where nobody would notice a new file.
  const isSubmodule = pathNamedIn(join(own, "config"), /^\s*worktree\s*=(.+)/m) === workspace;
  return isSubmodule ? { ...NONE, readable: [own] } : NONE;
}

export function findGitFolders({ workspace, original }: Fence): GitFolders {
  return original === undefined ? foldersOf(workspace) : { ...NONE, readable: foldersOf(original).readable };
}
