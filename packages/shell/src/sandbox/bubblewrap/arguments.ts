import { isWithin, parentsOf } from "../real-paths.ts";
import type { Launch } from "../sandbox.ts";
import type { Mount } from "./mount-table.ts";

/** bubblewrap's own limit. */
const MAX_ARGUMENTS = 9000;

/**
 * The folders between a writable mount and the mounts in it, deepest first. A mount point cannot be renamed or
 * removed, so making them mount points keeps a command from moving a protected path away and putting its own there.
 */
function foldersToPin(writable: Mount, mounts: readonly Mount[]): string[] {
  const between = mounts
    .filter(({ parent }) => parent === writable)
    .flatMap(({ path }) => parentsOf(path).filter((folder) => folder.length > writable.path.length));
  return [...new Set(between)].sort((a, b) => b.length - a.length);
}

function writableArguments(mount: Mount, mounts: readonly Mount[], canForbidNamespaces: boolean): string[] {
  const bind = (path: string): string[] => ["--bind", path, path];
  const pins = foldersToPin(mount, mounts);
  // Pins in plain sight make rename() fail between the pinned folders, as between two disks. Pins under a second
  // mount of the folder do not, but they hold only against a command that cannot make namespaces of its own.
  if (!canForbidNamespaces || pins.length === 0) return [mount.path, ...pins.reverse()].flatMap(bind);
  return [...bind(mount.path), ...pins.flatMap((path) => ["--tmpfs", path]), ...bind(mount.path)];
}

function mountArguments(mount: Mount, mounts: readonly Mount[], canForbidNamespaces: boolean): string[] {
  const { kind, path, source, isFolder, parent } = mount;
  switch (kind) {
    case "write":
      return writableArguments(mount, mounts, canForbidNamespaces);
    case "private":
    case "layer":
      return ["--bind", source, path];
    case "link":
      return parent?.kind === "private" ? [] : ["--symlink", source, path];
    case "hide":
      // A device on this mount cannot be opened. An empty file would read as the truth, and git would commit it.
      return isFolder ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
    case "read":
      // A toolchain may have been removed since it was found.
      return ["--ro-bind-try", source, path];
    default:
      return ["--ro-bind", source, path];
  }
}

export function bubblewrapArguments(launch: Launch, mounts: readonly Mount[], canForbidNamespaces: boolean): string[] {
  const emptied = mounts.filter(({ kind, isFolder }) => kind === "hide" && isFolder).map(({ path }) => path);
  const argumentsOf = (some: readonly Mount[]): string[] =>
    some.flatMap((mount) => mountArguments(mount, mounts, canForbidNamespaces));
  // bubblewrap reads the whole mount table again after each bind, and /sys brings a dozen mounts, so it comes last.
  const isLate = ({ path }: Mount): boolean => isWithin(path, "/sys");
  const args = [
    ["--unshare-user", "--unshare-pid", "--unshare-ipc", "--die-with-parent", "--cap-drop", "ALL"],
    canForbidNamespaces ? ["--disable-userns"] : [],
    argumentsOf(mounts.filter((mount) => !isLate(mount))),
    ["--proc", "/proc", "--dev", "/dev"],
    argumentsOf(mounts.filter(isLate)),
    // A write that would only vanish must fail instead.
    [...emptied, ...(mounts[0]?.path === "/" ? [] : ["/"])].flatMap((path) => ["--remount-ro", path]),
    ["--chdir", launch.fence.workspace, "--", launch.program, ...launch.args],
  ].flat();
  if (args.length <= MAX_ARGUMENTS) return args;
  throw new Error(
    `The sandbox would have to hide or protect ${mounts.length} paths, which is more than bubblewrap can. ` +
      "Open a smaller folder as the workspace, or protect whole folders instead of single files.",
  );
}
