import { setTimeout } from "node:timers/promises";
import { untilAborted } from "@tiller/protocol";
import type { LedgerStore } from "./ledger-store.ts";

const POLL_MS = 20;

/** One holder at a time for a workspace: in order of arrival here, and by the store's lock across processes. */
export class WorkspaceLock {
  readonly #store: Pick<LedgerStore, "tryLock" | "unlock">;
  #last: Promise<unknown> = Promise.resolve();
  /** Each is called when somebody here finds that another process has the lock. */
  readonly #impatient = new Set<() => void>();

  constructor(store: Pick<LedgerStore, "tryLock" | "unlock">) {
    this.#store = store;
  }

  /** The signal ends the wait, not the work. */
  async hold<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const before = this.#last;
    const mine = Promise.withResolvers<void>();
    this.#last = before.then(() => mine.promise);
    try {
      await untilAborted(before, signal);
      while (!this.#store.tryLock()) {
        for (const giveUp of this.#impatient) giveUp();
        await setTimeout(POLL_MS, undefined, { signal });
      }
      try {
        return await work();
      } finally {
        this.#store.unlock();
      }
    } finally {
      mine.resolve();
    }
  }

  /** Skips the work if another process has the lock. */
  async holdUnlessElsewhere(work: () => Promise<void>): Promise<void> {
    const waiting = new AbortController();
    const giveUp = (): void => waiting.abort();
    this.#impatient.add(giveUp);
    try {
      await this.hold(work, waiting.signal);
    } catch (error) {
      if (!waiting.signal.aborted) throw error;
    } finally {
      this.#impatient.delete(giveUp);
    }
  }

  /** Resolves once all who have asked so far are done. */
  async idle(): Promise<void> {
    await this.#last;
  }
}
