import { type ChildProcess, spawn } from "node:child_process";
import { addAbortListener } from "node:events";
import { homedir } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Call, FromHost, ModuleSource, Thrown, ToHost } from "./host/messages.ts";

export const LOAD_WITHIN_MS = 10_000;
/** A process that cannot even say that it heard Stop is stuck in a loop. */
const HEAR_WITHIN_MS = 2000;
/** For its last words, which a program that it started could hold up for ever. */
const DRAIN_MS = 200;
const LOG_CHARS = 8000;
const PROGRAM = import.meta.url.endsWith(".ts") ? "./host/main.ts" : "../extension-host.js";

export interface CallIo {
  readonly signal: AbortSignal;
  /** How long it may send nothing. */
  readonly silenceMs: number;
  onItem(item: unknown): void;
}

/** `place` is the extension's file, with the line if that is known. */
export type Failure = Thrown & { place: string; kind: "thrown" | "ended" | "silent" };
export type Outcome = { text: string } | { failure: Failure };

/** One run of an extension's process. Nothing that happens in it can stop or stall the runtime. */
export class HostProcess {
  readonly loaded: Promise<{ registered: unknown } | { failure: Failure }>;
  log = "";
  hasEnded = false;
  readonly #file: string;
  readonly #child: ChildProcess;
  readonly #ended = Promise.withResolvers<Failure>();
  readonly #listeners = new Map<number, (message: FromHost) => void>();
  #lastId = 0;
  #cause: Thrown | undefined;

  constructor(source: ModuleSource, env: NodeJS.ProcessEnv, loadWithinMs: number) {
    this.#file = source.file;
    this.#child = spawn(process.execPath, ["--no-warnings", fileURLToPath(new URL(PROGRAM, import.meta.url))], {
      // Not the workspace: Windows would look there first for each program that the extension runs.
      cwd: homedir(),
      env: { ...env, ELECTRON_RUN_AS_NODE: "1" },
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    const loaded = Promise.withResolvers<Awaited<HostProcess["loaded"]>>();
    this.loaded = loaded.promise;
    const late = setTimeout(
      () => this.stop(`It had not finished register(api) after ${loadWithinMs / 1000} s.`),
      loadWithinMs,
    );
    void this.loaded.then(() => clearTimeout(late));
    void this.#ended.promise.then((failure) => loaded.resolve({ failure }));

    this.#child.on("message", (message: FromHost | null) => {
      if (message?.type === "loaded") loaded.resolve(message);
      else if (message?.type === "broken") this.#cause ??= message.error;
      else if (message) this.#listeners.get(message.id)?.(message);
    });
    for (const output of [this.#child.stdout, this.#child.stderr])
      output?.setEncoding("utf8").on("data", (text: string) => {
        this.log = (this.log + text).slice(-LOG_CHARS);
      });
    this.#watchEnd();
    this.#post({ type: "load", ...source });
  }

  /** Rejects only when the signal aborts. */
  async call(call: Call, { signal, silenceMs, onItem }: CallIo): Promise<Outcome> {
    signal.throwIfAborted();
    const id = ++this.#lastId;
    const { promise, resolve, reject } = Promise.withResolvers<Outcome>();
    const silence = setTimeout(() => {
      this.#abort(id);
      resolve({ failure: this.#failure("silent", { message: `It sent nothing for ${silenceMs / 1000} s.` }) });
    }, silenceMs);
    this.#listeners.set(id, (message) => {
      if (message.type === "item") {
        silence.refresh();
        return onItem(message.item);
      }
      this.#listeners.delete(id);
      if (message.type === "done") resolve({ text: message.text });
      if (message.type === "failed")
        resolve({ failure: this.#failure(this.hasEnded ? "ended" : "thrown", message.error) });
    });
    if (this.hasEnded) void this.#ended.promise.then((failure) => resolve({ failure }));
    using _listening = addAbortListener(signal, () => {
      this.#abort(id);
      reject(signal.reason);
    });
    this.#post({ type: "call", id, ...call });
    return await promise.finally(() => clearTimeout(silence));
  }

  /** Ends it, with the programs that it started. */
  async stop(why: string): Promise<void> {
    this.#cause ??= { message: why };
    if (!this.hasEnded) this.#kill();
    await this.#ended.promise;
  }

  #watchEnd(): void {
    const end = (message: string): void => {
      this.hasEnded = true;
      const error = this.#cause ?? { message, stack: this.log };
      this.#ended.resolve(
        this.#failure("ended", { ...error, stack: `${error.stack}\n${this.#cause?.stack ? this.log : ""}` }),
      );
      for (const [id, listener] of this.#listeners) listener({ type: "failed", id, error });
    };
    this.#child.on("error", (error) => end(`Its process failed: ${error.message}`));
    this.#child.on("exit", (status, signal) => {
      this.hasEnded = true;
      this.#kill();
      const finish = (): void => end(`Its process ended with ${signal ?? `status ${status}`}.`);
      const draining = setTimeout(finish, DRAIN_MS);
      this.#child.on("close", () => {
        clearTimeout(draining);
        finish();
      });
    });
  }

  #abort(id: number): void {
    if (!this.#listeners.has(id)) return;
    const stuck = setTimeout(() => this.stop("It did not react to Stop, and was ended."), HEAR_WITHIN_MS).unref();
    this.#listeners.set(id, ({ type }) => {
      if (type === "item") return;
      clearTimeout(stuck);
      this.#listeners.delete(id);
    });
    this.#post({ type: "abort", id });
  }

  #kill(): void {
    const { pid } = this.#child;
    try {
      if (pid && process.platform !== "win32") process.kill(-pid, "SIGKILL");
      else this.#child.kill();
    } catch {
      // Nothing was left of it.
    }
  }

  #post(message: ToHost): void {
    // A closed channel shows as the process's end.
    this.#child.send?.(message, () => {});
  }

  #failure(kind: Failure["kind"], error: Thrown): Failure {
    const names = [this.#file, pathToFileURL(this.#file).href].map((name) => name.replace(/\W/g, "\\$&"));
    const line = new RegExp(`(?:${names.join("|")}):(\\d+)`).exec(error.stack ?? "")?.[1];
    return { ...error, kind, place: line ? `${this.#file}:${line}` : this.#file };
  }
}
