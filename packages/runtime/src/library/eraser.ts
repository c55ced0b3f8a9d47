import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { BLOB_ID_DIGITS, type ChatSummary, type MethodResults, messageOf } from "@tiller/protocol";
import type { Deletion } from "@tiller/store";
import type { SearchIndex } from "@tiller/store/search";
import { isInside, realPath } from "@tiller/workspace";
import type { Chats } from "../chats/chats.ts";
import type { BaseParts } from "../parts.ts";
import { oneAtATime } from "../time/one-at-a-time.ts";
import { Leftovers, spareShared } from "./leftovers.ts";

const NAMES_SHOWN = 5;
const RETRY_MS = 60_000;
const TURNS_AT_ONCE = 1000;
const LOCK_TRIES = 10;
const LOCK_WAIT_MS = 100;

/** Deletes chats, and then erases what they have left in the data folder. Every step can be done again. */
export class Eraser {
  readonly #parts: BaseParts;
  readonly #chats: Chats;
  readonly #index: SearchIndex;
  readonly #inTurn = oneAtATime();
  #retry: NodeJS.Timeout | undefined;
  readonly #closing = new AbortController();

  constructor(parts: BaseParts, chats: Chats, index: SearchIndex) {
    this.#parts = parts;
    this.#chats = chats;
    this.#index = index;
  }

  async describeScratch({ id, workspace }: ChatSummary): Promise<MethodResults["chats.scratch"]> {
    if (!this.#isScratch(workspace) || this.#isShared(workspace, id) || !existsSync(workspace))
      return { scratch: null };
    const names = (await readdir(workspace)).sort();
    return { scratch: { path: workspace, count: names.length, names: names.slice(0, NAMES_SHOWN) } };
  }

  async delete(chatId: string, stopTurn: () => Promise<unknown>): Promise<MethodResults["chats.delete"]> {
    const { shell, store } = this.#parts;
    const stop = (): Promise<unknown> => stopTurn().then(() => shell.endChat(chatId));
    await stop();
    const leftovers = new Leftovers();
    for await (const page of store.log.pages(chatId)) leftovers.add(page);
    // Reading a long log leaves time to start another turn.
    await stop();
    const { workspace } = this.#chats.get(chatId);
    this.#chats.remove(chatId, () => leftovers.add(store.log.events(chatId, leftovers.seq)).in(workspace));
    const unfinished = (await this.finish()).get(chatId);
    return { chatId, ...(unfinished && { unfinished }) };
  }

  /** Goes on with every deletion. Gives what stands in the way of each that is still unfinished. */
  finish(): Promise<Map<string, string>> {
    return this.#inTurn(async () => {
      const { store, logger } = this.#parts;
      const problems = new Map<string, string>();
      for (const deletion of this.#closing.signal.aborted ? [] : store.deletions.unfinished()) {
        const [error] = await this.#erase(deletion);
        if (error === undefined) store.deletions.end(deletion.chatId);
        else {
          logger.warn("A deleted chat has not been erased in full", { chatId: deletion.chatId, error });
          problems.set(deletion.chatId, messageOf(error));
        }
      }
      clearTimeout(this.#retry);
      if (problems.size) this.#retry = setTimeout(() => void this.finish().catch(() => {}), RETRY_MS).unref();
      return problems;
    });
  }

  async close(): Promise<void> {
    this.#closing.abort(new Error("Tiller is shutting down."));
    await this.#inTurn(async () => clearTimeout(this.#retry));
  }

  /** A step that fails does not keep the others from being done. */
  async #erase({ chatId, leftovers }: Deletion): Promise<unknown[]> {
    const errors: unknown[] = [];
    for (const step of [
      // First, or the search index and the backups could take it up again.
      () => this.#deleteLog(chatId),
      () => this.#removeFiles(leftovers),
      () => this.#forgetChanges(chatId, leftovers.workspace),
      () => this.#removeScratch(leftovers.workspace),
      () => this.#index.forget(chatId, this.#closing.signal),
      () => this.#parts.store.deletions.eraseCopies(chatId),
    ]) {
      await step().catch((error: unknown) => errors.push(error));
      if (errors.includes(this.#closing.signal.reason)) break;
    }
    return errors;
  }

  /** Closing does not wait for a long deletion, which goes on at the next start. */
  async #giveWay(): Promise<void> {
    await setImmediate();
    this.#closing.signal.throwIfAborted();
  }

  async #deleteLog(chatId: string): Promise<void> {
    while (this.#parts.store.deletions.deletePage(chatId)) await this.#giveWay();
  }

  async #removeFiles({ turnIds, blobIds, sideWork }: Deletion["leftovers"]): Promise<void> {
    const { blobs, runLogs, store } = this.#parts;
    const paths = new Map<string, string>();
    for (const [index, turnId] of turnIds.entries()) {
      if ((index + 1) % TURNS_AT_ONCE === 0) await this.#giveWay();
      const path = await runLogs.locate(turnId);
      if (path) paths.set(turnId, path);
    }
    const named = new Set(blobIds);
    for (const { name, path, storedAt } of named.size || sideWork.length ? await blobs.list() : []) {
      const id = name.slice(0, BLOB_ID_DIGITS);
      if (named.has(id) || sideWork.some(([from, until]) => from <= storedAt && storedAt <= until)) paths.set(id, path);
    }
    const own = new Set(paths.keys());
    await spareShared(store, own);
    await Promise.all([...paths].map(([id, path]) => own.has(id) && rm(path, { force: true })));
  }

  async #forgetChanges(chatId: string, path: string): Promise<void> {
    // Large contents are files of their own, which outlast a deleted database.
    if (!existsSync(this.#parts.storage.folders.undo)) return;
    const ledgers = await this.#parts.ledgers.get();
    await ledgers.rest(path, this.#isScratch(path) && !this.#isShared(path));
    for (let tries = 1; !ledgers.store.forgetChat(chatId, { path, isShared: this.#isShared(path) }); tries++) {
      if (tries === LOCK_TRIES) throw new Error("Another chat is changing files.");
      await sleep(LOCK_WAIT_MS);
    }
  }

  async #removeScratch(workspace: string): Promise<void> {
    if (!this.#isScratch(workspace) || this.#isShared(workspace)) return;
    this.#parts.store.deletions.forgetWorkspace(workspace);
    await rm(workspace, { recursive: true, force: true, maxRetries: 3 });
  }

  #isScratch(workspace: string): boolean {
    return dirname(workspace) === realPath(join(this.#parts.configuration.folders.data, "scratch"));
  }

  #isShared(folder: string, exceptId?: string): boolean {
    return this.#parts.store.log
      .listChats()
      .some(({ id, workspace }) => id !== exceptId && isInside(folder, workspace));
  }
}
