import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { type ModelDownload, TillerError } from "@tiller/protocol";
import type { FileLock } from "@tiller/store";
import { listModelFiles, modelFolders } from "../models/model-files.ts";
import type { BaseParts } from "../parts.ts";
import { diskProblem } from "./problems.ts";
import { Progress } from "./progress.ts";
import { parseSource } from "./source.ts";
import { runTransfer } from "./transfer.ts";
import { Unfinished } from "./unfinished.ts";

const LOCK_TRIES = 4;

interface Running {
  readonly unfinished: Unfinished;
  readonly progress: Progress;
  readonly stop: AbortController;
  readonly ended: Promise<void>;
}

/** The downloads of this process, and what others have left in the models folder. */
export class Downloads {
  readonly folder: string;
  readonly #parts: BaseParts;
  readonly #running = new Map<string, Running>();
  /** Those that stopped here. One that stopped before the hub answered has left nothing on disk. */
  readonly #stopped = new Map<string, { unfinished: Unfinished; problem: string | undefined }>();

  constructor(parts: BaseParts) {
    this.#parts = parts;
    [this.folder] = modelFolders(parts.configuration.folders) as [string];
  }

  list(): ModelDownload[] {
    return this.#all().map((unfinished) => {
      const { source, model } = unfinished.source;
      const running = this.#running.get(model);
      if (running) return { source, model, ...running.progress.read() };
      const sizes = { doneBytes: unfinished.bytes, totalBytes: unfinished.remote?.bytes ?? null, bytesPerSecond: 0 };
      if (isTaken(unfinished)) return { source, model, ...sizes, state: "elsewhere" };
      const problem = this.#stopped.get(model)?.problem;
      return { source, model, ...sizes, ...(problem ? { state: "failed", problem } : { state: "paused" }) };
    });
  }

  /** Gives the file's path within the folder. Does nothing if it is there, or on its way. */
  async start(name: string): Promise<string> {
    const source = parseSource(name);
    const { model } = source;
    const { configuration, env, settings } = this.#parts;
    if (this.#running.get(model)?.stop.signal.aborted) await this.pause(model);
    if (listModelFiles(configuration.folders).some((file) => file.model === model)) return model;
    const unfinished = new Unfinished(this.folder, source);
    if (existsSync(unfinished.target)) {
      const advice = "Move it away, or cancel the download to use that file.";
      throw new TillerError("conflict", `There is something at ${unfinished.target} already. ${advice}`);
    }
    const lock = await this.#lock(unfinished);
    // Whoever held the lock may have finished the file meanwhile.
    if (!lock || existsSync(unfinished.target)) {
      lock?.close();
      return model;
    }

    const stop = new AbortController();
    const progress = new Progress(unfinished.bytes, unfinished.remote?.bytes ?? null);
    const transfer = { env, settings, source, unfinished, progress, folder: this.folder, signal: stop.signal };
    this.#stopped.delete(model);
    const ended = runTransfer(transfer)
      .catch((error: unknown) => {
        const problem = stop.signal.aborted ? undefined : diskProblem(error, this.folder).message;
        this.#stopped.set(model, { unfinished, problem });
      })
      .finally(() => {
        stop.abort();
        lock.close();
        this.#running.delete(model);
      });
    this.#running.set(model, { unfinished, progress, stop, ended });
    return model;
  }

  async pause(model: string): Promise<void> {
    const running = this.#running.get(model);
    running?.stop.abort();
    await running?.ended;
  }

  async cancel(model: string): Promise<void> {
    await this.pause(model);
    const unfinished = this.#all().find(({ source }) => source.model === model);
    if (!unfinished) throw new TillerError("not_found", `There is no download of ${JSON.stringify(model)}.`);
    const lock = await this.#lock(unfinished);
    if (!lock) throw new TillerError("conflict", `The download of ${model} has been started again.`);
    try {
      unfinished.discard();
      this.#stopped.delete(model);
    } catch (error) {
      throw diskProblem(error, this.folder);
    } finally {
      lock.close();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#running.keys()].map((model) => this.pause(model)));
  }

  #all(): Unfinished[] {
    // Another process may have finished one, or a crash have left the note of a finished one.
    const isLeft = (each: Unfinished): boolean => existsSync(each.part) || !existsSync(each.target);
    for (const [model, { unfinished }] of this.#stopped) if (!isLeft(unfinished)) this.#stopped.delete(model);
    const here = [...this.#running.values(), ...this.#stopped.values()].map(({ unfinished }) => unfinished);
    const all = [...Unfinished.allIn(this.folder).filter(isLeft), ...here];
    const byModel = new Map(all.map((each) => [each.source.model, each]));
    return [...byModel.values()].sort((one, other) => one.source.model.localeCompare(other.source.model));
  }

  /** Nothing if this process is downloading it. Another's `list` holds the lock for an instant, hence the tries. */
  async #lock(unfinished: Unfinished): Promise<FileLock | undefined> {
    const { model } = unfinished.source;
    for (let tries = 0; tries < LOCK_TRIES; tries++) {
      if (this.#running.has(model)) return undefined;
      try {
        const lock = unfinished.tryLock();
        if (lock) return lock;
      } catch (error) {
        throw diskProblem(error, this.folder);
      }
      await setTimeout(30);
    }
    throw new TillerError("conflict", `Another Tiller is downloading ${model}. Wait for it, or stop it there.`);
  }
}

function isTaken(unfinished: Unfinished): boolean {
  try {
    const lock = unfinished.tryLock();
    lock?.close();
    return !lock;
  } catch {
    // Nobody downloads into a folder that is read-only.
    return false;
  }
}
