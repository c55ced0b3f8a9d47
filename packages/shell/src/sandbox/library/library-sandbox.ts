import type { ChildProcessByStdio } from "node:child_process";
import { mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { RunningCommands } from "../running-commands.ts";
import type { Launch, Probe, Sandbox, SandboxSession } from "../sandbox.ts";
import { runTrial } from "../trial.ts";
import type { Wrapper } from "./wrapper.ts";

/** The back end on `@anthropic-ai/sandbox-runtime`. The library's state is global, so a process has one of these. */
export class LibrarySandbox implements Sandbox {
  readonly #env: NodeJS.ProcessEnv;
  readonly #users = new Set<RunningCommands>();
  #wrapper: Promise<Wrapper> | undefined;

  constructor(env: NodeJS.ProcessEnv) {
    this.#env = env;
  }

  async probe(workspace: string = process.cwd()): Promise<Probe> {
    const backend = "sandbox-runtime";
    try {
      await runTrial((folder) => this.#session(folder, workspace), this.#env);
      return { backend, works: true, fixes: [] };
    } catch (error) {
      const problem = error instanceof Error ? error.message : String(error);
      const fixes = await import("./fixes.ts").then(
        ({ fixesFor }) => fixesFor(process.platform),
        () => [{ text: "A part of Tiller is missing. Install Tiller again." }],
      );
      return { backend, works: false, problem, fixes };
    }
  }

  open(folder: string): SandboxSession {
    return this.#session(folder, undefined);
  }

  #session(folder: string, untrusted: string | undefined): SandboxSession {
    const commands = new RunningCommands();
    return {
      spawn: (launch) => this.#spawn(commands, folder, launch, untrusted ?? launch.fence.workspace),
      // On macOS and Windows, commands listen on the host's own ports, so there is nothing to forward.
      exposePorts: () => () => {},
      close: async () => {
        await commands.close();
        if (this.#users.delete(commands) && this.#users.size === 0) await (await this.#wrapper)?.reset();
      },
    };
  }

  async #spawn(
    commands: RunningCommands,
    folder: string,
    launch: Launch,
    untrusted: string,
  ): Promise<ChildProcessByStdio<null, Readable, Readable>> {
    commands.assertOpen();
    for (const name of ["home", "tmp"]) mkdirSync(join(folder, name), { recursive: true, mode: 0o700 });
    this.#wrapper ??= import("./wrapper.ts").then(({ Wrapper }) => new Wrapper(this.#env));
    const wrapper = await this.#wrapper;
    commands.assertOpen();
    this.#users.add(commands);
    const { argv, env } = await wrapper.wrap(launch, realpathSync.native(folder), untrusted);
    try {
      const child = await commands.start({
        argv,
        env,
        cwd: (process.platform === "win32" && launch.cwd) || launch.fence.workspace,
        network: launch.fence.network,
      });
      return child.once("exit", () => wrapper.commandEnded());
    } catch (error) {
      wrapper.commandEnded();
      throw error;
    }
  }
}
