import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { maskSecrets } from "@tiller/diagnostics";
import {
  type Method,
  type MethodParams,
  type MethodResults,
  type Notification,
  type RpcResponse,
  splitLines,
  TillerError,
} from "@tiller/protocol";
import { type RuntimeCommand, spawnRuntime } from "./spawn.ts";

export type { RuntimeCommand };

export interface ProcessListener {
  onNotification(notification: Notification): void;
  /** Anything that the runtime wrote besides RPC. */
  onStrayOutput(text: string): void;
}

interface PendingCall {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const CONFIG_EXIT_CODE = 2;
/** With descriptors withheld, the pipe that would say why is among them. */
const NOT_RUN_EXIT_CODE = 127;
const STOP_GRACE_MS = 5000;
const PIPE_GRACE_MS = 500;
const STDERR_TAIL_CHARS = 4000;

function parseMessage(line: string): RpcResponse | Notification | undefined {
  try {
    const message = JSON.parse(line);
    return message?.jsonrpc === "2.0" ? message : undefined;
  } catch {
    return undefined;
  }
}

function couldNotStart(why: string): TillerError {
  return new TillerError("unavailable", `Tiller's runtime could not start (${why}).`);
}

/** One run of the runtime, and the RPC on its pipes. */
export class RuntimeProcess {
  /** Why it ended. The code is `invalid_config` where starting it again cannot help. */
  readonly ended: Promise<TillerError>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #listener: ProcessListener;
  readonly #pending = new Map<unknown, PendingCall>();
  #lastId = 0;
  #stderr = "";
  #end: TillerError | undefined;

  constructor(command: RuntimeCommand, listener: ProcessListener) {
    this.#listener = listener;
    const child = spawnRuntime(command);
    this.#child = child;
    // A write to a dead runtime fails, and its exit reports that.
    child.stdin.on("error", () => {});
    child.stdout.on(
      "data",
      splitLines(
        (line) => this.#receive(line),
        // The lost line may be an answer, and only a restart frees its caller.
        (overflow) => {
          listener.onStrayOutput(overflow.message);
          void this.stop();
        },
      ),
    );
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_TAIL_CHARS);
      listener.onStrayOutput(text.trimEnd());
    });
    this.ended = new Promise((resolve) => {
      child.on("error", ({ message }) => resolve(this.#finish(couldNotStart(message))));
      // A process that it left behind may hold the pipes open.
      child.on("exit", () => setTimeout(() => this.#closePipes(), PIPE_GRACE_MS).unref());
      child.on("close", (code, signal) => resolve(this.#finish(this.#exitError(code, signal))));
    });
  }

  /** `onResult` runs in order with the notifications, which the promise's own callbacks do not. */
  call<Name extends Method>(
    method: Name,
    params: MethodParams<Name>,
    onResult?: (result: MethodResults[Name]) => void,
  ): Promise<MethodResults[Name]> {
    if (this.#end) return Promise.reject(this.#end);
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#pending.set(id, {
        resolve(result: MethodResults[Name]) {
          onResult?.(result);
          resolve(result);
        },
        reject,
      });
      this.#child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    });
  }

  async stop(): Promise<void> {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), STOP_GRACE_MS);
    await this.ended;
    clearTimeout(timer);
  }

  #receive(line: string): void {
    const message = parseMessage(line);
    if (!message) this.#listener.onStrayOutput(line.slice(0, STDERR_TAIL_CHARS));
    else if ("method" in message) this.#listener.onNotification(message);
    else this.#settle(message);
  }

  #settle(response: RpcResponse): void {
    const call = this.#pending.get(response.id);
    this.#pending.delete(response.id);
    try {
      if ("error" in response) throw new TillerError(response.error.data.code, response.error.message);
      call?.resolve(response.result);
    } catch (error) {
      call?.reject(error);
    }
  }

  #closePipes(): void {
    this.#child.stdout.destroy();
    this.#child.stderr.destroy();
  }

  #exitError(code: number | null, signal: string | null): TillerError {
    const said = maskSecrets(this.#stderr.trim());
    if (code === CONFIG_EXIT_CODE && said) return new TillerError("invalid_config", said);
    if (code === NOT_RUN_EXIT_CODE)
      return couldNotStart(said || `${this.#child.spawnfile} is missing, or may not be run`);
    const cause = /^\w*Error\b.{0,300}/m.exec(said)?.[0];
    const how = `${signal ?? `exit status ${code}`}${cause ? `, ${cause}` : ""}`;
    return new TillerError("unavailable", `Tiller's runtime stopped (${how}).`);
  }

  #finish(error: TillerError): TillerError {
    this.#end ??= error;
    for (const call of this.#pending.values()) call.reject(this.#end);
    this.#pending.clear();
    return this.#end;
  }
}
