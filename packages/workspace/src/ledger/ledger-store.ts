import type { Entry, State } from "./entry.ts";

/** What the ledger last saw at a path. */
export interface BaselineRow {
  readonly entry: Entry;
  /** While `lstat` gives the same, the entry holds. Null if it was read too soon after a change to be sure. */
  readonly stamp: string | null;
}

export interface Owner {
  readonly chatId: string;
  /** Null for the undoing of a hunk that several turns made together. */
  readonly turnId: string | null;
}

export interface Change extends Owner {
  readonly path: string;
  readonly before: State;
  readonly after: State;
  readonly uncertain: boolean;
  /** Set if an undo made it, and the same for all that this undo made. */
  readonly undoId: string | null;
  /** What an undo did on disk, which a merge makes differ, and how many rows it added for the path. */
  readonly applied?: { readonly from: State; readonly to: State; readonly rows: number } | undefined;
}

export type StoredChange = Change & { readonly id: number };

/** A change by a file tool, whose result is known beforehand. */
export type PlannedChange =
  | { readonly kind: "write"; readonly path: string; readonly hash: string }
  | { readonly kind: "delete"; readonly path: string }
  | { readonly kind: "move"; readonly path: string; readonly to: string };

/** A stretch of time in which changes belong to an owner. It is on disk before they begin. */
export interface Span extends Owner {
  readonly id: string;
  readonly kind: "call" | "job";
  readonly paths: readonly string[];
  /** Whether anything in the workspace may change, or only `paths`. */
  readonly anywhere: boolean;
  /** The user was told that undo can bring back all that it destroys. */
  readonly promised?: boolean | undefined;
  /** In order. After a crash, these tell the call's work from the user's. */
  readonly planned?: readonly PlannedChange[] | undefined;
}

export interface Step {
  readonly path: string;
  readonly from: State;
  readonly to: State;
  /** The path of the step whose `from` is renamed to become this one's `to`. */
  readonly source?: string | undefined;
  /** What goes on record once the step is done: an undo adds changes, and a redo takes them away again. */
  readonly adds: readonly Change[];
  readonly removes: readonly number[];
}

/** An undo or a redo, written down before it starts, so that a crash cannot leave it half done. */
export interface Journal {
  readonly id: string;
  readonly chatId: string;
  readonly action: "undo" | "redo";
  readonly steps: readonly Step[];
}

/** Saved contents, by SHA-256. */
export interface Contents {
  /** Durable once the surrounding transaction is. */
  put(hash: string, bytes: Uint8Array): void;
  /** For a large file: clones it where the file system can, and gives its hash. Durable on return. */
  putFile(path: string): Promise<string>;
  has(hash: string): boolean;
  /** At least as many as are saved. It costs the same at any size. */
  roughCount(): number;
  read(hash: string): Buffer | undefined;
  /** Writes a new file, without waiting for the disk. False if the contents are gone. */
  copyTo(hash: string, path: string): boolean;
}

/** One workspace's records. Everything that writes the baseline holds the lock. */
export interface LedgerStore {
  readonly contents: Contents;
  /** `durable` waits for the disk, for this and everything before it. */
  transaction(work: () => void, options?: { durable: boolean }): void;
  /** Shared by all processes. The OS releases it when its holder dies. */
  tryLock(): boolean;
  unlock(): void;
  /** Changes when the baseline has been thrown away to free space. */
  generation(): number;
  mayCopyShare(): boolean;

  row(path: string): BaselineRow | undefined;
  /** By name. `folder` is "" for the root. */
  stampsIn(folder: string): Map<string, string | null>;
  rowsBelow(folder: string): [path: string, row: BaselineRow][];
  /** `entry` is JSON. */
  setRow(path: string, row: { stamp: string | null; entry: string } | undefined): void;

  openSpan(span: Span): void;
  closeSpan(id: string): void;
  /** `abandoned`: the runtime that opened it is dead. */
  spans(): (Span & { abandoned: boolean })[];

  addChange(change: Change): number;
  markUncertain(id: number): void;
  removeChange(id: number): void;
  /** Oldest first. */
  changesOf(chatId: string): StoredChange[];
  /** Differs once anything has been written to the store, by any process. */
  revision(): string;

  marksOf(chatId: string): Set<string>;
  setMark(chatId: string, mark: string, isSet: boolean): void;

  journal(): Journal | undefined;
  setJournal(journal: Journal | undefined): void;
}
