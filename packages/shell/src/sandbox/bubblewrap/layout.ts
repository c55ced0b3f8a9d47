import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { findGitFolders } from "../git-folders.ts";
import { homeOf } from "../home.ts";
import { findHostSockets } from "../host-secrets.ts";
import { entryAt, isWithin, parentsOf, type Traced, trace, traceAll } from "../real-paths.ts";
import type { Fence, Launch } from "../sandbox.ts";
import type { UserFiles } from "../user-files.ts";
import { type Mount, MountTable } from "./mount-table.ts";

export interface Layout {
  /** Parents first. */
  readonly mounts: readonly Mount[];
  readonly home: string;
  readonly temp: string;
}

export interface Surroundings {
  /** The session's. */
  readonly folder: string;
  readonly overlays: ReadonlyMap<string, string>;
  readonly files: UserFiles;
  readonly rootSecrets: readonly string[];
}

const HOME_OF_THE_HOMELESS = "/home/sandbox";

/** Without layers, a cache is the user's and read-only until the chat downloads something, and then the chat's own. */
function plainCaches(caches: readonly Traced[], fence: Fence, home: string, folder: string): Traced[] {
  return caches.filter(({ path }) => {
    if (!isWithin(path, home) || isWithin(home, fence.workspace)) return true;
    const own = join(folder, "home", relative(home, path));
    return !fence.network && !(entryAt(own)?.isDirectory() && readdirSync(own).length > 0);
  });
}

/** Decides what a command finds at each path. Of two entries for one path, the later one holds. */
export function planLayout({ env, fence }: Launch, { folder, overlays, files, rootSecrets }: Surroundings): Layout {
  const { workspace } = fence;
  const spelledHome = homeOf(env);
  const realHome = spelledHome === undefined ? undefined : trace(spelledHome);
  const home = realHome?.path ?? HOME_OF_THE_HOMELESS;
  const git = findGitFolders(fence);
  const hidden = traceAll([...fence.hidden, folder]).filter(({ path }) => path !== workspace);
  const hiddenPaths = new Set(hidden.map(({ path }) => path));
  const nearest = (path: string, among: Set<string>): string | undefined =>
    [path, ...parentsOf(path)].find((step) => step === workspace || among.has(step));
  const isOpen = ({ path }: Traced): boolean => (nearest(path, hiddenPaths) ?? workspace) === workspace;
  // A project's own tools stay writable. The user's do not, even when the workspace is the home folder.
  const isUsers = (found: Traced): boolean =>
    isOpen(found) && (!isWithin(found.path, workspace) || (isWithin(home, workspace) && found.path !== workspace));
  const readable = traceAll(fence.readable).filter(
    (found) =>
      isOpen(found) &&
      !found.stats.isSocket() &&
      ![workspace, "/proc", "/dev"].some((own) => isWithin(found.path, own)),
  );

  const table = new MountTable();
  table.show("read", [...files.system, ...traceAll(fence.network ? ["/etc/resolv.conf"] : [])].filter(isOpen));
  for (const path of ["/tmp", "/var/tmp"]) table.addPrivate(trace(path)?.path ?? path, join(folder, "tmp"));
  if (![workspace, ...readable.map(({ path }) => path)].some((shown) => isWithin(home, shown))) {
    table.addPrivate(home, join(folder, "home"));
    if (fence.goCache) table.addPrivate(join(home, ".cache", "go-build"), fence.goCache);
  }
  table.addLinks(realHome?.links ?? []);
  // These may lead into the workspace, as when it is the user's dotfiles.
  table.addLinks([...files.toolchains, ...files.settings].filter(isOpen).flatMap(({ links }) => links));
  table.show("read", files.toolchains.filter(isUsers));
  table.show("read", plainCaches(files.readableCaches, fence, home, folder).filter(isUsers));
  for (const cache of traceAll(overlays.keys()).filter(isUsers)) table.show("layer", [cache], overlays.get(cache.path));
  for (const file of files.settings.filter(isUsers)) table.show("read", [file], file.source);
  table.hide(traceAll(["/run", ...files.secrets, ...rootSecrets]));
  table.show("lent", readable);
  table.show("read", traceAll(git.readable).filter(isOpen));

  const readOnly = traceAll([...fence.readOnly, ...git.readOnly]);
  const above = new Set(readOnly.map(({ path }) => path));
  // Protection from above ends at a hidden folder: a scratch workspace in the data folder is meant to be written.
  const guard = [workspace, ...parentsOf(workspace)].find((step) => hiddenPaths.has(step) || above.has(step));
  const writable = fence.writable && (guard === undefined || hiddenPaths.has(guard));
  const root = trace(workspace);
  if (!root?.stats.isDirectory()) throw new Error(`The workspace ${workspace} is not a folder any more.`);
  table.show(writable ? "write" : "read", [root, ...traceAll(git.writable).filter(isOpen)]);
  table.protect(readOnly);
  table.hide([...hidden, ...traceAll(findHostSockets())]);

  const mounts = table.resolve();
  const temp = mounts.find(({ kind, source }) => kind === "private" && source === join(folder, "tmp"))?.path ?? "/tmp";
  return { mounts, home: spelledHome ?? home, temp };
}
