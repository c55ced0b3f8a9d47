import { AsyncLocalStorage } from "node:async_hooks";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import { type Elicitation, type ElicitationAnswer, LONGEST_TIMER_MS } from "@tiller/protocol";
import { McpFailure } from "./failure.ts";
import type { RequestIo } from "./types.ts";

/** A request that waits for its answer. It keeps its own clock, because the SDK's cannot stand still. */
export class OpenRequest {
  readonly io: RequestIo;
  /** Rejects when the request fails or is cancelled. */
  readonly failed: Promise<never>;
  /** Until it is answered, or the server numbers its events so that the SDK can pick up a broken stream. */
  needsItsStream = true;
  readonly #stop = new AbortController();
  readonly #end = new AbortController();
  readonly #timer: NodeJS.Timeout;
  #pauses = 0;

  constructor(server: string, timeoutMs: number, io: RequestIo) {
    this.io = io;
    const { signal } = this.#stop;
    this.failed = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    const late = `${server} did not answer within ${timeoutMs / 1000} s. If it needs longer, raise its timeout.`;
    const expire = (): void => void (this.#pauses || this.fail(new McpFailure("timeout", late)));
    this.#timer = setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS));
    io.signal?.addEventListener("abort", () => this.fail(io.signal?.reason), { signal: this.#end.signal });
  }

  get ended(): AbortSignal {
    return this.#end.signal;
  }

  get isPaused(): boolean {
    return this.#pauses > 0;
  }

  get sdkOptions(): RequestOptions {
    return {
      signal: this.#stop.signal,
      timeout: LONGEST_TIMER_MS,
      onprogress: ({ progress, total, message }) => {
        this.#timer.refresh();
        this.io.onProgress?.({ progress, total, message });
      },
      onresumptiontoken: () => {
        this.needsItsStream = false;
      },
    };
  }

  /** Stops the clock, and gives the function that starts it again from the beginning. */
  pause(): () => void {
    this.#pauses++;
    return () => {
      this.#pauses--;
      if (!this.ended.aborted) this.#timer.refresh();
    };
  }

  fail(reason: unknown): void {
    if (!this.ended.aborted) this.#stop.abort(reason);
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#end.abort();
  }
}

/** The open requests of one connection, and which of them a stream or a question from the server belongs to. */
export class OpenRequests {
  readonly #server: string;
  readonly #timeoutMs: number;
  readonly #open = new Set<OpenRequest>();
  readonly #context = new AsyncLocalStorage<OpenRequest>();

  constructor(server: string, timeoutMs: number) {
    this.#server = server;
    this.#timeoutMs = timeoutMs;
  }

  get size(): number {
    return this.#open.size;
  }

  /** The request on whose behalf the running code works. It may have ended. */
  get current(): OpenRequest | undefined {
    return this.#context.getStore();
  }

  async run<T>(io: RequestIo, work: (request: OpenRequest) => Promise<T>): Promise<T> {
    io.signal?.throwIfAborted();
    const request = new OpenRequest(this.#server, this.#timeoutMs, io);
    this.#open.add(request);
    try {
      return await Promise.race([request.failed, this.#context.run(request, work, request)]);
    } finally {
      this.#open.delete(request);
      request.end();
    }
  }

  /** Only Streamable HTTP tells which request a message is about. Elsewhere it may be any. */
  concerned(): OpenRequest[] {
    const { current } = this;
    return current && this.#open.has(current) ? [current] : [...this.#open];
  }

  failAll(failure: McpFailure): void {
    for (const request of this.#open) request.fail(failure);
  }

  async elicit(question: Elicitation, withdrawn: AbortSignal): Promise<ElicitationAnswer> {
    const concerned = this.concerned();
    const able = concerned.filter(({ io }) => io.elicit);
    const asker = able.findLast(({ isPaused }) => !isPaused) ?? able.at(-1);
    if (!asker?.io.elicit) return { action: "decline" };
    const resumptions = concerned.map((request) => request.pause());
    try {
      return await asker.io.elicit(question, AbortSignal.any([withdrawn, asker.ended]));
    } finally {
      for (const resume of resumptions) resume();
    }
  }
}
