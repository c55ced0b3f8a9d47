// Git names its folders by path, so a plain copy of a worktree would commit to the original's branch.
import { existsSync } from "node:fs";
import { lstat, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { realPath } from "@tiller/workspace";
import { type Copying, inCopy } from "./copying.ts";
import { copyTree } from "./tree.ts";

/** The rest of a repository's folder belongs to its main worktree: see gitrepository-layout. */
const SHARED = ["objects", "refs", "packed-refs", "reftable", "config", "hooks", "info", "logs", "shallow", "lfs"];

const textOf = (path: string): Promise<string> => readFile(path, "utf8").catch(() => "");
const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/** The file may be a link to one of the user's own, which must not be written through. */
async function replace(path: string, text: string): Promise<void> {
  await remove(path);
  await writeFile(path, text);
}

/** The path that a file of one line names. */
async function namedBy(file: string, prefix = ""): Promise<string | undefined> {
  const text = await textOf(file);
  const path = text.startsWith(prefix) && text.slice(prefix.length).trim();
  return path ? realPath(resolve(dirname(file), path)) : undefined;
}

/** Without `core.worktree`, git works where it finds `.git`. */
async function untie(folder: string, { wasMoved }: { wasMoved: boolean }): Promise<void> {
  for (const file of [join(folder, "config"), join(folder, "config.worktree")]) {
    const before = await textOf(file);
    const untied = before.replace(/^[ \t]*worktree[ \t]*=[ \t]*"?(.*)\r?\n?/gim, (line, path: string) =>
      wasMoved || isAbsolute(path) ? "" : line,
    );
    const after = wasMoved ? untied.replace(/^([ \t]*bare[ \t]*=[ \t]*)true/gim, "$1false") : untied;
    if (after !== before) await replace(file, after);
  }
}

/** Keeps the worktrees that were copied too, and forgets the others. */
async function repointWorktrees(source: string, target: string, copying: Copying): Promise<void> {
  for (const name of await namesIn(join(source, "worktrees"))) {
    const worktree = await namedBy(join(source, "worktrees", name, "gitdir"));
    const [moved, entry] = [worktree && inCopy(worktree, copying), join(target, "worktrees", name)];
    if (!(await lstat(dirname(entry))).isDirectory() || !(await lstat(entry)).isDirectory()) continue;
    if (!moved) await remove(entry);
    else {
      await replace(join(entry, "gitdir"), `${moved}\n`);
      await replace(join(entry, "commondir"), "../..\n");
    }
  }
}

/** For a `.git` whose history lies outside the workspace: the copy gets a repository of its own. */
async function standAlone(own: string, common: string, target: string, copying: Copying): Promise<void> {
  const without = (folder: string, names: string[]): Copying => ({
    ...copying,
    from: folder,
    to: target,
    skipped: new Set(names.map((name) => join(folder, name))),
  });
  if (common !== own) {
    const others = (await namesIn(common)).filter((name) => !SHARED.includes(name));
    await copyTree(common, target, without(common, [...others, join("logs", "HEAD"), join("info", "sparse-checkout")]));
  }
  await copyTree(own, target, without(own, ["commondir", "gitdir", "locked", "worktrees", "modules"]));
  await untie(target, { wasMoved: true });
}

export async function copyRepository(source: string, target: string, copying: Copying): Promise<void> {
  if ((await lstat(source)).isDirectory()) {
    await copyTree(source, target, copying);
    await untie(target, { wasMoved: false });
    return repointWorktrees(source, target, copying);
  }
  const isFolder = (await stat(source).catch(() => undefined))?.isDirectory();
  const own = isFolder ? realPath(source) : await namedBy(source, "gitdir:");
  const common = own && ((await namedBy(join(own, "commondir"))) ?? own);
  if (!own || !common || !existsSync(join(own, "HEAD")) || !existsSync(join(common, "objects")))
    return copying.leaveOut(source, "it leads to no repository");
  const moved = inCopy(common, copying) && inCopy(own, copying);
  if (!moved) return standAlone(own, common, target, copying);
  await writeFile(target, `gitdir: ${relative(dirname(target), moved).replaceAll(sep, "/")}\n`);
  await untie(moved, { wasMoved: false });
}
