import { homedir } from "node:os";
import { basename, dirname, relative, resolve } from "node:path";
import type { Place } from "@tiller/protocol";
import { entryAt } from "../entries.ts";
import { explainFileError, FileError } from "../file-error.ts";
import { checkFiles } from "./check-config.ts";
import { Contents, type Findings } from "./contents.ts";
import { type Expansion, expandWildcards } from "./expand.ts";
import { type Bounds, isSkipped } from "./folder-index.ts";
import { isNamedToRunOnHost } from "./host-names.ts";
import { child, destination, expandHome, isInside, lineage, type Route, realPath, trace } from "./paths.ts";
import { ProtectedPaths } from "./protected-paths.ts";
import { isInStore, isPublic, isSecretPath } from "./secrets.ts";
import { finishInSlices, finishNow } from "./slices.ts";
import { fold, ignoresCase, mayBeInside, withSlashes } from "./spelling.ts";
import { behindAdminShare, isForeignShare } from "./windows-paths.ts";

/** Every path is real and absolute. */
export interface BoundaryOptions {
  readonly root: string;
  /** No tool may touch these. A scratch workspace inside one stays open. */
  readonly dataPaths: readonly string[];
  /** No tool may change these. */
  readonly appFiles: readonly string[];
  /** `PROTECTED_PATHS`. */
  readonly protectedGlobs: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

/** What the sandbox must guard. The paths are absolute and exist, and a folder stands for all that is in it. */
export interface Survey {
  readonly secrets: string[];
  /** In the workspace: protected paths, the app's files and what runs on the host. Never a link. */
  readonly readOnly: string[];
  /** In the workspace. A link is listed as well as its target, so that a new one is noticed. */
  readonly runsOnHost: string[];
  readonly dataPaths: string[];
  /** False if the deepest folders were left out. */
  readonly complete: boolean;
}

const MAX_PATH_LENGTH = process.platform === "win32" ? 32_767 : 4096;
const SURVEY_BOUNDS: Bounds = { folders: 25_000, entries: 300_000 };
/** For walks that hold up the event loop. */
const QUICK_BOUNDS: Bounds = { folders: 4000, entries: 40_000 };

function outermost(paths: Iterable<string>): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !lineage(path).some((above) => above !== path && all.has(above))).sort();
}

function holds(folder: string, path: string): boolean {
  return isInside(folder, path) || (mayBeInside(folder, path) && ignoresCase(folder));
}

/** Says where a path leads and what that means for permissions. It lives as long as its workspace is in use. */
export class Boundary {
  readonly root: string;
  readonly #options: BoundaryOptions;
  readonly #home: string;
  readonly #isScratch: boolean;
  readonly #protected: ProtectedPaths;
  readonly #contents: Contents;
  /** From the last walk of the workspace: a link in one corner of it can give meaning to a file in another. */
  #known: Findings | undefined;

