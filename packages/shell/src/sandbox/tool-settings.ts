import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expand } from "./home.ts";
import { GIT_SETTINGS, TOOL_SETTINGS } from "./known-paths.ts";
import { isWithin, type Traced } from "./real-paths.ts";
import { locate } from "./toolchains.ts";

export interface SettingsFile extends Traced {
  /** What to show in its place: the file itself, or a copy without its credentials. */
  readonly source: string;
}

const MAX_BYTES = 1 << 20;
const CREDENTIAL_LINE =
  /^(?![ \t]*\[)(?=[^=\r\n]*=)[^=\r\n]*(token|pass(word)?\b|secret|_auth|extraheader|api[-_]?key)[^=\r\n]*=.*$/gim;
const URL_USER = /(https?:\/\/)[^/\s]+@/gi;
const GIT_INCLUDE = /^[ \t]*path[ \t]*=[ \t]*"?([^"\s](?:[^"\r\n]*[^"\s])?)"?[ \t]*$/gim;

function read({ path, stats }: Traced): string | undefined {
  try {
    return stats.isFile() && stats.size <= MAX_BYTES ? readFileSync(path, "latin1") : undefined;
  } catch {
    return undefined;
  }
}

function withoutCredentials(file: Traced, folder: string): SettingsFile[] {
  const text = read(file);
  if (text === undefined) return [];
  const clean = text.replace(CREDENTIAL_LINE, "").replace(URL_USER, "$1");
  if (clean === text) return [{ ...file, source: file.path }];
  const source = join(folder, "settings", createHash("sha256").update(clean).digest("hex").slice(0, 16));
  if (!existsSync(source)) {
    mkdirSync(dirname(source), { recursive: true });
    writeFileSync(source, clean, "latin1");
  }
  return [{ ...file, source }];
}

/** An identity often lies in an included file. */
function includesOf(file: Traced, env: NodeJS.ProcessEnv): string[] {
  const text = Buffer.from(read(file) ?? "", "latin1").toString();
  const named = [...text.matchAll(GIT_INCLUDE)].map((match) => match[1] ?? "");
  return expand(named, env).map((path) => resolve(dirname(file.links.at(-1)?.path ?? file.path), path));
}

/** The user's settings for git and the package tools. Copies go into the session's `folder`. */
export function findSettings(env: NodeJS.ProcessEnv, workspace: string, folder: string): SettingsFile[] {
  const git = locate(GIT_SETTINGS, env, workspace);
  const included = git.filter(({ path }) => !isWithin(path, workspace)).flatMap((file) => includesOf(file, env));
  const files = [...git, ...locate([...included, ...TOOL_SETTINGS], env, workspace)];
  return files.flatMap((file) => withoutCredentials(file, folder));
}
