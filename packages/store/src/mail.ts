import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, realpathSync, rmSync, unlinkSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, parseJson, TillerError } from "@tiller/protocol";
import { listFolder, writeAtomically } from "@tiller/workspace";
import type { Presence } from "./presence.ts";

const REPLY_WAIT_SECONDS = 10;
const LOOK_EVERY_MS = 25;
/** To whom, from whom, and which. */
const LETTER = /^([\w-]{36})\.([\w-]{36})\.[\w-]{36}\.(request|reply)$/;

/** Whoever deletes a letter has it, so none is acted on twice, or after it was withdrawn. */
function take(path: string): unknown {
  try {
    const text = readFileSync(path, "utf8");
    unlinkSync(path);
    return parseJson(text);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/**
 * Carries a request to another runtime on the database, and its reply back. They are files beside the database, which
 * is closed to tools and to the sandbox. A port or a socket might not be.
 */
export class Mail {
  readonly #folder: string | undefined;
  readonly #presence: Presence;

  /** With no folder, no other runtime can share the database. */
  constructor(folder: string | undefined, presence: Presence) {
    this.#folder = folder;
    this.#presence = presence;
  }

  /** Gives the reply, or undefined if that runtime has ended without one. */
  async ask(to: string, request: object, signal: AbortSignal): Promise<unknown> {
    const folder = this.#prepare();
    if (!folder) return undefined;
    this.#presence.announce();
    for (const name of listFolder(folder)) {
      const [, , from] = LETTER.exec(name) ?? [];
      if (from && !this.#presence.isAlive(from)) rmSync(join(folder, name), { force: true });
    }
    const letter = join(folder, `${to}.${this.#presence.id}.${randomUUID()}`);
    writeAtomically(`${letter}.request`, JSON.stringify(request), 0o600);
    try {
      for (const end = performance.now() + REPLY_WAIT_SECONDS * 1000; performance.now() < end && !signal.aborted; ) {
        // In this order, as a command replies to Stop and then exits.
        const isAlive = this.#presence.isAlive(to);
        const reply = take(`${letter}.reply`);
        if (reply !== undefined || !isAlive) return reply;
        await sleep(LOOK_EVERY_MS);
      }
    } finally {
      rmSync(`${letter}.request`, { force: true });
    }
    throw new TillerError(
      "conflict",
      "The Tiller window or command that is working in this chat has not responded. Answer it or stop it there.",
    );
  }

  /** Also answers what has been waiting. Gives the function that stops it, once the replies under way are written. */
  listen(answer: (request: unknown) => Promise<object>, onError: (error: unknown) => void): () => Promise<void> {
    const folder = this.#prepare();
    if (!folder) return async () => {};
    const replying = new Set<Promise<void>>();
    const reply = async (path: string, from: string): Promise<void> => {
      const request = take(path);
      // Its sender may have been killed long ago, while this process was suspended.
      if (request === undefined || !this.#presence.isAlive(from)) return;
      writeAtomically(path.replace(/request$/, "reply"), JSON.stringify(await answer(request)), 0o600);
    };
    const look = (): void => {
      for (const name of listFolder(folder)) {
        const [, to, from = "", kind] = LETTER.exec(name) ?? [];
        if (to !== this.#presence.id || kind !== "request") continue;
        const work = reply(join(folder, name), from).catch(onError);
        replying.add(work);
        void work.finally(() => replying.delete(work));
      }
    };
    // libuv on Windows aborts on a watched path that has a short name, such as RUNNER~1.
    const watcher = watch(realpathSync.native(folder), { persistent: false }, look).on("error", onError);
    look();
    return async () => {
      watcher.close();
      await Promise.all(replying);
    };
  }

  #prepare(): string | undefined {
    if (this.#folder) mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    return this.#folder;
  }
}
