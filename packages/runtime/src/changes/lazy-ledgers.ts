import { type ChatState, mayHaveActed } from "@tiller/agent";
import { workspacesMidUndo } from "@tiller/store";
import { existingFolder } from "../workspaces/existing-folder.ts";
import type { Ledgers, LedgersOptions } from "./ledgers.ts";

/** Loads the ledger's code and opens its database at first need, so that a chat that only reads pays nothing. */
export class LazyLedgers {
  readonly #options: LedgersOptions;
  #ledgers: Promise<Ledgers> | undefined;

  constructor(options: LedgersOptions) {
    this.#options = options;
  }

  get(): Promise<Ledgers> {
    this.#ledgers ??= import("./ledgers.ts")
      .then(({ Ledgers }) => new Ledgers(this.#options))
      .catch((error: unknown) => {
        this.#ledgers = undefined;
        throw error;
      });
    return this.#ledgers;
  }

  /** For work that nobody waits for. */
  inBackground(work: (ledgers: Ledgers) => unknown): Promise<unknown> {
    return this.get()
      .then(work)
      .catch((error: unknown) => this.#options.logger.error("Tracking changes failed", { error }));
  }

  /** Completes any undo that a crash cut short. */
  async finishUndos(): Promise<void> {
    const roots = workspacesMidUndo(this.#options.storage.folders.undo);
    // A flag is empty if the crash came while it was written.
    for (const root of roots.filter(Boolean)) await this.inBackground((ledgers) => ledgers.of(root).settle());
    if (roots.length) await this.inBackground((ledgers) => ledgers.store.dropStaleFlags());
  }

  /** If the error is one of storage, has the chat's turn stop, and gives true. */
  haltFor(chatId: string, error: unknown): boolean {
    return this.#options.haltFor(chatId, error);
  }

  /** Records what an interrupted call changed, before the user's own work is mixed with it. */
  recover({ created, turn }: ChatState): void {
    if ([...(turn?.openCalls.values() ?? [])].some(mayHaveActed))
      void this.inBackground((ledgers) => ledgers.of(existingFolder(created.workspace)).settle());
  }

  collectIfOpen(): void {
    if (this.#ledgers) void this.inBackground((ledgers) => ledgers.collect());
  }

  async close(): Promise<void> {
    const open = this.#ledgers;
    this.#ledgers = undefined;
    await (await open?.catch(() => undefined))?.close();
  }
}
