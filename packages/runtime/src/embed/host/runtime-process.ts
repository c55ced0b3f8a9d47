import { type ChildProcess, spawn } from "node:child_process";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { ChildCalls, HostCalls } from "../calls.ts";
import { Channel, type Handlers, type Message } from "../channel.ts";
import { TillerError } from "../tiller-error.ts";

const PROGRAM = import.meta.url.endsWith(".ts") ? "../child/main.ts" : "./embedded-runtime.js";
const CLOSE_WITHIN_MS = 10_000;
/** For its last words, which a process that it left behind could hold up for ever. */
const DRAIN_MS = 200;
const STDERR_CHARS = 4000;

const isRecent = (version: string): boolean => Number.parseInt(version, 10) >= 24;

function installedNode(): string | undefined {
  const require = createRequire(import.meta.url);
  try {
    const program = require.resolve(process.platform === "win32" ? "node/bin/node.exe" : "node/bin/node");
    return isRecent(require("node/package.json").version) ? program : undefined;
  } catch {
    return undefined;
  }
}

/** better-sqlite3 crashes an older Node, so that one starts the Node 24 which was installed with Tiller. */
function nodeProgram(): string {
  const { node, bun, deno } = process.versions;
  const program = isRecent(node) && !bun && !deno ? process.execPath : installedNode();
  if (program) return program;
  throw new TillerError(
    "unavailable",
    `Tiller's runtime needs Node 24, and this is ${process.version}. Use a newer Node, or install the package node@24.`,
  );
}

/** One runtime's process. It keeps this one alive only while a call waits, and ends when this one does. */
export class RuntimeProcess {
  readonly #child: ChildProcess;
  readonly #channel: Channel<ChildCalls, HostCalls>;
  readonly #ended: Promise<void>;
  #calls = 0;
  #stderr = "";
  #closed: Promise<void> | undefined;

  constructor(env: NodeJS.ProcessEnv, handlers: Handlers<HostCalls>) {
    const program = fileURLToPath(new URL(PROGRAM, import.meta.url));
    const child = spawn(nodeProgram(), [program], {
      // Not the workspace, where Windows would look first for each program.
      cwd: dirname(program),
      env: { ...env, ELECTRON_RUN_AS_NODE: "1" },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      // What Ctrl+C means is for the program to decide.
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    this.#child = child;
    // A closed channel shows as the process's end.
    this.#channel = new Channel((message) => child.send?.(message, () => {}), handlers);
    child.on("message", (message: Message) => this.#channel.receive(message));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_CHARS);
    });
    this.#ended = new Promise<string>((resolve) => {
      child.on("error", ({ message }) => resolve(`could not start (${message})`));
      child.on("exit", () => setTimeout(() => child.stderr?.destroy(), DRAIN_MS).unref());
      child.on("close", (status, signal) => {
        const cause = /^\w*Error\b.{0,300}/m.exec(this.#stderr)?.[0];
        resolve(`stopped (${signal ?? `exit status ${status}`}${cause ? `, ${cause}` : ""})`);
      });
    }).then((how) => this.#channel.end(new TillerError("unavailable", `Tiller's runtime ${how}.`)));
  }

  readonly call: Channel<ChildCalls, HostCalls>["call"] = async (...call) => {
    if (this.#closed) throw new TillerError("unavailable", "This Tiller has been closed.");
    return this.#keptAlive(() => this.#channel.call(...call));
  };

  close(): Promise<void> {
    this.#closed ??= this.#keptAlive(async () => {
      const late = setTimeout(() => this.#child.kill("SIGKILL"), CLOSE_WITHIN_MS);
      // Its answer is its exit.
      this.#channel.call("close", null).catch(() => {});
      await this.#ended;
      clearTimeout(late);
    });
    return this.#closed;
  }

  async #keptAlive<Result>(work: () => Promise<Result>): Promise<Result> {
    const handles = [this.#child, this.#child.channel, this.#child.stderr as Socket | null];
    this.#calls++;
    for (const handle of handles) handle?.ref();
    try {
      return await work();
    } finally {
      if (--this.#calls === 0) for (const handle of handles) handle?.unref();
    }
  }
}
