import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const IN_WORKSPACE = ".tiller/extensions";

export function modulesIn(folder: string): string[] {
  try {
    // Spares the usual case the cost of an exception.
    if (!statSync(folder, { throwIfNoEntry: false })) return [];
    return readdirSync(folder)
      .filter((name) => /^[^.].*(?<!\.d)\.[cm]?[jt]s$/.test(name))
      .sort();
  } catch {
    return [];
  }
}

/** Relative to the workspace, with forward slashes. */
export function workspaceModules(workspace: string): string[] {
  return modulesIn(join(workspace, IN_WORKSPACE)).map((name) => `${IN_WORKSPACE}/${name}`);
}
