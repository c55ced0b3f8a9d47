import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { cleanEnv, repoRoot, tempFolder } from "../../packages/testkit/src/index.ts";

export const IS_WINDOWS = process.platform === "win32";

/** What `npm run` and the checkout added is gone, so `node` is the system's. */
function usersEnv(): Record<string, string> {
  const isOurs = (folder: string): boolean => folder.startsWith(repoRoot) || folder.includes("node_modules");
  const path = (process.env.PATH ?? "").split(delimiter).filter((folder) => !isOurs(folder));
  const added = /^(path$|INIT_CWD|NODE(_ENV|_PATH|_OPTIONS)?$|npm_(?!config_(registry|cache|userconfig)$))/i;
  return {
    ...Object.fromEntries(Object.entries(cleanEnv()).filter(([name]) => !added.test(name))),
    PATH: path.join(delimiter),
  };
}

export const systemNode = execFileSync("node", ["-v"], { env: usersEnv(), encoding: "utf8" }).trim();

/** A user's computer, with spaces and non-ASCII letters in its paths. */
export function computer() {
  const disk = tempFolder({ "wörk space/notes.txt": "The colour is tangerine.\n", "my prøject/package.json": "{}" });
  const [project, workspace, home] = ["my prøject", "wörk space", "data"].map((name) => join(disk.path, name));
  mkdirSync(join(home, "models"), { recursive: true });
  const run = execa({ env: { ...usersEnv(), TILLER_HOME: home }, extendEnv: false, stdin: "ignore", cwd: project });
  return {
    ...disk,
    project,
    workspace,
    home,
    run,
    install: (...args: string[]) => run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...args]),
  };
}

export type Computer = ReturnType<typeof computer>;
