import { join } from "node:path";
import { readIfSmall } from "@tiller/workspace";
import { ancestorsOf, childOf, isUntracked, split } from "@tiller/workspace/ledger";
import ignore, { type Ignore } from "ignore";
import { pathsInIndex } from "./git-index.ts";

/** Beyond the folders that the ledger never looks into. */
const PRODUCT = /\.(py[co]|tsbuildinfo|egg-info)$|^\.(coverage|eslintcache|DS_Store|hypothesis|nyc_output)$/;
const MAX_FILE_BYTES = 64 * 1024 * 1024;

const readRegular = (path: string): Buffer | undefined => readIfSmall(path, MAX_FILE_BYTES);

/** Tells a project's own files from dependencies, caches and what git ignores. It runs no program. */
export class Sources {
  readonly #root: string;
  readonly #ignoreFiles: ReadonlyMap<string, string>;
  readonly #rules = new Map<string, Ignore | undefined>();
  readonly #folders = new Map<string, boolean>();
  #tracked: Set<string> | undefined;

  /** `ignoreFiles` holds texts to use in place of those on disk. */
  constructor(root: string, ignoreFiles: ReadonlyMap<string, string> = new Map()) {
    this.#root = root;
    this.#ignoreFiles = ignoreFiles;
  }

  has(path: string, isFolder: boolean): boolean {
    const [folder, name] = split(path);
    if ((isFolder && isUntracked(path)) || name === ".git" || ancestorsOf(path).some(isUntracked)) return false;
    const isOwn = this.#isOpen(folder) && !this.#isIgnored(path, isFolder);
    return isOwn || this.#isTracked(path);
  }

  #isOpen(folder: string): boolean {
    if (!folder) return true;
    const isOpen = this.#folders.get(folder) ?? (this.#isOpen(split(folder)[0]) && !this.#isIgnored(folder, true));
    this.#folders.set(folder, isOpen);
    return isOpen;
  }

  #isIgnored(path: string, isFolder: boolean): boolean {
    if (PRODUCT.test(split(path)[1])) return true;
    if (isFolder && readRegular(join(this.#root, path, "pyvenv.cfg"))) return true;
    for (const folder of ["", ...ancestorsOf(path)].reverse()) {
      const result = this.#rulesIn(folder)?.test(path.slice(folder ? folder.length + 1 : 0) + (isFolder ? "/" : ""));
      if (result?.ignored || result?.unignored) return result.ignored;
    }
    return false;
  }

  #rulesIn(folder: string): Ignore | undefined {
    if (!this.#rules.has(folder)) {
      const files = [...(folder ? [] : [".git/info/exclude"]), childOf(folder, ".gitignore")];
      const texts = files.map((file) => this.#ignoreFiles.get(file) ?? readRegular(join(this.#root, file)) ?? "");
      const text = texts.join("\n").trim();
      this.#rules.set(folder, text ? ignore({ ignorecase: false, allowRelativePaths: true }).add(text) : undefined);
    }
    return this.#rules.get(folder);
  }

  #isTracked(path: string): boolean {
    if (!this.#tracked) {
      const [index, config] = ["index", "config"].map((name) => readRegular(join(this.#root, ".git", name)));
      const hashBytes = /objectformat\s*=\s*sha256/i.test(String(config)) ? 32 : 20;
      this.#tracked = index ? pathsInIndex(index, hashBytes) : new Set();
    }
    return this.#tracked.has(path);
  }
}
