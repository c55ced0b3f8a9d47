import type { Command, Outcome } from "../command.ts";
import type { LaunchRequest } from "../launcher.ts";
import type { Excerpt } from "../output/capture.ts";
import type { Fence } from "../sandbox/sandbox.ts";
import { within } from "../within.ts";
import type { JobOutput } from "./job-output.ts";

export interface WaitRequest {
  readonly timeoutMs: number;
  readonly text?: string | undefined;
  readonly signal: AbortSignal;
  onOutput(text: string): void;
}

/** A command that runs in the background. */
export class Job {
  readonly id: number;
  readonly command: string;
  readonly fence: Fence | undefined;
  readonly ended: Promise<Outcome>;
  readonly #process: Command;
  readonly #output: JobOutput;
  #outcome: Outcome | undefined;
  #wasRead = false;

  constructor(id: number, { command, fence }: LaunchRequest, process: Command, output: JobOutput) {
    this.id = id;
    this.command = command;
    this.fence = fence;
    this.#process = process;
    this.#output = output;
    this.ended = process.ended.then((outcome) => {
      this.#outcome = outcome;
      return outcome;
    });
  }

  get pid(): number {
    return this.#process.pid;
  }

  /** Undefined while it runs. */
  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  has(pid: number): Promise<boolean> {
    return this.#process.has(pid);
  }

  /** What is new since the last time. */
  read(): Excerpt {
    // The first read is the start's own. A model that sends "start" and "wait" together has not seen it.
    if (this.#wasRead) this.#output.recent = "";
    this.#wasRead = true;
    return this.#output.capture.take();
  }

  /** Its output from this character on, for the user. The model's next `read` still gets it. */
  peek(from: number): { text: string; next: number; skipped: number } {
    const { tail, length } = this.#output;
    const start = length - tail.length;
    return { text: tail.slice(Math.max(0, from - start)), next: length, skipped: Math.max(0, start - from) };
  }

  /** Until the job ends, writes `text`, the time is up or the signal aborts. Says whether the text came. */
  async wait({ timeoutMs, text, signal, onOutput }: WaitRequest): Promise<boolean> {
    const { recent, listeners } = this.#output;
    if (text && recent.includes(text)) return true;
    const found = Promise.withResolvers<void>();
    let isFound = false;
    let seen = recent;
    const listener = (piece: string): void => {
      onOutput(piece);
      if (!text) return;
      seen = seen.slice(-text.length) + piece;
      isFound ||= seen.includes(text);
      if (isFound) found.resolve();
    };
    listeners.add(listener);
    await within(timeoutMs, Promise.race([found.promise, this.ended]), signal).finally(() =>
      listeners.delete(listener),
    );
    return isFound;
  }

  async stop(): Promise<void> {
    await this.#process.stop();
    await this.ended;
  }

  discard(): void {
    this.#output.capture.discard();
  }
}
