// A copy for where there are no overlays. Installed packages are linked, since they are most of a project's files.
import {
  constants,
  copyFileSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  type Stats,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { codeOf } from "@tiller/protocol";
import { entryAt, isInside, listFolder } from "@tiller/workspace";
import { childOf, isRebuilt, Pace, split } from "@tiller/workspace/ledger";
import { isVirtualEnvironment } from "./folders.ts";
import { mayNameProject, repointed } from "./repoint.ts";

export interface Copying {
  readonly from: string;
  readonly to: string;
  /** Absolute paths that are left out. */
  readonly hidden: ReadonlySet<string>;
  /** False if commands could not read the original's packages. */
  readonly mayLink: boolean;
  readonly signal: AbortSignal;
}

type Zone = "project" | "environment" | "packages" | "repository" | "whole";
type Action = "folder" | "file" | "link" | "repoint" | "borrow" | "alternates";
interface Step {
  readonly path: string;
  readonly action: Action;
  readonly stats: Stats;
}

const LIMITS = { files: 100_000, gigabytes: 2 };
const PACKAGE_CACHES = /^(\.(cache|vite|vite-temp|vitest|tmp)|__pycache__)$/;
const NOT_OF_THE_CHECKOUT = new Set(["hooks", "logs", "lfs", "worktrees", "modules"]);

/** What becomes of a folder: it is left out, stands for the original, or is entered. */
function treatFolder(path: string, zone: Zone, { from, mayLink }: Copying): Zone | "borrow" | "alternates" | undefined {
  const [parent, name] = split(path);
  switch (zone) {
    case "project":
      if (name === ".git") return "repository";
      if (name === "node_modules" || name === "bower_components") return "packages";
      if (isVirtualEnvironment(join(from, path))) return "environment";
      return isRebuilt(path) ? undefined : zone;
    case "environment":
      return name === "site-packages" ? "packages" : zone;
    case "packages":
      if (PACKAGE_CACHES.test(name)) return undefined;
      if (name === ".bin" || name.startsWith("@")) return zone;
      return mayLink ? "borrow" : "whole";
    case "repository":
      if (split(parent)[1] !== ".git") return "whole";
      if (name === "objects") return mayLink ? "alternates" : "whole";
      return NOT_OF_THE_CHECKOUT.has(name) ? undefined : "whole";
    default:
      return zone;
  }
}

/** Nothing is written until it is known to fit. */
async function plan(copying: Copying, pace: Pace): Promise<Step[]> {
  const steps: Step[] = [];
  const folders: [string, Zone][] = [["", "project"]];
  let bytes = 0;
  for (const [folder, zone] of folders) {
    for (const name of listFolder(join(copying.from, folder))) {
      if (pace.isDue) await pace.rest();
      const path = childOf(folder, name);
      const absolute = join(copying.from, path);
      const stats = copying.hidden.has(absolute) ? undefined : entryAt(absolute);
      if (stats?.isDirectory()) {
        const way = treatFolder(path, zone, copying);
        if (way === "borrow" || way === "alternates") steps.push({ path, action: way, stats });
        else if (way) {
          steps.push({ path, action: "folder", stats });
          folders.push([path, way]);
        }
      } else if (stats?.isSymbolicLink()) steps.push({ path, action: "link", stats });
      else if (stats?.isFile()) {
        const namesProject = zone !== "project" && mayNameProject(path, stats.size);
        steps.push({ path, action: namesProject ? "repoint" : "file", stats });
        bytes += stats.size;
      }
      if (steps.length > LIMITS.files || bytes > LIMITS.gigabytes * 2 ** 30) {
        const excess =
          steps.length > LIMITS.files ? `${LIMITS.files.toLocaleString("en")} files` : `${LIMITS.gigabytes} GB`;
        throw new Error(
          `${copying.from} holds over ${excess} beside its dependencies, which is too much to copy. Open a smaller folder, or move large data out of it.`,
        );
      }
    }
  }
  return steps;
}

/** Makes at `path` in the copy the link that has this target in the original. A link into the project stays in the copy. */
export function placeLink(path: string, target: string, { from, to }: Pick<Copying, "from" | "to">): void {
  const original = resolve(dirname(join(from, path)), target);
  const isInner = isInside(from, original);
  const moved = isInner ? join(to, relative(from, original)) : original;
  if (process.platform !== "win32") symlinkSync(isInner && !isAbsolute(target) ? target : moved, join(to, path));
  // Only junctions can be made without a privilege.
  else if (statSync(original, { throwIfNoEntry: false })?.isFile()) copyFileSync(original, join(to, path));
  else symlinkSync(moved, join(to, path), "junction");
}

function carryOut({ path, action, stats }: Step, copying: Copying): void {
  const [source, target] = [join(copying.from, path), join(copying.to, path)];
  if (action === "folder") mkdirSync(target);
  else if (action === "link") placeLink(path, readlinkSync(source), copying);
  else if (action === "borrow") symlinkSync(source, target, "junction");
  else if (action === "repoint") writeFileSync(target, repointed(readFileSync(source), copying), { mode: stats.mode });
  else if (action === "alternates") {
    mkdirSync(join(target, "info"), { recursive: true });
    writeFileSync(join(target, "info", "alternates"), `${source}\n`);
  } else {
    copyFileSync(source, target, constants.COPYFILE_FICLONE);
    // Build tools compare the dates of sources and products.
    utimesSync(target, stats.atimeMs / 1000, stats.mtimeMs / 1000);
  }
}

/** Gives the files that it made, and the folders of the original that the copy needs to read. */
export async function copyWorkspace(copying: Copying): Promise<{ files: string[]; borrowed: string[] }> {
  const pace = new Pace(copying.signal);
  const steps = await plan(copying, pace);
  mkdirSync(copying.to, { recursive: true });
  const files: string[] = [];
  const borrowed = new Set<string>();
  for (const step of steps) {
    if (pace.isDue) await pace.rest();
    const { path, action } = step;
    try {
      carryOut(step, copying);
    } catch (error) {
      // It has gone since, or commands could not have read it either.
      if (!["ENOENT", "EACCES", "EBUSY"].includes(codeOf(error) ?? "")) throw error;
    }
    if (action === "file" || action === "link") files.push(path);
    else if (action === "alternates") borrowed.add(path);
    else if (action === "borrow") borrowed.add(split(path)[0].replace(/\/@[^/]*$/, ""));
  }
  return { files, borrowed: [...borrowed].map((path) => join(copying.from, path)) };
}
