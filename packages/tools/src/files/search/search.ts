import { isAbsolute, join } from "node:path";
import type { ReadEffect } from "@tiller/protocol";
import { FileError, fold, mayNameSecret, type Workspace } from "@tiller/workspace";
import { counted } from "../../wording.ts";
import type { Engine } from "./engine.ts";
import { RipgrepUnavailable, ripgrep } from "./ripgrep.ts";

const MAX_SECONDS = 60;

export interface Scope {
  readonly workspace: Workspace;
  readonly folder: ReadEffect;
  readonly glob: string | undefined;
}

/** What a search left out. It depends on names alone, so it says nothing of whether a secret would have matched. */
export interface Skipped {
  secrets: number;
  closed: boolean;
}

async function plainEngine(): Promise<Engine> {
  const [{ list }, { search }] = await Promise.all([import("./plain-walk.ts"), import("./plain-search.ts")]);
  return { list, search };
}

/** Works with ripgrep, or without it if it cannot run. */
export function withEngine<Result>(work: (engine: Engine) => Promise<Result>): Promise<Result> {
  return work(ripgrep).catch(async (error: unknown) => {
    if (!(error instanceof RipgrepUnavailable)) throw error;
    return work(await plainEngine());
  });
}

/** As in an ignore file, a pattern with no slash matches a name at any depth. */
async function matcherOf(glob: string): Promise<(path: string) => boolean> {
  const { default: picomatch } = await import("picomatch");
  const isNegated = glob.startsWith("!");
  const given = glob.slice(isNegated ? 1 : 0).replace(/\/$/, "/**");
  const pattern = process.platform === "win32" ? given.replaceAll("\\", "/") : given;
  // Matching backtracks, at a cost that grows with each star.
  if (pattern.length > 500 || pattern.split("/").some((name) => name.split("*").length > 7)) {
    throw new FileError("The glob is too complex. Use a shorter one, with fewer stars.");
  }
  const matches = picomatch(pattern.includes("/") ? pattern : `**/${pattern}`, {
    dot: true,
    noextglob: true,
    nocase: process.platform === "win32" || pattern === pattern.toLowerCase(),
  });
  return (path) => matches(path) !== isNegated;
}

export function pathIn(folder: { path: string }, file: string): string {
  if (folder.path === ".") return file;
  // Outside the workspace, paths are written as the system writes them.
  if (process.platform === "win32" && isAbsolute(folder.path)) return join(folder.path, file);
  return `${folder.path.replace(/[\\/]$/, "")}/${file}`;
}

/** Allowing a folder does not allow the secrets in it, unless it is one. */
function barrier({ workspace, folder }: Scope, route: string): "closed" | "secret" | "unnameable" | undefined {
  try {
    const place = workspace.planRead(join(workspace.absolute(folder), route));
    if (place.zone === "forbidden") return "closed";
    return place.secret && !folder.secret ? "secret" : undefined;
  } catch (error) {
    // No tool can open a path that is too long, or on Windows one such as `nul`. It must not end the search.
    if (error instanceof FileError) return "unnameable";
    throw error;
  }
}

/** The last check before a file is named in a result. It catches a secret that has a harmless name. */
export function mayShow(scope: Scope, file: string): boolean {
  return !barrier(scope, file);
}

/** Judging a path costs more than searching it, so here that is done for folders and for suspect names only. */
export async function* filesIn(
  engine: Engine,
  scope: Scope,
  skipped: Skipped,
  signal: AbortSignal,
): AsyncGenerator<string> {
  const { workspace, folder, glob } = scope;
  const matches = glob ? await matcherOf(glob) : undefined;
  const isGuarded = new Map<string, boolean>();
  for await (const file of engine.list(workspace.absolute(folder), signal)) {
    if (matches && !matches(file) && !(glob?.[0] !== "!" && matches(pathIn(folder, file)))) continue;
    const parent = file.slice(0, file.lastIndexOf("/") + 1);
    if (!isGuarded.has(parent)) isGuarded.set(parent, !!barrier(scope, parent));
    const isSuspect = isGuarded.get(parent) || mayNameSecret(fold(file.slice(parent.length)));
    const reason = isSuspect ? barrier(scope, file) : undefined;
    if (reason === "closed") skipped.closed = true;
    else if (reason === "secret") skipped.secrets++;
    else if (!reason) yield file;
  }
}

/** Runs a search, and adds a note of what was left out. */
export async function runSearch(
  stop: AbortSignal,
  find: (engine: Engine, skipped: Skipped, signal: AbortSignal) => Promise<string[]>,
): Promise<string> {
  const timeout = AbortSignal.timeout(MAX_SECONDS * 1000);
  async function attempt(engine: Engine): Promise<string> {
    const skipped: Skipped = { secrets: 0, closed: false };
    const lines = await find(engine, skipped, AbortSignal.any([stop, timeout]));
    const left = [skipped.secrets && counted(skipped.secrets, "secret file"), skipped.closed && "Tiller's own data"];
    if (left.some(Boolean)) lines.push(`[Skipped ${left.filter(Boolean).join(" and ")}.]`);
    return lines.join("\n");
  }
  try {
    return await withEngine(attempt);
  } catch (error) {
    if (timeout.aborted)
      throw new FileError(`The search took over ${MAX_SECONDS} seconds. Give a narrower path.`, "timeout");
    throw error;
  }
}
