import type { Stats } from "node:fs";
import { entriesOf, entryAt } from "../entries.ts";
import { checkFiles } from "./check-config.ts";
import { hostNames } from "./host-names.ts";
import { child } from "./paths.ts";
import type { ProtectedPaths } from "./protected-paths.ts";
import { isInStore, isSecretPath, mayNameSecret } from "./secrets.ts";
import { fold } from "./spelling.ts";
import { Stamped } from "./stamped.ts";

/** Other people's code and generated files: most of a project's folders, and none of its secrets. */
const SKIPPED = new Set([
  ...["node_modules", "bower_components", ".pnpm-store", ".npm", ".yarn", ".next", ".nuxt", ".turbo", ".svelte-kit"],
  ...["site-packages", "__pycache__", ".tox", ".nox", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".cache"],
  ...[".gradle", ".rustup", ".nvm", ".pyenv", ".git", ".hg", ".svn"],
]);
const GIT_STORAGE = new Set(["objects", "refs", "logs"]);

export function isSkipped(name: string): boolean {
  return SKIPPED.has(name);
}

export interface Mark {
  readonly kind: "maybe-secret" | "host" | "repository" | "protected" | "check-config";
  readonly path: string;
}

/** All that is kept of a folder. Ordinary files leave no trace. */
interface Listing {
  readonly folders: readonly string[];
  readonly marks: readonly Mark[];
  readonly size: number;
}

export interface Walk {
  readonly marks: Mark[];
  complete: boolean;
}

export interface Bounds {
  readonly folders: number;
  readonly entries: number;
}

interface IndexOptions {
  readonly home: string;
  readonly protectedPaths: ProtectedPaths;
  /** Folders that are never entered. */
  readonly closed: ReadonlySet<string>;
  /** The part of a path that says what it is. */
  readonly nameOf: (path: string) => string;
}

/** Finds the notable entries of a tree. After the first time it costs one stat a folder. */
export class FolderIndex {
  readonly #options: IndexOptions;
  readonly #listings = new Stamped<Listing>((folder, stats) => this.#list(folder, stats));
  readonly #secrets = new Stamped<boolean>((path) => isSecretPath(path, this.#options.home));

  constructor(options: IndexOptions) {
    this.#options = options;
  }

  /** Asked anew each time, since a file can gain a token with no change to its folder. */
  isSecret(path: string): boolean {
    // A link's stamp says nothing of its target.
    return entryAt(path)?.isSymbolicLink() ? isSecretPath(path, this.#options.home) : this.#secrets.get(path) === true;
  }

  /** Breadth first, so that a bound cuts off the deepest folders. It yields where it may be paused. */
  *walk(tops: readonly string[], bounds: Bounds): Generator<void, Walk> {
    const marks: Mark[] = [];
    const queue = [...tops];
    let [folders, entries] = [0, 0];
    for (const folder of queue) {
      if (folders >= bounds.folders || entries >= bounds.entries) return { marks, complete: false };
      if (++folders % 64 === 0) yield;
      const listing = this.#listings.get(folder);
      if (!listing) continue;
      entries += listing.size;
      for (const mark of listing.marks) marks.push(mark);
      for (const inner of listing.folders) queue.push(inner);
    }
    return { marks, complete: true };
  }

  #list(folder: string, stats: Stats): Listing {
    const { protectedPaths, closed, nameOf } = this.#options;
    const entries = stats.isDirectory() ? entriesOf(folder) : [];
    const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted);
    const isBare = has("HEAD") && (has("commondir") || (has("objects") && has("refs")));
    const inStore = isInStore(nameOf(folder));
    const isProtected = protectedPaths.deepMatcher(folder);
    const folders: string[] = [];
    const marks: Mark[] = isBare ? [{ kind: "repository", path: folder }] : [];
    const prefix = fold(child(folder, ""));
    for (const entry of entries) {
      const name = fold(entry.name);
      const path = child(folder, entry.name);
      const maybeSecret = inStore || mayNameSecret(name);
      if (maybeSecret) marks.push({ kind: "maybe-secret", path });
      if (name === ".git") marks.push({ kind: "repository", path: folder });
      if (hostNames.mayName(name) && hostNames.has(prefix + name)) marks.push({ kind: "host", path });
      if (checkFiles.mayName(name) && checkFiles.has(prefix + name)) marks.push({ kind: "check-config", path });
      if (isProtected?.(entry.name)) marks.push({ kind: "protected", path });
      if (!entry.isDirectory() || SKIPPED.has(name) || closed.has(path) || (isBare && GIT_STORAGE.has(name))) continue;
      // Cargo's output is known by the file beside it, since other projects keep sources under this name.
      if (name === "target" && has("Cargo.toml")) continue;
      if (!(maybeSecret && isInStore(nameOf(path)))) folders.push(path);
    }
    return { folders, marks, size: entries.length };
  }
}
