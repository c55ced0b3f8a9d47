import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { chosenDataFolder, systemDataFolder, whyUnwritable } from "./data-choice.ts";
import { builtInFolder, findInstallation } from "./installation.ts";

export { builtInFolder, findInstallation };

export interface Folders {
  /** Chats, settings, keys and logs. */
  readonly data: string;
  /** The folder of the portable executable, else `builtIn`. */
  readonly app: string;
  /** Holds `dist`, and the files that Tiller ships: the root of a checkout or of a package. */
  readonly builtIn: string;
}

export const PORTABLE_DATA = ".agent_state";

function dataBeside(home: string, env: NodeJS.ProcessEnv): string {
  const own = join(home, PORTABLE_DATA);
  const chosen = chosenDataFolder(env, home);
  // A start with more rights must not begin an empty folder, and another stick at this path keeps its own.
  return chosen && (!existsSync(own) || whyUnwritable(own)) ? chosen : own;
}

export function findFolders(env: NodeJS.ProcessEnv, builtIn: string = builtInFolder()): Folders {
  const home = findInstallation(env, builtIn)?.home;
  const app = home ?? builtIn;
  if (env.TILLER_HOME) return { data: resolve(env.TILLER_HOME), app, builtIn };
  return { data: home ? dataBeside(home, env) : systemDataFolder(env), app, builtIn };
}

export function dataFolder(env: NodeJS.ProcessEnv): string {
  return findFolders(env).data;
}

/** The user's copy of a file if there is one, else the one that Tiller ships. */
export function findFile({ data, app, builtIn }: Folders, name: string): string | undefined {
  return [data, app, builtIn].map((folder) => resolve(folder, name)).find((path) => existsSync(path));
}
