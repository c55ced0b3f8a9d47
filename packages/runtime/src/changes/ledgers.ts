import { join } from "node:path";
import type { Logger } from "@tiller/diagnostics";
import type { EventOf, LogEventBody, UndoStorage } from "@tiller/protocol";
import type { Store } from "@tiller/store";
import { UndoStore } from "@tiller/store/undo";
import type { Digests } from "@tiller/verify/stage";
import { Ledger, WatchQueue } from "@tiller/workspace/ledger";
import { eventsOfType } from "../paging/indexed-log.ts";
import type { Settings } from "../settings/schema.ts";
import type { Storage } from "../storage/storage.ts";
import { whyUnsaved } from "./tracking.ts";

export interface LedgersOptions {
  readonly storage: Storage;
  haltFor(chatId: string, error: unknown): boolean;
  dataPaths(): readonly string[];
  readonly settings: Settings;
  readonly logger: Logger;
  report(chatId: string, event: LogEventBody): void;
}

const PATHS_IN_EVENT = 20;

function* recordedIn(store: Store): Generator<[string, EventOf<"changes.recorded">[]]> {
  for (const { id } of store.log.listChats()) yield [id, eventsOfType(store, id, "changes.recorded")];
}

/** Each workspace's ledger, on one store. */
export class Ledgers {
  readonly store: UndoStore;
  readonly #options: LedgersOptions;
  readonly #queue: WatchQueue;
  readonly #open = new Map<string, Ledger>();
  readonly #digests = new Map<string, Digests>();

  constructor(options: LedgersOptions) {
    this.#options = options;
    const { folders, notices, store } = options.storage;
    this.store = new UndoStore(folders.undo, () => recordedIn(store));
    this.#queue = new WatchQueue(join(folders.undo, "locks", "markers"));
    const { repair } = this.store;
    if (!repair) return;
    notices.push(repair.notice);
    for (const [chatId, text] of repair.chatNotices ?? []) options.report(chatId, { type: "notice", text });
  }

  of(root: string): Ledger {
    const ledger = this.#open.get(root) ?? this.#create(root);
    this.#open.set(root, ledger);
    ledger.follow(this.#options.dataPaths(), this.#limits());
    return ledger;
  }

  /** Records what is outstanding in a workspace. One that `isGoing` is no longer watched. */
  async rest(root: string, isGoing: boolean): Promise<void> {
    const ledger = this.#open.get(root);
    if (!isGoing) return void (await ledger?.settle());
    this.#open.delete(root);
    this.#digests.delete(root);
    await ledger?.close();
  }

  /** What fingerprints of this workspace leave out, and what they have read so far. */
  readingOf(root: string): { closed: readonly string[]; digests: Digests } {
    const digests = this.#digests.get(root) ?? new Map();
    this.#digests.set(root, digests);
    return { closed: this.#options.dataPaths(), digests };
  }

  storage(): UndoStorage {
    return {
      usedBytes: this.store.usedBytes(),
      budgetBytes: this.#options.settings.UNDO_DISK_BUDGET,
      ...this.#limits(),
    };
  }

  collect(): void {
    try {
      this.store.collect(this.#options.settings.UNDO_DISK_BUDGET);
    } catch (error) {
      this.#options.logger.error("Old undo contents could not be collected", { error });
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((ledger) => ledger.close()));
    this.collect();
    this.#queue.close();
    this.store.close();
  }

  #limits(): Omit<UndoStorage, "usedBytes" | "budgetBytes"> {
    const { UNDO_MAX_FILE_SIZE, UNDO_MAX_FILES, UNDO_MAX_TOTAL_SIZE } = this.#options.settings;
    return { maxFileBytes: UNDO_MAX_FILE_SIZE, maxFiles: UNDO_MAX_FILES, maxTotalBytes: UNDO_MAX_TOTAL_SIZE };
  }

  #create(root: string): Ledger {
    const { dataPaths, haltFor, logger, report, settings } = this.#options;
    const sample = (paths: string[]): { files: number; paths: string[] } => ({
      files: paths.length,
      paths: paths.slice(0, PATHS_IN_EVENT),
    });
    return new Ledger({
      root,
      store: this.store.forWorkspace(root),
      closed: new Set(dataPaths()),
      limits: this.#limits(),
      queue: settings.UNDO_WATCH ? this.#queue : undefined,
      onRecorded: ({ chatId, turnId }, paths, uncertain) =>
        report(chatId, { type: "changes.recorded", ofTurnId: turnId ?? "", uncertain, ...sample(paths) }),
      onRestored: ({ chatId, action }, paths) => report(chatId, { type: "changes.undone", action, ...sample(paths) }),
      onError: (error) => logger.error("Tracking changes failed", { root, error }),
      onUnrecorded({ chatId }, error) {
        logger.error("A call's changes could not be recorded", { root, error });
        const text = `The call ran, but what it changed could not be recorded: ${whyUnsaved(error)}. Once that is put right, its changes are listed as uncertain.`;
        haltFor(chatId, error);
        report(chatId, { type: "notice", text });
      },
    });
  }
}
