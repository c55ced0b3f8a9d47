import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { findRootSecrets } from "../host-secrets.ts";
import type { Probe, Sandbox, SandboxSession } from "../sandbox.ts";
import { runTrial } from "../trial.ts";
import { findProgram } from "../trusted-program.ts";
import { fixesFor, installFix } from "./fixes.ts";
import { BubblewrapSession, type Machine } from "./session.ts";

const PACKAGES = { bwrap: "bubblewrap", nsenter: "util-linux" };

function readSystemFile(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}

function usageOf(bwrap: string): Promise<string> {
  return new Promise((resolve) => {
    const options = { cwd: "/", env: {}, timeout: 10_000, killSignal: "SIGKILL" } as const;
    execFile(bwrap, ["--help"], options, (_error, output) => resolve(output));
  });
}

export class Bubblewrap implements Sandbox {
  readonly #env: NodeJS.ProcessEnv;
  readonly #usages = new Map<string, string>();
  #rootSecrets: string[] | undefined;

  constructor(env: NodeJS.ProcessEnv) {
    this.#env = env;
  }

  async probe(workspace: string = process.cwd()): Promise<Probe> {
    const backend = "bubblewrap";
    // The user may have updated it since.
    this.#usages.clear();
    try {
      await runTrial((folder) => new BubblewrapSession(folder, () => this.#examine(workspace)), this.#env);
      return { backend, works: true, fixes: [] };
    } catch (error) {
      const problem = error instanceof Error ? error.message : String(error);
      const missing = Object.entries(PACKAGES).filter(([name]) => !findProgram(name, this.#env, workspace));
      const fixes = missing.length
        ? missing.map(([, name]) => installFix(name, readSystemFile))
        : fixesFor(problem, this.#find("bwrap", workspace), readSystemFile);
      return { backend, works: false, problem, fixes };
    }
  }

  open(folder: string): SandboxSession {
    return new BubblewrapSession(folder, (workspace) => this.#examine(workspace));
  }

  #find(name: keyof typeof PACKAGES, workspace: string): string {
    const path = findProgram(name, this.#env, workspace);
    if (path === undefined) throw new Error(`The sandbox needs ${name}, from the package ${PACKAGES[name]}, in PATH.`);
    return path;
  }

  async #examine(workspace: string): Promise<Machine> {
    const bwrap = this.#find("bwrap", workspace);
    const nsenter = this.#find("nsenter", workspace);
    const asked = this.#usages.get(bwrap) ?? usageOf(bwrap);
    this.#rootSecrets ??= findRootSecrets();
    const usage = await asked;
    if (usage) this.#usages.set(bwrap, usage);
    return {
      bwrap,
      nsenter,
      hasOverlays: usage.includes("--overlay-src"),
      canForbidNamespaces: usage.includes("--disable-userns"),
      rootSecrets: this.#rootSecrets,
    };
  }
}
