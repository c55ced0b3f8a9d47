import { existsSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";

/** Where a packaged app lies. */
export interface Installation {
  /** The folder in which the user sees the executable. None for an app in macOS's Applications folder. */
  readonly home: string | undefined;
  /** The folder that holds the running program. It is `home` for an unpacked build. */
  readonly program: string;
  /** The file that the user started, if `program` is a passing copy of it: at another path on each start. */
  readonly original?: string;
}

/** Found from this file, which lies deeper in the sources than in a bundle. */
export function builtInFolder(): string {
  for (let folder = import.meta.dirname; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, "prompts", "base.md"))) return folder;
  }
  throw new Error(`Tiller's prompts folder is missing above ${import.meta.dirname}.`);
}

export function readManifest(builtIn: string): { version: string; portable?: boolean } {
  return JSON.parse(readFileSync(join(builtIn, "package.json"), "utf8"));
}

function holds(folder: string | undefined, path: string): boolean {
  if (!folder || !existsSync(folder)) return false;
  return join(realpathSync.native(path), sep).startsWith(join(realpathSync.native(folder), sep));
}

/** A launcher's variables reach all that it starts, so they count only if it is this copy that it unpacked. */
function launcherOf(program: string, env: NodeJS.ProcessEnv): string | undefined {
  if (env.APPIMAGE && holds(env.APPDIR, program) && !holds(env.APPDIR, dirname(program))) return env.APPIMAGE;
  const isOurs = /tiller/i.test(env.PORTABLE_EXECUTABLE_APP_FILENAME ?? "");
  const isUnpacked = isOurs && [env.TMP, env.TEMP].some((temp) => holds(temp, program));
  return isUnpacked ? env.PORTABLE_EXECUTABLE_FILE : undefined;
}

function listMounts(): string {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  return spawnSync("/sbin/mount", { encoding: "utf8", timeout: 5000 }).stdout ?? "";
}

/** Gatekeeper runs a downloaded app from a read-only mount at a random path. The mount's source is the app itself. */
function beforeTranslocation(bundle: string, mounts: () => string): string | undefined {
  if (!bundle.includes(`${sep}AppTranslocation${sep}`)) return undefined;
  const target = ` on ${dirname(dirname(bundle))} (`;
  const lines = mounts().split("\n");
  return lines.find((line) => line.includes(target))?.split(target)[0];
}

function ofBundle(program: string, env: NodeJS.ProcessEnv, mounts: () => string): Installation {
  const original = beforeTranslocation(program, mounts);
  const home = dirname(original ?? program);
  const shared = ["/Applications", join(env.HOME || homedir(), "Applications")];
  // In a folder of its own there, it is portable again.
  return { home: shared.includes(home) ? undefined : home, program, ...(original && { original }) };
}

/** Undefined for a checkout or an npm package. It goes by where the code lies, so that every process agrees. */
export function findInstallation(
  env: NodeJS.ProcessEnv,
  builtIn: string = builtInFolder(),
  mounts: () => string = listMounts,
): Installation | undefined {
  if (readManifest(builtIn).portable !== true) return undefined;
  // The code is in resources/app, or in NAME.app/Contents/Resources/app.
  const program = resolve(builtIn, "..", "..");
  if (basename(program) === "Contents" && dirname(program).endsWith(".app"))
    return ofBundle(dirname(program), env, mounts);
  const original = launcherOf(program, env);
  return original ? { home: dirname(resolve(original)), program, original } : { home: program, program };
}
