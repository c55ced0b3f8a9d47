import { addAbortListener } from "node:events";
import type { Logger } from "@tiller/diagnostics";
import { LONGEST_TIMER_MS, untilAborted } from "@tiller/protocol";
import { EngineProcess } from "./engine-process.ts";
import type { Failed, Generation, Loaded, LoadOptions, Piece, Replied } from "./messages.ts";

export interface EngineOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly logger: Pick<Logger, "info" | "warn">;
  /** Read at each use. */
  settings(): { usesGpu: boolean; threads: number | undefined; idleMs: number; silenceMs: number };
}

export interface ModelToLoad extends Pick<LoadOptions, "path" | "window"> {
  /** Changes when the file is replaced. */
  readonly version: string;
}

interface Running {
  readonly key: string;
  readonly process: EngineProcess;
  readonly loaded: Loaded;
}

/** These would be the same on the CPU. */
const NOT_THE_GPU: readonly Failed["kind"][] = ["missing", "damaged", "unknown", "not_chat", "full"];
const ON_THE_CPU = "The model failed on the GPU, so it runs on the CPU until Tiller restarts. The log has the reason.";

const nameOf = ({ path, version, window }: ModelToLoad): string => JSON.stringify([path, version, window]);

/** Runs GGUF models in a process of its own: one model at a time, since two seldom fit, and one request at a time. */
export class Engine {
  readonly #options: EngineOptions;
  /** The window that each model last had, so that asking for it does not load the model again. */
  readonly #windows = new Map<string, number>();
  /** The files that the GPU has failed with, and whether the user has been told. */
  readonly #cpuOnly = new Map<string, { isTold: boolean }>();
  readonly #closing = new AbortController();
  /** A turn asks for the window several times before its request, and one failed load is enough for all of them. */
  #unreported: { name: string; failure: Failed } | undefined;
  #running: Running | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  constructor(options: EngineOptions) {
    this.#options = options;
  }

  /** Undefined if the model cannot be loaded, which its next request reports. Rejects only when the signal aborts. */
  async window(model: ModelToLoad, signal: AbortSignal): Promise<number | undefined> {
    const name = nameOf(model);
    if (this.#windows.has(name) || this.#unreported?.name === name) return this.#windows.get(name);
    const running = await this.#inTurn(signal, (stop) => this.#ensure(model, stop));
    if (!("loaded" in running)) this.#unreported = { name, failure: running };
    return this.#windows.get(name);
  }

  /** Rejects only when the signal aborts. */
  generate(
    model: ModelToLoad,
    generation: Generation,
    io: { signal: AbortSignal; onPiece(piece: Piece): void },
  ): Promise<Replied | Failed> {
    return this.#inTurn(io.signal, async (stop) => {
      const known = this.#unreported?.name === nameOf(model) ? this.#unreported.failure : undefined;
      this.#unreported = undefined;
      const running = known ?? (await this.#ensure(model, stop));
      if (!("loaded" in running)) return running;
      stop.throwIfAborted();
      const fallback = this.#cpuOnly.get(model.path);
      if (fallback?.isTold === false) {
        fallback.isTold = true;
        io.onPiece({ type: "notice", text: ON_THE_CPU });
      }
      const { process } = running;
      using _listening = addAbortListener(stop, () => process.post({ type: "stop" }));
      const result = await process.ask({ type: "generate", ...generation }, this.#silenceMs, (piece) => {
        if (!stop.aborted) io.onPiece(piece);
      });
      if (result.type !== "failed") return result as Replied;
      if (result.kind === "full" || (stop.aborted && !process.hasEnded)) return result;
      // What state it is left in is not known.
      await process.kill();
      if (!this.#closing.signal.aborted) this.#giveUpGpu(model, process, result);
      return result;
    });
  }

  /** Ends the process once the requests that are waiting have been answered. Windows cannot delete a loaded file. */
  async unload(): Promise<void> {
    await this.#inTurn(this.#closing.signal, async () => this.#running?.process.kill());
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#running?.process.kill();
    await this.#queue;
    clearTimeout(this.#idle);
  }

  get #silenceMs(): number {
    return Math.min(this.#options.settings().silenceMs, LONGEST_TIMER_MS);
  }

  /** A caller that stops is let go at once, but the next one waits until the process has really stopped. */
  async #inTurn<Result>(signal: AbortSignal, work: (stop: AbortSignal) => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    const stop = AbortSignal.any([signal, this.#closing.signal]);
    const result = this.#queue.then(async () => {
      stop.throwIfAborted();
      clearTimeout(this.#idle);
      try {
        return await work(stop);
      } finally {
        const idleMs = Math.min(this.#options.settings().idleMs, LONGEST_TIMER_MS);
        this.#idle = setTimeout(() => this.#running?.process.kill(), idleMs).unref();
      }
    });
    this.#queue = result.catch(() => {});
    return untilAborted(result, signal);
  }

  async #ensure(model: ModelToLoad, stop: AbortSignal): Promise<Running | Failed> {
    const { env, logger, settings } = this.#options;
    const { usesGpu, threads } = settings();
    const options = { ...model, threads, usesGpu: usesGpu && !this.#cpuOnly.has(model.path) };
    const key = JSON.stringify(options);
    if (this.#running?.key === key && !this.#running.process.hasEnded) return this.#running;
    await this.#running?.process.kill();

    stop.throwIfAborted();
    const process = new EngineProcess(env, options.usesGpu);
    using _listening = addAbortListener(stop, () => process.kill());
    const result = await process.ask({ type: "load", ...options }, this.#silenceMs);
    stop.throwIfAborted();
    if (result.type === "failed") {
      await process.kill();
      return this.#giveUpGpu(model, process, result) ? this.#ensure(model, stop) : result;
    }
    const loaded = result as Loaded;
    const device = loaded.gpuLayers > 0 ? `${process.gpu}, ${loaded.gpuLayers} layers` : "the CPU";
    logger.info(
      `Loaded ${model.path} in process ${process.pid} on ${device}: ${loaded.slots} × ${loaded.window} tokens`,
    );
    this.#windows.set(nameOf(model), loaded.window);
    this.#running = { key, process, loaded };
    return this.#running;
  }

  /** Logs a failure, and says whether the GPU may be to blame. If so, this model keeps off it. */
  #giveUpGpu({ path }: ModelToLoad, { gpu, log }: EngineProcess, { kind, detail }: Failed): boolean {
    this.#options.logger.warn(`The engine failed with ${path} (${kind}): ${detail}${log && `\n${log}`}`);
    if (gpu === false || NOT_THE_GPU.includes(kind)) return false;
    this.#cpuOnly.set(path, { isTold: false });
    return true;
  }
}
