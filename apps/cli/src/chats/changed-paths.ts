import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import type { ChatSummary } from "@tiller/protocol";
import { usageError } from "../exit-status.ts";
import { pathWithin } from "../system/path-within.ts";

/** The last name may be a link that was changed, and any of them may be gone. */
function inRealFolder(path: string): string {
  const folder = dirname(path);
  if (folder === path) return path;
  try {
    return join(realpathSync.native(folder), basename(path));
  } catch {
    return join(inRealFolder(folder), basename(path));
  }
}

/** Typed paths as changes spell them. Undefined stands for all. */
export function changedPaths(typed: readonly string[], { workspace }: ChatSummary): string[] | undefined {
  // As an unset variable in a script gives. It must not come to mean everything.
  if (typed.includes("")) throw usageError("One of the paths is empty.");
  const here = realpathSync.native(".");
  const base = pathWithin(workspace, here) === undefined ? workspace : here;
  const paths = typed.map((path) => {
    const absolute = resolve(base, path);
    return pathWithin(workspace, absolute) ?? pathWithin(workspace, inRealFolder(absolute)) ?? inRealFolder(absolute);
  });
  return paths.length && !paths.includes("") ? paths : undefined;
}

export function isAmong(wanted: readonly string[] | undefined, path: string | undefined): boolean {
  const holds = (folder: string): boolean =>
    path === folder || Boolean(path?.startsWith(folder + (isAbsolute(folder) ? sep : "/")));
  return wanted?.some(holds) ?? true;
}
