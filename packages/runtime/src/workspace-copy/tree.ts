import { constants, type Stats } from "node:fs";
import { chmod, copyFile, lstat, mkdir, readdir, readFile, utimes, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { codeOf } from "@tiller/protocol";
import { isVirtualEnvironment, mayNameProject, repointed } from "@tiller/verify/stage";
import type { Copying } from "./copying.ts";
import { copyLink } from "./links.ts";

/** Enough to keep the disk busy, and few enough for any limit on open files. */
const AT_ONCE = 16;

/** Build tools compare the dates of sources and products, and git those in its index. */
function keepDates(target: string, { atimeMs, mtimeMs }: Stats): Promise<void> {
  return utimes(target, atimeMs / 1000, mtimeMs / 1000);
}

async function copyLeaf(source: string, target: string, copying: Copying, isInstalled: boolean): Promise<void> {
  const stats = await lstat(source);
  if (stats.isSymbolicLink()) return copyLink(source, target, copying);
  if (!stats.isFile()) return copying.leaveOut(source, "it is a socket, a pipe or a device");
  if (isInstalled && mayNameProject(relative(copying.from, source).replaceAll(sep, "/"), stats.size))
    await writeFile(target, repointed(await readFile(source), copying), { mode: stats.mode });
  else await copyFile(source, target, constants.COPYFILE_FICLONE);
  await keepDates(target, stats);
}

/** What has gone since it was listed is no loss. What cannot be read is named. */
function excuse(error: unknown, source: string, copying: Copying): void {
  const code = codeOf(error);
  if (code === "EACCES" || code === "EPERM" || code === "EBUSY") copying.leaveOut(source, "it cannot be read");
  else if (code !== "ENOENT") throw error;
  // Node lists a name that is not UTF-8 with this in it, and then cannot find it.
  else if (source.includes("\uFFFD")) copying.leaveOut(source, "its name is not valid text");
}

/** Into a folder that may hold something already. Each `.git` is only noted, in `repositories`. */
export async function copyTree(source: string, target: string, copying: Copying, isInstalled = false): Promise<void> {
  const entries = (await readdir(source, { withFileTypes: true })).filter(
    ({ name }) => !copying.skipped.has(join(source, name)),
  );
  await mkdir(target, { recursive: true });
  const leaves: string[] = [];
  for (const entry of entries) {
    const [from, to] = [join(source, entry.name), join(target, entry.name)];
    if (entry.name === ".git") copying.repositories.push({ source: from, target: to });
    else if (!entry.isDirectory()) leaves.push(entry.name);
    else {
      const holdsPackages = isInstalled || entry.name === "node_modules" || isVirtualEnvironment(from);
      await copyTree(from, to, copying, holdsPackages).catch((error: unknown) => excuse(error, from, copying));
    }
  }
  for (let start = 0; start < leaves.length; start += AT_ONCE) {
    copying.signal.throwIfAborted();
    const copies = leaves.slice(start, start + AT_ONCE).map((name) => {
      const from = join(source, name);
      return copyLeaf(from, join(target, name), copying, isInstalled).catch((error) => excuse(error, from, copying));
    });
    // None may still be writing when a failed copy is removed.
    await Promise.allSettled(copies);
    await Promise.all(copies);
  }
  const stats = await lstat(source);
  // The owner keeps the right to finish the copy, and to delete it.
  await chmod(target, stats.mode | 0o700);
  await keepDates(target, stats);
}
