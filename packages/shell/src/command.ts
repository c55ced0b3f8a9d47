import type { ChildProcessByStdio } from "node:child_process";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { OutputReader, type TextFilters } from "./output/reader.ts";
import { LEFT_RUNNING } from "./programs/posix.ts";
import type { Tree } from "./trees/trees.ts";
import { within } from "./within.ts";

export type Child = ChildProcessByStdio<null, Readable, Readable>;

export type OnText = (text: string, stream: "stdout" | "stderr") => void;

export interface Outcome {
  readonly exitCode: number;
  /** It was ended from outside. */
  readonly wasStopped: boolean;
  /** Its shell exited while something that it had started still ran. That has been ended. */
  readonly leftRunning: boolean;
}

/** A filter such as `> >(tee log)` finishes just after its shell. */
const STRAGGLER_MS = 100;

/** How long to wait for a shell that we have killed. One that became another user's, as with sudo, may not die. */
const DEATH_MS = 2000;

/** A running command: its shell, all that the shell starts, and their output. */
export class Command {
  readonly pid: number;
  /** Settles once the whole tree has ended and all output has been passed on. */
  readonly ended: Promise<Outcome>;
  readonly #tree: Tree;
  readonly #exit = Promise.withResolvers<number>();
  #hasExited = false;
  #wasStopped = false;
  #saidLeftRunning = false;

  constructor(child: Child & { pid: number }, tree: Tree, filters: TextFilters, onText: OnText) {
    this.pid = child.pid;
    this.#tree = tree;
    const exited = (): void => {
      this.#hasExited = true;
      this.#exit.resolve(child.exitCode ?? 128 + constants.signals[child.signalCode ?? "SIGKILL"]);
    };
    if (child.exitCode !== null || child.signalCode) exited();
    else child.on("exit", exited);
    this.ended = this.#follow([
      new OutputReader(child.stdout, filters, (text) => onText(text, "stdout")),
      new OutputReader(
        child.stderr,
        filters,
        (text) => onText(text, "stderr"),
        (chunk) => {
          this.#saidLeftRunning ||= chunk.includes(LEFT_RUNNING);
        },
      ),
    ]);
  }

  async has(pid: number): Promise<boolean> {
    return !this.#hasExited && this.#tree.has(pid);
  }

  /** Waits for its end, and stops it if the time is up or the signal aborts. */
  async finish(timeoutMs: number, signal: AbortSignal): Promise<Outcome & { timedOut: boolean }> {
    const isInTime = await within(timeoutMs, this.ended, signal);
    const timedOut = !isInTime && !signal.aborted;
    const outcome = await (isInTime ? this.ended : this.stop());
    return { ...outcome, timedOut: timedOut && outcome.wasStopped };
  }

  async stop(): Promise<Outcome> {
    if (!this.#hasExited) {
      this.#wasStopped = true;
      await this.#tree.stop();
      if (!(await within(DEATH_MS, this.#exit.promise))) this.#exit.resolve(128 + constants.signals.SIGKILL);
    }
    return this.ended;
  }

  async #follow(readers: OutputReader[]): Promise<Outcome> {
    const exitCode = await this.#exit.promise;
    await within(STRAGGLER_MS, Promise.allSettled(readers.map(({ done }) => done)));
    const wasRunning = await this.#tree.release();
    await Promise.all(readers.map((reader) => reader.drain()));
    const wasStopped = this.#wasStopped;
    return { exitCode, wasStopped, leftRunning: !wasStopped && (wasRunning || this.#saidLeftRunning) };
  }
}
