import { type ChildProcess, spawn } from "node:child_process";
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import type { Failed, FromEngine, Piece, Result, ToEngine } from "./messages.ts";

const PROGRAM = import.meta.url.endsWith(".ts") ? "./program/main.ts" : "../engine.js";
const LOG_CHARS = 2000;
/** For its last words, which a process that it started could hold up. */
const DRAIN_MS = 200;

/** One run of the engine's process. Nothing that happens in it can stop or stall the runtime. */
export class EngineProcess {
  /** False on the CPU, and undefined until the process has said which it is. */
  gpu: string | false | undefined;
  hasEnded = false;
  readonly #child: ChildProcess;
  readonly #ended = Promise.withResolvers<void>();
  #failure: Failed | undefined;
  #listener: ((message: FromEngine) => void) | undefined;
  #log = "";

  constructor(env: NodeJS.ProcessEnv, usesGpu: boolean) {
    if (!usesGpu) this.gpu = false;
    this.#child = spawn(process.execPath, ["--no-warnings", fileURLToPath(new URL(PROGRAM, import.meta.url))], {
      // Not the workspace: Windows would look for libraries there.
      cwd: homedir(),
      env: { ...env, ELECTRON_RUN_AS_NODE: "1" },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      // Ctrl+C in a terminal stops a turn, and must not cost the loaded model.
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    this.#child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#log = (this.#log + text).slice(-LOG_CHARS);
    });
    this.#child.on("message", (message: FromEngine) => {
      if (message.type === "backend") this.gpu = message.gpu;
      this.#listener?.(message);
    });
    this.#child.on("error", (error) => this.#end(error.message));
    this.#child.on("exit", (status, signal) => {
      this.hasEnded = true;
      setTimeout(() => this.#end(signal ?? `status ${status}`), DRAIN_MS);
    });
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** The last that it printed. */
  get log(): string {
    return this.#log.trim();
  }

  /** Never rejects. The last one must have been answered. */
  async ask(message: ToEngine, silenceMs: number, onPiece?: (piece: Piece) => void): Promise<Result> {
    if (this.#failure) return this.#failure;
    const { promise, resolve } = Promise.withResolvers<Result>();
    const silence = setTimeout(() => {
      this.#failure ??= { type: "failed", kind: "silent", detail: `${silenceMs / 1000} s` };
      void this.kill();
    }, silenceMs);
    this.#listener = (answer) => {
      silence.refresh();
      if ("text" in answer) onPiece?.(answer);
      else if (answer.type === "loaded" || answer.type === "replied" || answer.type === "failed") resolve(answer);
    };
    this.post(message);
    const result = await promise;
    clearTimeout(silence);
    this.#listener = undefined;
    return result;
  }

  post(message: ToEngine): void {
    // A closed channel shows as the process's end.
    this.#child.send?.(message, () => {});
  }

  /** It has nothing to save, and this gives back all of its memory, whatever state it is in. */
  kill(): Promise<void> {
    this.hasEnded = true;
    this.#child.kill("SIGKILL");
    return this.#ended.promise;
  }

  #end(detail: string): void {
    this.hasEnded = true;
    this.#failure ??= { type: "failed", kind: "ended", detail };
    this.#listener?.(this.#failure);
    this.#ended.resolve();
  }
}
