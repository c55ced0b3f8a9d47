import { maskSecrets } from "@tiller/diagnostics";
import { type Lesson, messageOf } from "@tiller/protocol";
import { type LessonStore, openSqliteLessons } from "@tiller/store/memory";
import type { Profile } from "../models/profile.ts";
import type { BaseParts } from "../parts.ts";
import type { Meaning } from "./meaning.ts";

/** The store that the settings name, and what both recalling and learning need around it. */
export class Library {
  readonly #parts: BaseParts;
  readonly #file: string;
  readonly #names = new Map<string, string>();
  readonly #told = new Set<string>();
  readonly #indexing = new Map<string, Promise<void>>();
  readonly #closing = new AbortController();
  /** By address. One that the settings no longer name stays open, as work in it may be under way. */
  readonly #stores = new Map<string | undefined, Promise<LessonStore>>();

  constructor(parts: BaseParts, file: string) {
    this.#parts = parts;
    this.#file = file;
  }

  store(): Promise<LessonStore> {
    const url = this.#parts.settings.MEMORY_DATABASE_URL;
    this.#closing.signal.throwIfAborted();
    const store =
      this.#stores.get(url) ??
      (url
        ? import("@tiller/store/memory/postgres").then(({ openPostgresLessons }) => openPostgresLessons(url))
        : Promise.resolve(openSqliteLessons(this.#file)));
    this.#stores.set(url, store);
    return store;
  }

  /** What the store calls the workspace in this folder. */
  async nameOf(root: string): Promise<string> {
    if (!this.#parts.settings.MEMORY_DATABASE_URL) return root;
    const name =
      this.#names.get(root) ?? (await (await import("./shared-name.ts")).sharedName(this.#parts.shell, root));
    this.#names.set(root, name);
    return name;
  }

  /** Undefined without `EMBEDDING_MODEL`. */
  async meaning(profile: Profile, workspace: string): Promise<Meaning | undefined> {
    const { models, settings } = this.#parts;
    if (!settings.EMBEDDING_MODEL) return undefined;
    const { Meaning } = await import("./meaning.ts");
    return new Meaning({ models, profile, model: settings.EMBEDDING_MODEL, store: await this.store(), workspace });
  }

  /** Gives lessons their vectors, in the background. Any that it misses are noticed at the next recall. */
  index(profile: Profile, lessons: readonly Lesson[]): void {
    const fresh = lessons.filter(({ id }) => !this.#indexing.has(id));
    if (!fresh[0]) return;
    const work = this.meaning(profile, fresh[0].workspace)
      .then((meaning) => meaning?.index(fresh, this.#closing.signal))
      .catch((error: unknown) => this.#parts.logger.warn(`Lessons were not embedded: ${this.reason(error)}`))
      .finally(() => {
        for (const { id } of fresh) this.#indexing.delete(id);
      });
    for (const { id } of fresh) this.#indexing.set(id, work);
  }

  indexed(): Promise<unknown> {
    return Promise.all(this.#indexing.values());
  }

  reason(error: unknown): string {
    return maskSecrets(messageOf(error), this.#parts.profiles.secrets);
  }

  /** A trouble that lasts is told once in a chat. */
  tell(chatId: string, what: string, error?: unknown): void {
    const text = error === undefined ? what : `${what} ${this.reason(error)}`;
    if (this.#told.has(chatId + text) || this.#closing.signal.aborted) return;
    this.#told.add(chatId + text);
    this.#parts.notify(chatId, text);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    for (const store of this.#stores.values()) await (await store.catch(() => undefined))?.close();
  }
}
