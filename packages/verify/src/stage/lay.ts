// Changes to a copy before its first command. None follows a link, which could lead back to the original.

import { chmodSync, mkdirSync, rmdirSync, rmSync, symlinkSync, unlinkSync, utimesSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { entryAt, listFolder } from "@tiller/workspace";
import { ancestorsOf, childOf, type Earlier, Pace, split } from "@tiller/workspace/ledger";
import { placeLink } from "./copy.ts";
import type { Sources } from "./sources.ts";

export interface Layers {
  /** Sorted by path. */
  readonly earlier: ReadonlyMap<string, Earlier>;
  /** Files that build tools must take for new, whatever their dates. */
  readonly touched: readonly string[];
  readonly extra: ReadonlyMap<string, string>;
}

interface Target {
  readonly original: string;
  readonly view: string;
  readonly isOverlay: boolean;
  /** Relative paths. */
  readonly hidden: ReadonlySet<string>;
  readonly sources: Sources;
}

/** Giving a file a new date copies it into an overlay. */
const MAX_TOUCHED_BYTES = 16 * 1024 * 1024;

function isReachable(view: string, path: string): boolean {
  return ancestorsOf(path).every((folder) => entryAt(join(view, folder))?.isDirectory());
}

export function assertPlain(path: string): void {
  const names = path.split(process.platform === "win32" ? /[\\/:]/ : "/");
  if (isAbsolute(path) || names.some((name) => ["", ".", ".."].includes(name) || name.includes("\0")))
    throw new Error(`${JSON.stringify(path)} is not a plain path inside the workspace.`);
}

function remove(view: string, path: string): void {
  const stats = isReachable(view, path) ? entryAt(join(view, path)) : undefined;
  if (stats?.isDirectory()) rmSync(join(view, path), { recursive: true });
  else if (stats) unlinkSync(join(view, path));
}

/** Clears the way for a new entry. */
function placeFor(view: string, path: string): string {
  for (const folder of ancestorsOf(path)) {
    const stats = entryAt(join(view, folder));
    if (!stats) mkdirSync(join(view, folder));
    else if (!stats.isDirectory())
      throw new Error(`${path} cannot be put into the copy, since ${folder} is not a folder.`);
  }
  remove(view, path);
  return join(view, path);
}

/** Python trusts its compiled file if the source has the same size and was written in the same second. */
function dropCompiled(view: string, path: string): void {
  const [folder, name] = split(path);
  if (!name.endsWith(".py")) return;
  const cache = childOf(folder, "__pycache__");
  for (const file of listFolder(join(view, cache)))
    if (file.startsWith(name.slice(0, -2))) remove(view, childOf(cache, file));
}

/** A folder that the work made stays if the user has put something into it. */
function removeMade(view: string, path: string): void {
  if (!isReachable(view, path) || !entryAt(join(view, path))?.isDirectory()) {
    remove(view, path);
    return;
  }
  remove(view, childOf(path, "__pycache__"));
  if (!listFolder(join(view, path)).length) rmdirSync(join(view, path));
}

function restore(path: string, state: NonNullable<Earlier>, { view, original, isOverlay }: Target): void {
  if (state.kind === "folder") {
    if (!isReachable(view, path) || !entryAt(join(view, path))?.isDirectory()) mkdirSync(placeFor(view, path));
    return;
  }
  const place = placeFor(view, path);
  if (state.kind === "file") {
    if (!state.writeTo(place)) throw new Error(`The earlier contents of ${path} are no longer in the undo store.`);
    chmodSync(place, state.mode);
  } else if (isOverlay) symlinkSync(state.target, place);
  else placeLink(path, state.target, { from: original, to: view });
}

export async function lay({ earlier, touched, extra }: Layers, target: Target, signal: AbortSignal): Promise<void> {
  const { view, hidden, sources } = target;
  const pace = new Pace(signal);
  const each = async <Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> => {
    for (const item of items) {
      if (pace.isDue) await pace.rest();
      work(item);
    }
  };
  const shown = [...earlier].filter(([path]) => ![path, ...ancestorsOf(path)].some((step) => hidden.has(step)));
  await each(hidden, (path) => remove(view, path));
  await each(shown.toReversed(), ([path, state]) => state ?? removeMade(view, path));
  await each(shown, ([path, state]) => state && restore(path, state, target));
  await each(extra, ([path, text]) =>
    writeFileSync(placeFor(view, path), text, { flag: "wx", mode: text.startsWith("#!") ? 0o755 : 0o644 }),
  );

  const now = Date.now();
  await each([...touched, ...earlier.keys(), ...extra.keys()], (path) => {
    const stats = isReachable(view, path) ? entryAt(join(view, path)) : undefined;
    if (!stats?.isFile() || stats.size > MAX_TOUCHED_BYTES) return;
    // Sources are newer than the products that came back with them.
    const seconds = (sources.has(path, false) ? now : now - 1) / 1000;
    utimesSync(join(view, path), seconds, seconds);
    dropCompiled(view, path);
  });
}
