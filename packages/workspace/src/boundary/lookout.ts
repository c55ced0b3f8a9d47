import { entryAt } from "../entries.ts";
import { child } from "./paths.ts";
import { Stamped } from "./stamped.ts";

/** Says which of many paths exist below a folder. While no folder on the way changes, it costs one stat for each. */
export class Lookout {
  readonly #names = new Map<string, { isWanted: boolean; below: Lookout | undefined }>();
  // A link's stamp says nothing of its target.
  readonly #present = new Stamped((folder, stats) => (stats.isDirectory() ? this.#look(folder) : undefined));

  /** The paths are relative, with forward slashes. */
  constructor(paths: readonly string[]) {
    const routes = paths.map((path) => path.split("/"));
    for (const [name, own] of Map.groupBy(routes, ([first = ""]) => first)) {
      const deeper = own.filter((route) => route.length > 1).map((route) => route.slice(1).join("/"));
      this.#names.set(name, {
        isWanted: deeper.length < own.length,
        below: deeper.length ? new Lookout(deeper) : undefined,
      });
    }
  }

  /** Gives absolute paths, with their links not yet followed. */
  find(folder: string): string[] {
    return (this.#present.get(folder) ?? this.#look(folder)).flatMap((name) => {
      const path = child(folder, name);
      const { isWanted, below } = this.#names.get(name) ?? {};
      return [...(isWanted ? [path] : []), ...(below?.find(path) ?? [])];
    });
  }

  /** Asks for each name, since only the disk knows which spellings it takes for the same. */
  #look(folder: string): string[] {
    return [...this.#names.keys()].filter((name) => entryAt(child(folder, name)));
  }
}
