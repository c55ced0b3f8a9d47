import type { Entry } from "./entry.ts";
import type { BaselineRow, LedgerStore } from "./ledger-store.ts";
import type { Pace } from "./pace.ts";

/** A batch is only as large as the store's index calls for. */
const ROWS = { least: 500, most: 16_000, perSaved: 1 / 8 };
const MAX_BYTES = 16 * 1024 * 1024;
/** Other work waits for a transaction. */
const TRANSACTION = { writes: 1000, bytes: 4 * 1024 * 1024 };
const HASH_CHARS = 64;

/** Where something is in the batch's buffer. */
interface Place {
  readonly from: number;
  readonly until: number;
}
type WaitingContents = Place & { readonly order: number };
type WaitingRow = Place & { readonly path: string; readonly alongside: (() => void) | undefined };

/**
 * What a scan has yet to write. Contents are indexed by hash, so in a large store each would rewrite a page of the
 * index for itself. They share pages if they are written in the order of their hashes, and enough of them at a time.
 */
export class Batch {
  readonly #store: LedgerStore;
  /** Objects that waited this long would outlive V8's quick collections, and pile up until a full one. */
  #buffer: Buffer = Buffer.alloc(0);
  #used = 0;
  #contents: WaitingContents[] = [];
  #rows: WaitingRow[] = [];
  readonly #latest = new Map<string, WaitingRow>();
  #maxRows: number | undefined;

  constructor(store: LedgerStore) {
    this.#store = store;
  }

  get isFull(): boolean {
    if (this.#used >= MAX_BYTES) return true;
    const count = Math.max(this.#rows.length, this.#contents.length);
    if (count < ROWS.least) return false;
    this.#maxRows ??= Math.min(ROWS.most, this.#store.contents.roughCount() * ROWS.perSaved);
    return count >= this.#maxRows;
  }

  /** As it will be once this is written. */
  row(path: string): BaselineRow | undefined {
    const waiting = this.#latest.get(path);
    if (!waiting) return this.#store.row(path);
    const row = this.#rowAt(waiting);
    return row && { entry: JSON.parse(row.entry) as Entry, stamp: row.stamp };
  }

  put(hash: string, bytes: Buffer): void {
    const from = this.#take(HASH_CHARS + bytes.length);
    this.#buffer.write(hash, from);
    this.#buffer.set(bytes, from + HASH_CHARS);
    this.#contents.push({ from, until: this.#used, order: Number.parseInt(hash.slice(0, 7), 16) });
  }

  /** `alongside` runs in the transaction that writes the row. */
  setRow(path: string, row: BaselineRow | undefined, alongside?: () => void): void {
    const text = row ? `${row.stamp ?? ""}\n${JSON.stringify(row.entry)}` : "";
    const from = this.#take(Buffer.byteLength(text));
    this.#buffer.write(text, from);
    const waiting = { from, until: this.#used, path, alongside };
    this.#rows.push(waiting);
    this.#latest.set(path, waiting);
  }

  async write(pace: Pace): Promise<void> {
    for (const [index, slice] of this.#slices().entries()) {
      if (index && pace.isDue) await pace.rest();
      this.#commit(slice);
    }
    this.#clear();
  }

  writeAtOnce(): void {
    for (const slice of this.#slices()) this.#commit(slice);
    this.#clear();
  }

  /** Contents go first, so that wherever the writing is cut short, no row names any that are missing. */
  #slices(): (WaitingContents | WaitingRow)[][] {
    const slices: (WaitingContents | WaitingRow)[][] = [];
    let bytes = 0;
    for (const waiting of [...this.#contents.sort((one, other) => one.order - other.order), ...this.#rows]) {
      const last = slices.at(-1);
      if (last && last.length < TRANSACTION.writes && bytes < TRANSACTION.bytes) last.push(waiting);
      else {
        slices.push([waiting]);
        bytes = 0;
      }
      bytes += waiting.until - waiting.from;
    }
    return slices;
  }

  #commit(slice: readonly (WaitingContents | WaitingRow)[]): void {
    this.#store.transaction(() => {
      for (const waiting of slice) {
        if ("path" in waiting) {
          this.#store.setRow(waiting.path, this.#rowAt(waiting));
          waiting.alongside?.();
        } else {
          const start = waiting.from + HASH_CHARS;
          const hash = this.#buffer.toString("latin1", waiting.from, start);
          this.#store.contents.put(hash, this.#buffer.subarray(start, waiting.until));
        }
      }
    });
  }

  #rowAt({ from, until }: Place): { stamp: string | null; entry: string } | undefined {
    const [stamp, entry] = this.#buffer.toString("utf8", from, until).split("\n");
    return entry ? { stamp: stamp || null, entry } : undefined;
  }

  /** Gives where this many bytes can go. */
  #take(bytes: number): number {
    const from = this.#used;
    this.#used += bytes;
    if (this.#used > this.#buffer.length) {
      // Generously, as only the pages that are written to take memory.
      const larger = Buffer.allocUnsafe(Math.min(this.#used * 8, this.#used + MAX_BYTES));
      this.#buffer.copy(larger, 0, 0, from);
      this.#buffer = larger;
    }
    return from;
  }

  #clear(): void {
    this.#used = 0;
    this.#contents = [];
    this.#rows = [];
    this.#latest.clear();
    this.#maxRows = undefined;
  }
}
