import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { messageOf } from "@tiller/protocol";
import { realPath } from "@tiller/workspace";
import type { Copying } from "./copying.ts";
import { copyRepository } from "./repository.ts";
import { copyTree } from "./tree.ts";

export interface WorkspaceCopy {
  path: string;
  leftOut: { path: string; why: string }[];
  discard(): Promise<void>;
}

/** A whole copy in a new temporary folder, less the `hidden` paths. Nothing in it leads back into the original. */
export async function copyWorkspace(
  workspace: string,
  { hidden, signal }: { hidden: readonly string[]; signal: AbortSignal },
): Promise<WorkspaceCopy> {
  const from = realPath(workspace);
  const parent = realPath(await mkdtemp(join(tmpdir(), "tiller-copy-")));
  // Some tools take a project's name from its folder.
  const to = join(parent, basename(from) || "workspace");
  const copy: WorkspaceCopy = { path: to, leftOut: [], discard: () => rm(parent, { recursive: true, force: true }) };
  const copying: Copying = {
    from,
    to,
    signal,
    skipped: new Set([parent, ...hidden.map((path) => realPath(path))]),
    repositories: [],
    leaveOut: (path, why) => void copy.leftOut.push({ path: relative(from, path), why }),
  };
  try {
    await copyTree(from, to, copying);
    // A submodule's folder lies in the repository above it.
    const repositories = copying.repositories.toSorted((one, other) => one.source.length - other.source.length);
    for (const { source, target } of repositories) await copyRepository(source, target, copying);
    return copy;
  } catch (error) {
    await copy.discard();
    throw new Error(`${from} could not be copied to ${tmpdir()}: ${messageOf(error)}`, { cause: error });
  }
}
