import { execFile } from "node:child_process";
import { system32 } from "../programs/find-program.ts";
import { windowsPowerShell } from "../programs/shell-program.ts";
import { JobKeeper } from "./job-keeper.ts";
import type { Tree, TreeSeed, Trees } from "./trees.ts";

/** Job objects, and taskkill for where policy forbids the keeper. That reaches only the children of a living shell. */
export class WindowsTrees implements Trees {
  readonly #env: NodeJS.ProcessEnv;
  readonly #keeper: JobKeeper;
  readonly #ready: Promise<number>;

  constructor(env: NodeJS.ProcessEnv) {
    this.#env = env;
    // PowerShell 7's modules do not load in Windows PowerShell.
    const own = Object.entries(env).filter(([name]) => name.toUpperCase() !== "PSMODULEPATH");
    this.#keeper = new JobKeeper(windowsPowerShell(env), Object.fromEntries(own));
    this.#ready = this.#keeper.ask("ready");
  }

  async prepare(isSandboxed: boolean): Promise<TreeSeed> {
    // A shell has to join its job before it starts anything.
    await this.#ready;
    return { env: {}, plant: (pid) => this.#plant(pid, isSandboxed) };
  }

  async close(): Promise<void> {
    this.#keeper.close();
  }

  #plant(leader: number, isSandboxed: boolean): Tree {
    const keeper = this.#keeper;
    void keeper.ask(`add ${leader}`);
    // Windows soon gives an ended process's id to another.
    let hasExited = false;
    return {
      has: async (pid) => !hasExited && (pid === leader || (await keeper.ask(`has ${leader} ${pid}`)) > 0),
      stop: async () => {
        if (hasExited) return;
        await new Promise((resolve) => {
          const args = ["/PID", String(leader), "/T", "/F"];
          execFile(system32(this.#env, "taskkill.exe"), args, { windowsHide: true, timeout: 5000 }, resolve);
        });
        if (hasExited || (await keeper.ask(`end ${leader}`)) > 0) return;
        try {
          // Where policy forbids both, at least the shell goes no further.
          if (!hasExited) process.kill(leader);
        } catch {
          // It has just ended.
        }
      },
      release: async () => {
        hasExited = true;
        return (await keeper.ask(`end ${leader}`)) > 0 && !isSandboxed;
      },
    };
  }
}
