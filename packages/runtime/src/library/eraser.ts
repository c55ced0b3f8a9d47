import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BLOB_ID_DIGITS, type ChatSummary, type MethodResults, messageOf } from "@tiller/protocol";
import type { Deletion } from "@tiller/store";
import type { SearchIndex } from "@tiller/store/search";
import { isInside, realPath } from "@tiller/workspace";
import type { Chats } from "../chats/chats.ts";
import type { BaseParts } from "../parts.ts";
import { oneAtATime } from "../time/one-at-a-time.ts";
import { leftoversOf, spareShared } from "./leftovers.ts";

const NAMES_SHOWN = 5;
const RETRY_MS = 60_000;
const LOCK_TRIES = 10;
const LOCK_WAIT_MS = 100;

/** Deletes chats, and then erases what they have left in the data folder. Every step can be done again. */
export class Eraser {
  readonly #parts: BaseParts;
  readonly #chats: Chats;
  readonly #index: SearchIndex;
  readonly #inTurn = oneAtATime();
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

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
    await stopTurn();
    await this.#parts.shell.endChat(chatId);
    const { workspace } = this.#chats.get(chatId);
    this.#chats.remove(chatId, (events) => leftoversOf(workspace, events));
    const unfinished = (await this.finish()).get(chatId);
    return { chatId, ...(unfinished && { unfinished }) };
  }

  /** Goes on with every deletion. Gives what stands in the way of each that is still unfinished. */
  finish(): Promise<Map<string, string>> {
    return this.#inTurn(async () => {
      const { store, logger } = this.#parts;
      const problems = new Map<string, string>();
      for (const deletion of this.#isClosed ? [] : store.deletions.unfinished()) {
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
    this.#isClosed = true;
    await this.#inTurn(async () => clearTimeout(this.#retry));
  }

  /** A step that fails does not keep the others from being done. */
  async #erase({ chatId, leftovers }: Deletion): Promise<unknown[]> {
    const errors: unknown[] = [];
    for (const step of [
      () => this.#removeFiles(leftovers),
      () => this.#forgetChanges(chatId, leftovers.workspace),
      () => this.#removeScratch(leftovers.workspace),
      () => this.#index.forget(chatId),
      () => this.#parts.store.deletions.eraseCopies(chatId),
    ])
      await step().catch((error: unknown) => errors.push(error));
    return errors;
  }

  async #removeFiles({ turnIds, blobIds, sideWork }: Deletion["leftovers"]): Promise<void> {
    const { blobs, runLogs, store } = this.#parts;
    const paths = new Map<string, string>();
    for (const turnId of turnIds) {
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
