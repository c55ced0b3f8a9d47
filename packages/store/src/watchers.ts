import { mkdirSync, realpathSync, rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listFolder } from "@tiller/workspace";
import type { Presence } from "./presence.ts";

/** Changes are gathered for this long, so that a step's commits cost one note. */
const GATHER_MS = 25;

/**
 * Tells other runtimes on the database which chats have changed. Each that wants to know watches a folder of its own,
 * where writers leave an empty file named after the chat. Watching the WAL would not do: a commit becomes visible
 * after its write, and Windows reports writes to an open file late.
 */
export class Watchers {
  readonly #folder: string | undefined;
  readonly #presence: Presence;
  readonly #changed = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #areThere = false;

  /** With no folder, no other runtime can share the database. */
  constructor(folder: string | undefined, presence: Presence) {
    this.#folder = folder;
    this.#presence = presence;
  }

  /** Whether another runtime was watching at the last change. */
  get areThere(): boolean {
    return this.#areThere;
  }

  tell(chatId: string): void {
    if (!this.#folder) return;
    this.#changed.add(chatId);
    this.#timer ??= setTimeout(() => this.flush(), GATHER_MS);
  }

  flush(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const inboxes = this.#others().map(({ inbox }) => inbox);
    this.#areThere = inboxes.length > 0;
    for (const inbox of inboxes) {
      try {
        for (const chatId of this.#changed) writeFileSync(join(inbox, chatId), "");
      } catch {
        // The watcher has just left, or the disk is full. The log itself has lost nothing.
      }
    }
    this.#changed.clear();
  }

  /** Hears of the chats that other runtimes change. Gives the function that stops it. */
  watch(onChange: (chatId: string) => void, onError: (error: unknown) => void): () => void {
    if (!this.#folder) return () => {};
    const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 2 });
    this.#presence.announce();
    for (const { id, inbox } of this.#others()) if (!this.#presence.isAlive(id)) remove(inbox);
    const inbox = join(this.#folder, this.#presence.id);
    mkdirSync(inbox, { recursive: true, mode: 0o700 });
    // libuv on Windows aborts on a watched path that has a short name, such as RUNNER~1.
    const watcher = watch(realpathSync.native(inbox), { persistent: false }, () => {
      for (const chatId of listFolder(inbox)) {
        try {
          // The note goes first, so that a change made while we look leaves a new one.
          remove(join(inbox, chatId));
          onChange(chatId);
        } catch (error) {
          onError(error);
        }
      }
    }).on("error", onError);
    return () => {
      watcher.close();
      try {
        remove(inbox);
      } catch (error) {
        onError(error);
      }
    };
  }

  #others(): { id: string; inbox: string }[] {
    const folder = this.#folder;
    if (!folder) return [];
    return listFolder(folder).flatMap((id) => (id === this.#presence.id ? [] : [{ id, inbox: join(folder, id) }]));
  }
}
