import { dirname, isAbsolute, join } from "node:path";
import { entriesOf, entryAt } from "../entries.ts";
import { type GitConfig, parseGitConfig } from "./git-config.ts";
import { headOf } from "./head-of.ts";
import { HOME_ENTRIES, PROJECT_ENTRIES } from "./host-names.ts";
import { Lookout } from "./lookout.ts";
import { child, destination, expandHome, isInside } from "./paths.ts";
import { Stamped } from "./stamped.ts";

const GIT_ENTRIES = ["hooks", "config", "config.worktree", "commondir"];
const HOOKS = [
  ...["pre-commit", "prepare-commit-msg", "commit-msg", "post-commit", "pre-merge-commit", "post-merge", "pre-push"],
  ...["pre-rebase", "post-rewrite", "post-checkout", "reference-transaction", "post-index-change", "pre-auto-gc"],
  ...["applypatch-msg", "pre-applypatch", "post-applypatch"],
];
const MAX_CONFIG_BYTES = 1024 * 1024;
/** `~/.vscode` holds every extension, so the search for links in one entry is bounded. */
const MAX_FOLDERS_SEARCHED = 100;

function isGitDirectory(folder: string): boolean {
  return /^(ref:|[\da-f]{40})/.test(headOf(child(folder, "HEAD"), 40)?.toString() ?? "");
}

/**
 * Finds the paths that run on the host although their names do not say so: the targets of links, and what git's
 * configuration points to. Each method adds to `found`, whether or not the paths exist.
 */
export class HostFiles {
  readonly #home: string;
  readonly #userConfigs: string[];
  readonly #homeEntries = new Lookout(HOME_ENTRIES);
  readonly #configs = new Stamped<GitConfig>((path) =>
    parseGitConfig(headOf(path, MAX_CONFIG_BYTES)?.toString() ?? ""),
  );
  readonly #branches = new Stamped<string[]>((folder) =>
    entriesOf(folder).flatMap((entry) => (entry.isFile() ? [] : child(folder, entry.name))),
  );

  constructor(home: string, env: NodeJS.ProcessEnv) {
    this.#home = home;
    this.#userConfigs = [
      env.GIT_CONFIG_SYSTEM || "/etc/gitconfig",
      env.GIT_CONFIG_GLOBAL || join(home, ".gitconfig"),
      join(env.XDG_CONFIG_HOME || join(home, ".config"), "git", "config"),
    ];
  }

  /** The entry, where it leads, and where the links in it lead. */
  addEntry(entry: string, found: Set<string>): void {
    const queue = [entry];
    found.add(entry);
    for (let index = 0; index < Math.min(queue.length, MAX_FOLDERS_SEARCHED); index++) {
      const path = queue[index] ?? entry;
      const stats = entryAt(path);
      if (stats?.isDirectory()) queue.push(...(this.#branches.get(path) ?? []).slice(0, MAX_FOLDERS_SEARCHED));
      const target = stats?.isSymbolicLink() ? destination(dirname(path), path) : undefined;
      if (target === undefined || found.has(target)) continue;
      found.add(target);
      queue.push(target);
    }
  }

  /** People keep their profiles in a repository, and link to them from home. */
  addHome(found: Set<string>): void {
    for (const path of this.#homeEntries.find(this.#home)) {
      const entry = destination(this.#home, path);
      if (entry) this.addEntry(entry, found);
    }
    this.#addConfigs(this.#userConfigs, undefined, found);
  }

  addProject(folder: string, found: Set<string>): void {
    for (const name of PROJECT_ENTRIES) {
      if (entryAt(child(folder, name))) this.addEntry(child(folder, name), found);
    }
    this.addRepository(folder, found);
  }

  /** The folder may be a work tree, a bare repository, or neither. */
  addRepository(folder: string, found: Set<string>): void {
    if (isGitDirectory(folder)) this.#addGitDirectory(folder, folder, found);
    const dotGit = child(folder, ".git");
    const stats = entryAt(dotGit);
    if (!stats) return;
    if (!stats.isDirectory()) found.add(dotGit);
    const real = stats.isSymbolicLink() ? destination(folder, dotGit) : dotGit;
    const pointer = real && /^gitdir: *(.+)/.exec(headOf(real, 4096)?.toString() ?? "")?.[1];
    if (pointer) found.add(real);
    const gitDirectory = pointer ? destination(folder, pointer.trim()) : real;
    if (gitDirectory) this.#addGitDirectory(gitDirectory, folder, found);
  }

  #addGitDirectory(directory: string, top: string, found: Set<string>): void {
    const shared = headOf(child(directory, "commondir"), 4096)?.toString().trim();
    const directories = new Set([directory, (shared && destination(directory, shared)) || directory]);
    const configs = [...this.#userConfigs];
    for (const own of directories) {
      for (const name of GIT_ENTRIES) this.addEntry(child(own, name), found);
      configs.push(child(own, "config"), child(own, "config.worktree"));
    }
    this.#addConfigs(configs, top, found);
    const inner = [child(directory, "modules"), child(directory, "worktrees")];
    for (const folder of inner) {
      if (!entryAt(folder)?.isDirectory()) continue;
      // A submodule's name can have slashes in it.
      if (isGitDirectory(folder)) this.#addGitDirectory(folder, folder, found);
      else inner.push(...(this.#branches.get(folder) ?? []));
    }
  }

  /** `top` is where hooks run, and so what a relative `core.hooksPath` starts from. */
  #addConfigs(files: readonly string[], top: string | undefined, found: Set<string>): void {
    const queue = new Set(files.filter((file) => entryAt(file)));
    const seen = new Set<string>();
    for (const file of queue) {
      const real = destination(top ?? this.#home, file);
      if (!real || seen.has(real)) continue;
      seen.add(real);
      found.add(real);
      const { includes = [], hooksPaths = [] } = this.#configs.get(real) ?? {};
      for (const include of includes.filter(Boolean)) {
        const path = expandHome(include, this.#home);
        queue.add(isAbsolute(path) ? path : child(dirname(file), path));
      }
      for (const hooksPath of hooksPaths.filter(Boolean)) this.#addHooks(expandHome(hooksPath, this.#home), top, found);
    }
  }

  #addHooks(path: string, top: string | undefined, found: Set<string>): void {
    const folder = top || isAbsolute(path) ? destination(top ?? this.#home, path) : undefined;
    if (!folder) return;
    // With `hooksPath = .` the hooks lie among the project's ordinary files.
    const entries = top && isInside(folder, top) ? HOOKS.map((hook) => child(folder, hook)) : [folder];
    for (const entry of entries) this.addEntry(entry, found);
  }
}
