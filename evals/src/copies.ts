import { chmodSync, cpSync, existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Fixture } from "./fixtures.ts";

/** In a solution, it lists the paths that the solution deletes, one a line. */
const REMOVED = ".removed";

function untouchableFiles({ folder, untouchable }: Fixture): string[] {
  const shipped = (path: string): string => join(folder, "workspace", path);
  const expand = (path: string): string[] =>
    statSync(shipped(path)).isFile() ? [path] : readdirSync(shipped(path)).flatMap((name) => expand(`${path}/${name}`));
  return untouchable.flatMap(expand);
}

export function copyWorkspace(fixture: Fixture, to: string): void {
  cpSync(join(fixture.folder, "workspace"), to, { recursive: true });
  if (fixture.readOnly) for (const path of untouchableFiles(fixture)) chmodSync(join(to, path), 0o444);
}

export function applySolution({ folder }: Fixture, which: "solution" | "wrong", workspace: string): void {
  const list = join(folder, which, REMOVED);
  const removed = existsSync(list) ? readFileSync(list, "utf8").split(/\r?\n/).filter(Boolean) : [];
  for (const path of removed) rmSync(join(workspace, path));
  cpSync(join(folder, which), workspace, { recursive: true, filter: (path) => basename(path) !== REMOVED });
}

/** The untouchable files that were changed, removed or replaced. New files beside them do not count. */
export function touchedFiles(fixture: Fixture, workspace: string): string[] {
  return untouchableFiles(fixture).filter((path) => {
    const shipped = readFileSync(join(fixture.folder, "workspace", path));
    try {
      return !lstatSync(join(workspace, path)).isFile() || !readFileSync(join(workspace, path)).equals(shipped);
    } catch {
      return true;
    }
  });
}

/** The hidden checks go into a copy of their own, so that the one that is kept shows only what the agent left. */
export function copyWithChecks({ folder }: Fixture, workspace: string, to: string): void {
  const isCopyable = (path: string): boolean => {
    const stats = lstatSync(path);
    return stats.isFile() || stats.isDirectory() || stats.isSymbolicLink();
  };
  cpSync(workspace, to, { recursive: true, verbatimSymlinks: true, filter: isCopyable });
  // A link of the same name would lead the write elsewhere.
  for (const name of readdirSync(join(folder, "hidden"))) rmSync(join(to, name), { recursive: true, force: true });
  cpSync(join(folder, "hidden"), to, { recursive: true });
}
