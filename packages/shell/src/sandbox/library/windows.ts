import { join } from "node:path";
import {
  getWindowsSandboxUserStatusAsync,
  grantWindowsAcl,
  resolveSrtWin,
  revokeWindowsAcl,
  SandboxManager,
  type SrtWinSpawn,
  VENDORED_SRT_WIN_EXE,
} from "@anthropic-ai/sandbox-runtime";
import { findGitFolders } from "../git-folders.ts";
import { expand } from "../home.ts";
import { SECRETS } from "../known-paths.ts";
import { isWithin, traceAll } from "../real-paths.ts";
import type { Launch } from "../sandbox.ts";
import { findSettings } from "../tool-settings.ts";
import { findToolchains } from "../toolchains.ts";
import type { Wrapped } from "./wrapper.ts";

interface Account {
  readonly sandboxUserSid: string;
  readonly srtWin: SrtWinSpawn;
}

/** On Windows commands run under another account, which is given rights to folders until the last chat closes. */
export class WindowsGrants {
  readonly #read = new Set<string>();
  readonly #write = new Set<string>();
  #account: Account | undefined;

  async wrap({ program, args, env, fence, cwd }: Launch, folder: string): Promise<Wrapped> {
    const { workspace } = fence;
    const [home, temp] = [join(folder, "home"), join(folder, "tmp")];
    const git = findGitFolders(fence);
    const gitSettings = findSettings(env, workspace, folder).find(({ path }) => path.endsWith(".gitconfig"))?.source;
    const profile = expand(["~"], env);
    // The account can read machine-wide installations already.
    const tools = findToolchains(env, workspace)
      .map(({ path }) => path)
      .filter((path) => profile.some((each) => isWithin(path, each)));
    const writable = [home, temp, workspace, ...git.writable, ...(fence.goCache ? [fence.goCache] : [])];
    await this.#grant([...tools, ...git.readable, ...fence.readable, ...(gitSettings ? [gitSettings] : [])], writable);

    const existing = (paths: readonly string[]): string[] => traceAll(paths).map(({ path }) => path);
    const secrets = expand(SECRETS, env).filter((path) => !fence.readable.includes(path));
    const filesystem = {
      allowWrite: [],
      denyRead: existing([...fence.hidden, ...secrets]).filter((path) => !isWithin(workspace, path)),
      denyWrite: existing([...fence.readOnly, ...git.readOnly, ...(fence.writable ? [] : [workspace])]),
    };
    const shell = { exe: program, args: args.slice(0, -1) };
    const { argv } = await SandboxManager.wrapWithSandboxArgv(
      args.at(-1) ?? "",
      shell,
      { filesystem },
      undefined,
      cwd ?? workspace,
    );

    // Variables travel on the command line, where others can read them, so only those that Tiller sets are passed.
    const changed = Object.entries(env).filter(([name, value]) => process.env[name] !== value);
    const own = {
      HOME: home,
      TEMP: temp,
      TMP: temp,
      GIT_CONFIG_GLOBAL: gitSettings,
      GOCACHE: fence.goCache,
      NODE_USE_ENV_PROXY: "1",
    };
    const variables = Object.entries({ ...Object.fromEntries(changed), ...own })
      .filter(([, value]) => value !== undefined)
      .flatMap(([name, value]) => ["--env", `${name}=${value}`]);
    // The library's launcher finds its own state through this process's variables, and passes none of them on.
    return { argv: argv.toSpliced(argv.indexOf("--"), 0, ...variables), env: process.env };
  }

  revoke(): void {
    if (this.#account) revokeWindowsAcl(this.#account);
    this.#account = undefined;
    this.#read.clear();
    this.#write.clear();
  }

  async #grant(readable: readonly string[], writable: readonly string[]): Promise<void> {
    if (!this.#account) {
      const srtWin = resolveSrtWin({ path: VENDORED_SRT_WIN_EXE });
      const { sid } = await getWindowsSandboxUserStatusAsync({ srtWin });
      if (!sid) throw new Error("The sandbox's Windows account does not exist.");
      this.#account = { sandboxUserSid: sid, srtWin };
    }
    const read = [...new Set(readable)].filter((path) => !this.#read.has(path));
    const write = writable.filter((path) => !this.#write.has(path));
    if (read.length + write.length > 0) grantWindowsAcl({ ...this.#account, read, write });
    for (const path of read) this.#read.add(path);
    for (const path of write) this.#write.add(path);
  }
}
