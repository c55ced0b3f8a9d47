import { type ChildProcess, type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { inheritedDescriptors, withholding } from "./inherited-descriptors.ts";

export interface Start {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly network: boolean;
}

/** A session's commands, from their start until they exit or the session closes. */
export class RunningCommands {
  readonly #children = new Map<ChildProcess, boolean>();
  readonly #inherited = inheritedDescriptors();
  #closed = false;

  get size(): number {
    return this.#children.size;
  }

  pids(network: boolean): number[] {
    return [...this.#children].flatMap(([{ pid }, has]) => (has === network && pid !== undefined ? pid : []));
  }

  assertOpen(): void {
    if (this.#closed) throw new Error("This chat's sandbox has been closed.");
  }

  async start({ argv, cwd, env, network }: Start): Promise<ChildProcessByStdio<null, Readable, Readable>> {
    this.assertOpen();
    const [program = "", ...args] = argv;
    const detached = process.platform !== "win32";
    const child = withholding(this.#inherited, (rest) =>
      spawn(program, args, { cwd, env, detached, stdio: ["ignore", "pipe", "pipe", ...rest], windowsHide: true }),
    ) as ChildProcessByStdio<null, Readable, Readable>;
    if (child.pid !== undefined) this.#children.set(child, network);
    child.once("exit", () => this.#children.delete(child));
    await once(child, "spawn");
    return child;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#children.keys()].map(end));
  }
}

async function end(child: ChildProcess): Promise<void> {
  const exited = once(child, "exit");
  try {
    process.kill(-Number(child.pid), "SIGKILL");
  } catch {
    // Windows has no groups.
    child.kill("SIGKILL");
  }
  await exited;
}
