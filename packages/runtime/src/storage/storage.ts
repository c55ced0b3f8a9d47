import { dirname, join, resolve } from "node:path";
import type { TillerError } from "@tiller/protocol";
import { openStore, PassingFolder, type Store, storageError, suspect, troubleOf, undoDatabaseIn } from "@tiller/store";
import type { Configuration } from "../settings/load.ts";

/** Where the runtime keeps things, and what it means when that fails. */
export class Storage {
  readonly store: Store;
  readonly folders: { readonly blobs: string; readonly undo: string; readonly sessions: string };
  /** What has been repaired, for the user. */
  readonly notices: string[] = [];
  readonly #data: string;
  readonly #database: string | undefined;
  /** With no chat on disk, what tools and undo keep goes when the runtime does. */
  readonly #passing: PassingFolder | undefined;
  readonly #onRepairable: () => void;

  /** `onRepairable`: damage has come to light, and opening again would repair it. */
  constructor({ settings, folders: { data } }: Configuration, onRepairable: () => void) {
    const isOnDisk = settings.CHECKPOINT_BACKEND === "sqlite";
    this.#data = data;
    this.#database = isOnDisk ? resolve(data, settings.CHECKPOINT_SQLITE_PATH) : undefined;
    this.#onRepairable = onRepairable;
    try {
      PassingFolder.removeAbandoned(data);
      this.#passing = isOnDisk ? undefined : new PassingFolder(data);
      this.store = openStore(this.#database);
    } catch (error) {
      throw this.#describe(error)?.error ?? error;
    }
    const kept = this.#passing?.path ?? data;
    const sessions = join(kept, isOnDisk ? "sessions" : "s");
    this.folders = { blobs: join(kept, "blobs"), undo: join(kept, "undo"), sessions };
    if (this.store.repair) this.notices.push(this.store.repair.notice);
  }

  /** What to tell the user, if the error is one of storage. For damage, this also sets the repair going. */
  explain(error: unknown): TillerError | undefined {
    const found = this.#describe(error);
    if (found?.isDamage && this.#database) {
      // The error does not say which database it came from.
      suspect(this.#database);
      suspect(undoDatabaseIn(this.folders.undo));
      if (this.store.isAlone()) this.#onRepairable();
    }
    return found?.error;
  }

  close(): void {
    this.store.close();
    this.#passing?.remove();
  }

  #describe(error: unknown): { error: TillerError; isDamage: boolean } | undefined {
    const folders = [...new Set([this.#database ? dirname(this.#database) : this.#data, this.#data])];
    const trouble = folders.map((folder) => troubleOf(error, folder)).find(Boolean);
    return trouble && { error: storageError(trouble, folders.join(" or "), error), isDamage: trouble === "damaged" };
  }
}
