import { join } from "node:path";
import type { Overlay } from "@tiller/shell";
import { entriesOf, entryAt, listFolder } from "@tiller/workspace";
import { childOf, Pace, stampOf } from "@tiller/workspace/ledger";
import type { Sources } from "./sources.ts";

/** Finds the files of a copy that commands have written to, also if they put the contents back afterwards. */
export class Alterations {
  readonly #view: string;
  readonly #sources: Sources;
  /** What was put into the copy. Undefined where a file of the original was taken out. */
  readonly #stamps = new Map<string, string | undefined>();
  readonly #folders = new Set<string>();

  constructor(view: string, sources: Sources) {
    this.#view = view;
    this.#sources = sources;
  }

  async remember(paths: Iterable<string>): Promise<void> {
    const pace = new Pace();
    for (const path of paths) {
      if (pace.isDue) await pace.rest();
      const stats = entryAt(join(this.#view, path));
      if (stats?.isDirectory()) this.#folders.add(path);
      else this.#stamps.set(path, stats && stampOf(stats));
    }
  }

  /** With an overlay, the files that were not remembered are those of `original`. */
  async find(original: string, overlay: Overlay | undefined): Promise<string[]> {
    const pace = new Pace();
    const found: string[] = [];
    for (const [path, stamp] of this.#stamps) {
      if (pace.isDue) await pace.rest();
      if (!stamp) continue;
      const stats = entryAt(join(this.#view, path));
      if (!stats || stampOf(stats) !== stamp) found.push(path);
    }
    const folders = overlay ? [{ folder: "", isGone: false }] : [];
    for (const { folder, isGone } of folders) {
      if (pace.isDue) await pace.rest();
      const written = new Set(isGone || !overlay ? [] : listFolder(join(overlay.changes, folder)));
      const present = new Map(isGone ? [] : entriesOf(join(this.#view, folder)).map((entry) => [entry.name, entry]));
      for (const entry of entriesOf(join(original, folder))) {
        const path = childOf(folder, entry.name);
        const now = present.get(entry.name);
        if (this.#stamps.has(path) || (now && !written.has(entry.name))) continue;
        if (!entry.isDirectory() && !this.#folders.has(path)) found.push(path);
        if (entry.isDirectory() && this.#sources.has(path, true))
          folders.push({ folder: path, isGone: !now?.isDirectory() });
      }
    }
    return found.filter((path) => this.#sources.has(path, false)).sort();
  }
}
