import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { codeOf, messageOf, TillerError } from "@tiller/protocol";
import { type Child, Command, type OnText } from "./command.ts";
import { type Environments, loadEnvironments } from "./environment/environments.ts";
import { type LegacyDecoder, loadLegacyDecoders } from "./output/code-pages.ts";
import type { Masker, TextFilters } from "./output/reader.ts";
import { assertCmdCanEnter } from "./programs/cmd.ts";
import { type DirectCommand, invokeDirectly } from "./programs/direct.ts";
import type { ShellProgram } from "./programs/shell-program.ts";
import type { Fence, SandboxSession } from "./sandbox/sandbox.ts";
import { PosixTrees } from "./trees/posix-trees.ts";
import type { TreeSeed, Trees } from "./trees/trees.ts";
import { WindowsTrees } from "./trees/windows-trees.ts";

export interface LaunchRequest {
  readonly command: string;
  readonly cwd: string;
  /** Undefined means the host. */
  readonly fence: Fence | undefined;
  /** On the host, it finds programs as `findProgram` does, and git takes no optional locks. */
  readonly isInspection?: boolean;
}

/** A command with its own variables, which may start in any folder. */
type DirectRequest = Omit<LaunchRequest, "command"> & DirectCommand;

export interface LauncherOptions {
  readonly env: NodeJS.ProcessEnv;
  /** The variables that hold our secrets. */
  readonly withheld: readonly string[];
  /** All output passes through a masker from here. */
  mask(): Masker;
}

function explainFailure(error: unknown, cwd: string, path: string): Error {
  if (codeOf(error) === "E2BIG" || codeOf(error) === "ENAMETOOLONG") {
    return new Error("The command is too long for this system. Write it to a script and run that.");
  }
  if (!existsSync(cwd))
    return new TillerError("unavailable", `The workspace ${cwd} no longer exists. Restore it, or start a new chat.`);
  return new TillerError("unavailable", `${path} could not start: ${messageOf(error)}`, { cause: error });
}

/** Starts commands, on the host or in a sandbox session, and ends those that remain when it closes. */
export class Launcher {
  readonly program: ShellProgram;
  readonly #options: LauncherOptions;
  readonly #filters: TextFilters;
  readonly #closing = new AbortController();
  readonly #running = new Set<Command>();
  readonly #starting = new Set<Promise<Command>>();
  #environments: Promise<Environments> | undefined;
  #legacyDecoders: Promise<() => LegacyDecoder> | undefined;
  #trees: Trees | undefined;

  constructor(program: ShellProgram, options: LauncherOptions) {
    this.program = program;
    this.#options = options;
    this.#filters = {
      mask: () => options.mask(),
      legacyDecoder: async () => {
        this.#legacyDecoders ??= loadLegacyDecoders((await this.environments()).host);
        return (await this.#legacyDecoders)();
      },
    };
  }

  environments(): Promise<Environments> {
    this.#environments ??= loadEnvironments(this.#options.env, this.#options.withheld, this.#closing.signal);
    return this.#environments;
  }

  assertOpen(): void {
    if (this.#closing.signal.aborted) throw new Error("Tiller is closing, so the command did not start.");
  }

  /** For a program that must end with the runtime. `env` is for what keeps the trees on Windows. */
  async prepareTree(env: NodeJS.ProcessEnv, isSandboxed = false): Promise<TreeSeed> {
    this.assertOpen();
    this.#trees ??= process.platform === "win32" ? new WindowsTrees(env) : new PosixTrees();
    const seed = await this.#trees.prepare(isSandboxed);
    this.assertOpen();
    return seed;
  }

  start(
    request: LaunchRequest | DirectRequest,
    session: () => Promise<SandboxSession>,
    onText: OnText,
  ): Promise<Command> {
    const starting = this.#start(request, session, onText);
    this.#starting.add(starting);
    return starting.finally(() => this.#starting.delete(starting));
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#starting);
    await Promise.allSettled([...this.#running].map((command) => command.stop()));
    await this.#trees?.close();
  }

  async #start(
    request: LaunchRequest | DirectRequest,
    session: () => Promise<SandboxSession>,
    onText: OnText,
  ): Promise<Command> {
    const { cwd, fence, isInspection } = request;
    const { host, inspection, sandbox } = await this.environments();
    const users = fence ? sandbox : isInspection ? inspection : host;
    const { env: added, ...invocation } =
      "variables" in request
        ? invokeDirectly(request, this.program, users, fence !== undefined)
        : { program: this.program.path, cwd, ...this.program.invoke(request.command, fence !== undefined) };
    const { program, args } = invocation;
    assertCmdCanEnter(program, invocation.cwd);
    const seed = await this.prepareTree(inspection, fence !== undefined);
    const env = { ...users, ...added, ...seed.env };

    let child: Child;
    try {
      // A session of its own has no terminal, so a password prompt fails instead of waiting.
      const detached = process.platform !== "win32";
      child = fence
        ? await (await session()).spawn({ ...invocation, env, fence })
        : spawn(program, args, {
            cwd: invocation.cwd,
            env,
            stdio: ["ignore", "pipe", "pipe"],
            detached,
            windowsHide: true,
          });
      if (child.pid === undefined) await once(child, "spawn");
    } catch (error) {
      throw explainFailure(error, cwd, program);
    }
    const started = child as Child & { pid: number };
    const command = new Command(started, seed.plant(started.pid), this.#filters, onText);
    const forget = (): void => void this.#running.delete(command);
    this.#running.add(command);
    command.ended.then(forget, forget);
    return command;
  }
}
