import { SandboxManager, type SandboxRuntimeConfig, VENDORED_SRT_WIN_EXE } from "@anthropic-ai/sandbox-runtime";
import { findRootSecrets } from "../host-secrets.ts";
import type { Launch } from "../sandbox.ts";
import { findProgram } from "../trusted-program.ts";
import { wrapPosix } from "./posix.ts";
import { WindowsGrants } from "./windows.ts";

export interface Wrapped {
  readonly argv: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Turns a launch into a command line, one at a time, because the library has one configuration for all. */
export class Wrapper {
  readonly #env: NodeJS.ProcessEnv;
  readonly #rootSecrets = findRootSecrets();
  readonly #grants = new WindowsGrants();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(env: NodeJS.ProcessEnv) {
    this.#env = env;
  }

  /** No helper program is taken from the folder `untrusted`. */
  wrap(launch: Launch, folder: string, untrusted: string): Promise<Wrapped> {
    return this.#inTurn(async () => {
      const config = this.#config(launch, folder, untrusted);
      await initialize(config);
      SandboxManager.updateConfig(config);
      const wrapped =
        process.platform === "win32"
          ? await this.#grants.wrap(launch, folder)
          : await wrapPosix(launch, folder, this.#rootSecrets);
      return launch.fence.network ? wrapped : withoutProxyPassword(wrapped);
    });
  }

  commandEnded(): void {
    SandboxManager.cleanupAfterCommand();
  }

  reset(): Promise<void> {
    return this.#inTurn(async () => {
      this.#grants.revoke();
      await SandboxManager.reset();
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #config({ fence }: Launch, folder: string, untrusted: string): SandboxRuntimeConfig {
    const find = (name: string): string => {
      const path = findProgram(name, this.#env, untrusted);
      if (path === undefined) throw new Error(`The sandbox needs ${name} in PATH.`);
      return path;
    };
    // On Windows this must match the machine-wide install, and the one that we suggest keeps loopback closed.
    const allowLocalBinding = process.platform !== "win32";
    return {
      network: { allowedDomains: [], deniedDomains: [], allowLocalBinding, allowUnixSockets: [folder] },
      filesystem: { denyRead: [], allowWrite: [], denyWrite: [] },
      // On macOS, programs written in Go verify certificates through a system service.
      enableWeakerNetworkIsolation: fence.network,
      ...(process.platform === "win32" && { windows: { srtWin: { path: VENDORED_SRT_WIN_EXE } } }),
      ...(process.platform === "linux" && {
        bwrapPath: find("bwrap"),
        socatPath: find("socat"),
        ripgrep: { command: find("rg") },
      }),
    };
  }
}

async function initialize(config: SandboxRuntimeConfig): Promise<void> {
  // The library's signal handlers would keep this process alive, and take the proxy from running jobs.
  const dropTheirs = (event: string | symbol, listener: () => void): void => {
    if (SIGNALS.some((signal) => signal === event) && listener.name === "cleanupHandler") {
      queueMicrotask(() => process.off(event, listener));
    }
  };
  process.on("newListener", dropTheirs);
  try {
    await SandboxManager.initialize(config, async () => true);
  } finally {
    process.off("newListener", dropTheirs);
  }
}

/** All commands share one proxy, which lets anyone out who knows its password. */
function withoutProxyPassword({ argv, env }: Wrapped): Wrapped {
  const password = SandboxManager.getProxyAuthToken();
  if (!password) throw new Error("The sandbox's proxy has no password, so it cannot keep a command off the network.");
  const strip = (text: string): string => text.replaceAll(password, "no-network");
  const entries = Object.entries(env).map(([name, value]) => [name, value && strip(value)]);
  return { argv: argv.map(strip), env: Object.fromEntries(entries) };
}
