import type { AttachmentResults } from "@tiller/protocol";
import { listFiles } from "@tiller/tools/list-files";
import { bestPaths } from "./fuzzy-paths.ts";

const SHOWN = 30;
/** The keys of one search share a list. */
const FRESH_MS = 1000;
const KEPT_MS = 60_000;

interface Index {
  /** What the workspace itself holds, for an empty query. */
  top: string[];
  paths: string[];
  partial: boolean;
}

async function indexOf(workspace: string): Promise<Index> {
  const { files, partial } = await listFiles(workspace);
  const folders = new Set<string>();
  for (const file of files) {
    for (let end = file.indexOf("/"); end >= 0; end = file.indexOf("/", end + 1)) folders.add(file.slice(0, end + 1));
  }
  const paths = [...folders, ...files];
  const top = paths.filter((path) => !path.slice(0, -1).includes("/"));
  const isHidden = (path: string): number => Number(path.startsWith("."));
  return { top: top.sort((one, other) => isHidden(one) - isHidden(other)), paths, partial };
}

/** Fuzzy search over the paths of the workspace last asked for. It lists them again rather than watch them. */
export class FileFinder {
  #last: { workspace: string; index: Promise<Index>; freshUntil: number } | undefined;
  readonly #forget = setTimeout(() => (this.#last = undefined), KEPT_MS).unref();

  async find(workspace: string, query: string, again: boolean): Promise<AttachmentResults["files.find"]> {
    const { top, paths, partial } = await this.#index(workspace, again);
    if (!query.trim()) return { paths: top.slice(0, SHOWN).map((path) => ({ path, matched: [] })), partial };
    return { paths: await bestPaths(paths, query.replaceAll("\\", "/"), SHOWN), partial };
  }

  #index(workspace: string, again: boolean): Promise<Index> {
    this.#forget.refresh();
    const last = this.#last;
    if (!again && last?.workspace === workspace && performance.now() < last.freshUntil) return last.index;
    const startedAt = performance.now();
    const next = { workspace, index: indexOf(workspace), freshUntil: Number.POSITIVE_INFINITY };
    this.#last = next;
    next.index.then(
      // A list that was slow to make is kept for longer.
      () => (next.freshUntil = performance.now() + Math.max(FRESH_MS, (performance.now() - startedAt) * 10)),
      () => (next.freshUntil = 0),
    );
    return next.index;
  }
}