  constructor(options: BoundaryOptions) {
    const { root, env, dataPaths } = options;
    this.root = root;
    this.#options = options;
    this.#home = realPath(resolve((process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir()));
    this.#isScratch = dataPaths.some((data) => data !== root && isInside(data, root));
    this.#protected = new ProtectedPaths(root, this.#home, options.protectedGlobs);
    this.#contents = new Contents({
      home: this.#home,
      env,
      dataPaths,
      protectedPaths: this.#protected,
      nameOf: (path) => this.#nameOf(path),
    });
  }

  /**
   * A write to a folder is judged as a change of all that is in it. With `followLink: false` a link at the end is
   * judged itself, as deleting or moving it needs.
   */
  locate(path: string, intent: "read" | "write", { followLink = true }: { followLink?: boolean } = {}): Place {
    const { real, aliases, stop } = this.#trace(path, followLink);
    if (stop === "per-process") return { path: real, zone: "forbidden", secret: true };
    if (stop === "foreign-share") {
      const local = behindAdminShare(real);
      const forbidden = local !== undefined && this.locate(local, intent).zone === "forbidden";
      // Opening it gives the user's credentials to that server, which must never happen unasked.
      return { path: real, zone: forbidden ? "forbidden" : "outside", secret: true };
    }
    const inside = isInside(this.root, real);
    const place: Place = {
      path: inside ? withSlashes(relative(this.root, real)) || "." : real,
      zone: this.#within(this.#options.dataPaths, real) ? "forbidden" : inside ? "workspace" : "outside",
      secret: this.#isSecret(real, aliases),
    };
    return intent === "read" ? place : this.#asChange(place, { real, aliases }, followLink);
  }

  absolute({ path }: { path: string }): string {
    return resolve(this.root, path);
  }

  /** Whether it is on another machine's share, where nothing may be looked at before the user has agreed. */
  isRemote({ path }: { path: string }): boolean {
    return process.platform === "win32" && isForeignShare(this.root, path);
  }

  /** What an unquoted shell wildcard matches now. */
  expand(glob: string): Expansion {
    if (glob.length > MAX_PATH_LENGTH || glob.includes("\0")) return { places: [], complete: false };
    return expandWildcards(this.root, expandHome(glob, this.#home));
  }

  /** `also` are paths that the command may read. Their secrets are listed too, even if the workspace is too big. */
  async survey({ also = [] }: { also?: readonly string[] } = {}): Promise<Survey> {
    const { root } = this;
    const found = await finishInSlices(this.#contents.of(root, SURVEY_BOUNDS));
    this.#known = found;
    const secrets = [...found.secrets];
    let { complete } = found;
    // Each gets its own walk, since that of a folder above it may stop short.
    const others = [...new Set(also.flatMap((path) => destination(root, path) ?? []))];
    for (const other of others.filter((path) => !isInside(root, path) || !(found.complete || path === root))) {
      if (this.#isSecret(other, [])) secrets.push(other);
      else {
        const more = await finishInSlices(this.#contents.of(other, SURVEY_BOUNDS));
        for (const secret of more.secrets) secrets.push(secret);
        complete &&= more.complete;
      }
    }
    secrets.push(...this.#contents.stores().filter((store) => [root, ...others].some((top) => isInside(top, store))));

    const existingHere = (paths: string[]): string[] => paths.filter((path) => isInside(root, path) && entryAt(path));
    const runsOnHost = existingHere([...found.runsOnHost, ...this.#runsOnHostAround(root)]);
    const readOnly = existingHere([...found.protectedPaths, ...this.#options.appFiles]);
    if (this.#protected.covers(root) || this.#within(this.#options.appFiles, root)) readOnly.push(root);
    return {
      secrets: outermost(secrets.filter((secret) => !isInside(secret, root))),
      readOnly: outermost([...readOnly, ...runsOnHost].filter((path) => !entryAt(path)?.isSymbolicLink())),
      runsOnHost: outermost(runsOnHost),
      dataPaths: this.#options.dataPaths.filter((path) => entryAt(path)),
      complete,
    };
  }

  /** Whether a survey that is given this folder finds all of its secrets. */
  async canSurvey(place: Place): Promise<boolean> {
    const isSmall = async (folder: string): Promise<boolean> =>
      (await finishInSlices(this.#contents.of(folder, SURVEY_BOUNDS))).complete;
    return (place.zone === "workspace" && (await isSmall(this.root))) || isSmall(this.absolute(place));
  }

  #trace(path: string, followLink: boolean): Route {
    if (path.includes("\0")) throw new FileError("A path cannot hold a NUL character.");
    if (path.length > MAX_PATH_LENGTH)
      throw new FileError(`${path.slice(0, 60)}… is too long a path: the most is ${MAX_PATH_LENGTH} characters.`);
    try {
      // The OS follows a link that has a slash after it, whatever it is asked to do.
      return trace(this.root, expandHome(path, this.#home), followLink || /\/\.?$/.test(path));
    } catch (error) {
      throw explainFileError(error, path);
    }
  }

  /** The names above a scratch workspace are Tiller's, such as `.tiller`, and say nothing about its files. */
  #nameOf(path: string): string {
    return this.#isScratch && isInside(this.root, path) ? path.slice(this.root.length + 1) : path;
  }

  #runsOnHostAround(path: string): string[] {
    const inScratch = this.#isScratch && isInside(this.root, path);
    return this.#contents.runsOnHostFrom(lineage(path).filter((folder) => !inScratch || isInside(this.root, folder)));
  }

  #within(folders: readonly string[], path: string): boolean {
    const inScratch = this.#isScratch && isInside(this.root, path);
    return folders.some((folder) => holds(folder, path) && !(inScratch && isInside(folder, this.root)));
  }

  #isSecret(real: string, aliases: readonly string[]): boolean {
    if (isSecretPath(real, this.#home)) return true;
    if (
      aliases.some((alias) => isSecretPath(alias, this.#home) && (isInStore(alias) || !entryAt(real)?.isDirectory()))
    ) {
      return true;
    }
    if (isPublic(real)) return false;
    return this.#known?.secrets.has(real) || this.#contents.stores().some((store) => isInside(store, real));
  }

  #asChange(place: Place, route: Route, followLink: boolean): Place {
    const { real } = route;
    const forbidden: Place = { ...place, zone: "forbidden" };
    const { dataPaths, appFiles } = this.#options;
    const isBelow = (path: string): boolean => holds(real, path);
    if (place.zone === "forbidden" || this.#within(appFiles, real) || [...dataPaths, ...appFiles].some(isBelow)) {
      return forbidden;
    }
    this.#known ??= finishNow(this.#contents.of(this.root, QUICK_BOUNDS));
    const stats = entryAt(real);
    const mayHideProtected = this.#protected.deepBases().some((base) => holds(base, real) || isBelow(base));
    const inner = stats?.isDirectory()
      ? finishNow(this.#contents.of(real, mayHideProtected ? SURVEY_BOUNDS : QUICK_BOUNDS))
      : undefined;
    const guarded = [...this.#known.protectedPaths, ...(inner?.protectedPaths ?? [])];
    if (
      [real, ...route.aliases].some((name) => this.#protected.covers(name)) ||
      guarded.some((path) => (holds(path, real) || isBelow(path)) && entryAt(path)) ||
      (mayHideProtected && inner?.complete === false) ||
      (!followLink && !stats?.isDirectory() && this.#protected.startsBelow(real))
    ) {
      return forbidden;
    }
    // Packages ship their authors' editor settings and test keys, which mean nothing here.
    const own = isSkipped(basename(real)) ? undefined : inner;
    const secret = place.secret || (own !== undefined && [...own.secrets, ...this.#contents.stores()].some(isBelow));
    const sensitive = this.#sensitivity(route, own);
    return { ...place, secret, ...(sensitive && { sensitive }) };
  }

  #sensitivity({ real, aliases }: Route, inner: Findings | undefined): Place["sensitive"] {
    const names = [real, ...aliases];
    // The one file in such a folder whose name says more than the folder's does.
    if (fold(real).endsWith("/.tiller/verify.json")) return "check-config";
    const reached = [this.#known?.runsOnHost ?? [], inner?.runsOnHost ?? [], this.#runsOnHostAround(real)];
    if (
      names.some((name) => isNamedToRunOnHost(this.#nameOf(name))) ||
      reached.some((paths) => [...paths].some((path) => mayBeInside(path, real) || mayBeInside(real, path))) ||
      completesRepository(real)
    ) {
      return "runs-on-host";
    }
    if (names.some(isInstructions) || [this.root, dirname(real)].some((folder) => instructsFrom(folder, real))) {
      return "instructions";
    }
    return inner?.hasCheckConfig || names.some((name) => checkFiles.has(fold(name))) ? "check-config" : undefined;
  }
}

function isInstructions(path: string): boolean {
  return fold(basename(path)) === "agents.md";
}

/** AGENTS.md is often a link to the file that another agent reads. */
function instructsFrom(folder: string, path: string): boolean {
  const link = child(folder, "AGENTS.md");
  return Boolean(entryAt(link)?.isSymbolicLink()) && destination(folder, link) === path;
}

/** A `HEAD` makes git take the `config` and `hooks` beside it for a bare repository's. */
function completesRepository(path: string): boolean {
  const folder = dirname(path);
  return (
    fold(basename(path)) === "head" &&
    !entryAt(path) &&
    ["config", "hooks", "commondir"].some((name) => entryAt(child(folder, name)))
  );
}
