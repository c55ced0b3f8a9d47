import { basename, delimiter, dirname, isAbsolute } from "node:path";
import { entryAt } from "../entries.ts";
import { type Bounds, FolderIndex, isSkipped, type Mark } from "./folder-index.ts";
import { HostFiles } from "./host-files.ts";
import { Lookout } from "./lookout.ts";
import { destination, isInside, lineage, throughLink } from "./paths.ts";
import type { ProtectedPaths } from "./protected-paths.ts";
import { HOME_STORES, isInStore, OWN_STORES, STORE_VARIABLES } from "./secrets.ts";

/** The notable paths in a tree, and those elsewhere that its links and git configuration lead to. */
export interface Findings {
  readonly secrets: Set<string>;
  /** Some may not exist yet. */
  readonly runsOnHost: Set<string>;
  readonly protectedPaths: Set<string>;
  readonly hasCheckConfig: boolean;
  readonly complete: boolean;
}

interface ContentsOptions {
  readonly home: string;
  readonly env: NodeJS.ProcessEnv;
  readonly protectedPaths: ProtectedPaths;
  readonly dataPaths: readonly string[];
  readonly nameOf: (path: string) => string;
}

const KERNEL_FOLDERS = ["/proc", "/sys", "/dev"];

/** Says what is in a folder, as far as permissions care. */
export class Contents {
  readonly #options: ContentsOptions;
  readonly #index: FolderIndex;
  readonly #hostFiles: HostFiles;
  readonly #homeStores = new Lookout([...HOME_STORES, ...OWN_STORES]);
  readonly #looks = new Map<string, readonly string[]>();

  constructor(options: ContentsOptions) {
    this.#options = options;
    this.#index = new FolderIndex({ ...options, closed: new Set([...options.dataPaths, ...KERNEL_FOLDERS]) });
    this.#hostFiles = new HostFiles(options.home, options.env);
  }

  *of(folder: string, bounds: Bounds): Generator<void, Findings> {
    const { protectedPaths } = this.#options;
    // A glob that names a dependency folder is followed into it.
    const named = protectedPaths
      .deepBases()
      .filter((base) => isInside(folder, base) && lineage(base).some((step) => isSkipped(basename(step))));
    const isKernels = KERNEL_FOLDERS.some((top) => isInside(top, folder)) && !isInside("/dev/shm", folder);
    const { marks, complete } = yield* this.#index.walk(isKernels ? [] : [folder, ...named], bounds);
    const findings: Findings = {
      secrets: new Set(),
      runsOnHost: new Set(),
      protectedPaths: new Set(),
      hasCheckConfig: marks.some(({ kind }) => kind === "check-config"),
      complete,
    };
    const shallow = protectedPaths.shallowMatches(folder).map((path): Mark => ({ kind: "protected", path }));
    for (const [count, mark] of [...marks, ...shallow].entries()) {
      if (count % 64 === 63) yield;
      this.#add(mark, findings);
    }
    return findings;
  }

  #add({ kind, path }: Mark, findings: Findings): void {
    if (kind === "host") this.#hostFiles.addEntry(path, findings.runsOnHost);
    else if (kind === "repository") this.#hostFiles.addRepository(path, findings.runsOnHost);
    else if (kind === "protected") findings.protectedPaths.add(path).add(destination(dirname(path), path) ?? path);
    else if (kind === "maybe-secret" && this.#index.isSecret(path)) {
      const real = throughLink(path);
      if (!real) return;
      const stats = entryAt(real);
      // A link named `.env` may lead to a virtualenv, or to /dev/null.
      if (stats?.isFile() || (stats?.isDirectory() && isInStore(path))) findings.secrets.add(real);
    }
  }

  /** What these folders, and the home folder, cause to run on the host. */
  runsOnHostFrom(folders: readonly string[]): string[] {
    const fromHome = this.#once("home", (found) => this.#hostFiles.addHome(found));
    const fromProjects = folders
      .filter((folder) => entryAt(folder)?.isDirectory())
      .flatMap((folder) => this.#once(folder, (found) => this.#hostFiles.addProject(folder, found)));
    return [...fromHome, ...fromProjects];
  }

  /** Where the user's credential stores really are. */
  stores(): readonly string[] {
    const { home, env } = this.#options;
    return this.#once("stores", (found) => {
      const moved = STORE_VARIABLES.flatMap((name) => env[name]?.split(delimiter) ?? []).filter(isAbsolute);
      for (const path of [...this.#homeStores.find(home), ...moved]) {
        const real = entryAt(path) && destination(home, path);
        if (real && real !== "/dev/null" && !isInside(real, home)) found.add(real);
      }
    });
  }

  /** A wildcard or a folder has many paths judged in one go. They share each look, until the caller next waits. */
  #once(key: string, look: (found: Set<string>) => void): readonly string[] {
    const known = this.#looks.get(key);
    if (known) return known;
    const found = new Set<string>();
    look(found);
    if (this.#looks.size === 0) queueMicrotask(() => this.#looks.clear());
    const paths = [...found];
    this.#looks.set(key, paths);
    return paths;
  }
}
