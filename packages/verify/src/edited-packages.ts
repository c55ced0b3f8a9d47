import { join, relative } from "node:path";
import { entriesOf, entryAt } from "@tiller/workspace";
import { Pace } from "@tiller/workspace/ledger";
import type { Check } from "./check.ts";
import { upFrom } from "./discovery/tree.ts";
import { isVirtualEnvironment, sitePackagesOf } from "./stage/folders.ts";

const MAX_FOLDERS = 50_000;
const PROGRAM = /\.([cm]?[jt]sx?|pyi?)$/;
/** Tools keep their caches under such names. pnpm and Bun keep the packages themselves there. */
const CACHE = /^(\.(?!(pnpm|bun)$)|__pycache__$)/;
/** The clock that stamps files runs up to one tick behind. */
const CLOCK_TICK_MS = 16;

function packageFolders(folder: string): string[] {
  const inner = entriesOf(folder).flatMap((entry) => (entry.isDirectory() ? join(folder, entry.name) : []));
  return [join(folder, "node_modules"), ...inner.filter(isVirtualEnvironment).flatMap(sitePackagesOf)];
}

/**
 * The programs of installed packages that were written in place since that time. An install makes a package's folders
 * anew, so a new file in an old folder is an edit.
 */
export async function editedPackages(
  root: string,
  checks: readonly Check[],
  since: string | undefined,
  signal: AbortSignal,
): Promise<string[]> {
  if (since === undefined) return [];
  const start = Date.parse(since) - CLOCK_TICK_MS;
  const projects = new Set(checks.flatMap(({ project }) => upFrom(project)));
  const tops = [...projects].flatMap((project) => packageFolders(join(root, project)));
  const folders = [...tops];
  const edited: string[] = [];
  const pace = new Pace();
  for (const [index, folder] of folders.entries()) {
    if (index >= MAX_FOLDERS) break;
    if (pace.isDue) await pace.rest();
    signal.throwIfAborted();
    // Where the disk keeps no such date it reads as 0. A module directly in site-packages has no folder of its own.
    const born = index < tops.length ? 0 : (entryAt(folder)?.birthtimeMs ?? 0);
    for (const entry of entriesOf(folder)) {
      const path = join(folder, entry.name);
      if (entry.isDirectory() && !CACHE.test(entry.name)) folders.push(path);
      else if (born > 0 && born < start && PROGRAM.test(entry.name) && (entryAt(path)?.mtimeMs ?? 0) >= start)
        edited.push(relative(root, path).replaceAll("\\", "/"));
    }
  }
  return edited;
}
