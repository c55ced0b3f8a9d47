import { randomUUID } from "node:crypto";
import { isAbsolute } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type FileDiff, type UndoGap, type UndoResult, untilAborted } from "@tiller/protocol";
import { type Blame, blameCall, blameRuns, blameUnclosed, type Run } from "./blame.ts";
import { type Differ, differ } from "./file-diff.ts";
import { foreseenBy } from "./foreseen.ts";
import { carryOut, type Planner, type Restoring, restoreJournaled } from "./journal.ts";
import type { Journal, LedgerStore, Owner, Span } from "./ledger-store.ts";
import { removeLeftovers } from "./leftovers.ts";
import { WorkspaceLock } from "./lock.ts";
import { planRedo, planUndo, type Selection } from "./plan.ts";
import { Recorder, type RecorderOptions } from "./recorder.ts";
import { type Histories, historiesOf } from "./selection.ts";

export interface LedgerOptions extends Omit<RecorderOptions, "closing">, Pick<Restoring, "onRestored"> {
  /** Work in the background has failed. It is done again when it is needed. */
  onError(error: unknown): void;
  /** A call has run, and what it changed could not be written down. That is tried again before the next change. */
  onUnrecorded(owner: Owner, error: unknown): void;
}

/** What a call may change. */
export type Reach = Pick<Span, "paths" | "anywhere" | "promised" | "planned">;

/** Some turns of a chat, or with no `turnIds` all of them. */
export interface Scope {
  readonly chatId: string;
  readonly turnIds?: readonly string[] | undefined;
}

/** Long enough that a quick model's next call comes first, and short beside any real model's answer. */
const DOUBLE_CHECK_DELAY_MS = 100;

/** Records what is done to one workspace, and takes it back. Changes go through it one at a time. */
export class Ledger {
  readonly store: LedgerStore;
  readonly #options: LedgerOptions;
  readonly #closing = new AbortController();
  readonly #closed: Set<string>;
  readonly #recorder: Recorder;
  readonly #restoring: Restoring;
  readonly #lock: WorkspaceLock;
  /** The commands that only the watcher has reported on so far. */
  #unchecked: Run[] = [];
  /** A turn has begun, and no command may run until every file has been looked at. */
  #isLookOwed = false;
  #doubleCheck: { timer: NodeJS.Timeout; stop: AbortController } | undefined;
  readonly #jobs = new Set<Promise<void>>();
  /** Diffs are asked for file by file. Weak, so that a large change does not stay in memory afterwards. */
  #lastDiffer: { key: string; differ: WeakRef<Differ> } | undefined;
  /** The turns that ran a command in a workspace too large to look through. */
  readonly #partlySeen = new Set<string | null>();
  #isPrepared = false;
  #callsRunning = 0;

  constructor(given: LedgerOptions) {
    this.#closed = new Set(given.closed);
    const options = { ...given, closed: this.#closed, limits: { ...given.limits } };
    this.store = options.store;
    this.#options = options;
    this.#recorder = new Recorder({ ...options, closing: this.#closing.signal });
    this.#restoring = { ...options, recorder: this.#recorder };
    this.#lock = new WorkspaceLock(options.store);
  }

  /** Takes on changed settings. A path closes at once, and the rest waits until no command can be blamed for it. */
  follow(closed: readonly string[], limits: LedgerOptions["limits"]): void {
    for (const path of closed) this.#closed.add(path);
    if (this.#callsRunning || this.#jobs.size || this.#unchecked.length) return;
    const opened = [...this.#closed].filter((path) => !closed.includes(path));
    if (!opened.length && isDeepStrictEqual(limits, this.#options.limits)) return;
    for (const path of opened) this.#closed.delete(path);
    Object.assign(this.#options.limits, limits);
    if (this.#isPrepared) this.prepare({ again: true });
  }

  /** Brings the baseline up to date in the background, because a command is likely to come. */
  prepare({ again = false } = {}): void {
    if (this.#isPrepared && !again) return;
    this.#isPrepared = true;
    this.#isLookOwed = true;
    this.#inBackground(this.#recorder.coverage.remeasure());
    this.#scheduleDoubleCheck(0);
  }

  /** What undo does not cover in the workspace as a whole. Unless `measuring`, only what is known already. */
  gaps({ measuring = true } = {}): Promise<UndoGap[]> {
    return this.#recorder.coverage.gaps(measuring);
  }

  /** What undo would not cover if these paths were destroyed now. */
  gapsAt(paths: readonly string[]): Promise<UndoGap[]> {
    return this.#recorder.coverage.gapsAt(paths);
  }

  /** Does the work with what it may change saved beforehand, and what it did change recorded afterwards. */
  async track<Result>(owner: Owner, reach: Reach, signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    const covered = await this.#withinLimits(owner, reach, signal);
    const tracked = async (): Promise<Result> => {
      const span = await this.#open("call", owner, covered, signal);
      const from = Date.now();
      try {
        return await work();
      } finally {
        await this.#close(span, from).catch((error: unknown) => this.#options.onUnrecorded(owner, error));
      }
    };
    return this.#holdAtOnce(tracked, signal, covered.anywhere);
  }

  /** As `track`, for work that goes on beside other calls and the user's own. Its changes are uncertain. */
  async trackJob<Result>(
    owner: Owner,
    reach: Reach,
    signal: AbortSignal,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const covered = await this.#withinLimits(owner, reach, signal);
    const span = await this.#holdAtOnce(() => this.#open("job", owner, covered, signal), signal, covered.anywhere);
    const ended = Promise.withResolvers<void>();
    this.#jobs.add(ended.promise);
    try {
      return await work();
    } finally {
      this.#inBackground(this.#hold(() => this.#closeUnwatched(span), this.#closing.signal));
      this.#jobs.delete(ended.promise);
      ended.resolve();
    }
  }

  /** Records what is still owed: changes that the watcher cannot see, and those of jobs and of dead runtimes. */
  async settle(): Promise<void> {
    if (!this.#unchecked.length && !this.store.spans().length && !this.store.journal()) return;
    // A call can run for minutes, here or in another process, and looking at changes must not wait for it.
    if (this.#callsRunning > 0) return;
    this.#stopDoubleCheck();
    try {
      await this.#lock.holdUnlessElsewhere(() => this.#recover().then(() => this.#catchUp()));
    } finally {
      this.#scheduleDoubleCheck();
    }
  }

  histories({ chatId, turnIds }: Scope): Histories {
    return historiesOf(this.store.changesOf(chatId), this.store.contents, turnIds);
  }

  /** Whether a command of these turns may have changed files unnoticed. */
  mayHaveMissed(turnIds: readonly string[]): boolean {
    return turnIds.some((id) => this.#partlySeen.has(id));
  }

  /** Undefined if the path is not among these changes. */
  diff(scope: Scope, path: string): Promise<FileDiff> | undefined {
    const { store } = this;
    const key = JSON.stringify([store.revision(), scope]);
    const known = this.#lastDiffer?.key === key ? this.#lastDiffer.differ.deref() : undefined;
    const diffOf =
      known ?? differ(this.histories(scope), { contents: store.contents, marks: store.marksOf(scope.chatId) });
    this.#lastDiffer = { key, differ: new WeakRef(diffOf) };
    return diffOf(path);
  }

  undo(scope: Scope, selection: Selection): Promise<UndoResult> {
    return this.#restore("undo", scope, selection.paths, (histories, planning) =>
      planUndo(histories, selection, planning),
    );
  }

  redo(scope: Scope, paths: readonly string[] | undefined): Promise<UndoResult> {
    return this.#restore("redo", scope, paths, (histories, planning) => planRedo(histories, paths, planning));
  }

  /** Runs work that must see the workspace hold still, such as a commit. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#holdAtOnce(work);
  }

  /** Call once every call and job has ended. */
  async close(): Promise<void> {
    await Promise.all(this.#jobs);
    await this.settle().catch(this.#options.onError);
    this.#stopDoubleCheck();
    this.#closing.abort();
    await this.#lock.idle();
    this.#recorder.close();
  }

  #hold<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return this.#lock.hold(() => this.#recover().then(work), signal);
  }

  /** Somebody is waiting, so a double check gives way and starts again afterwards, unless they need it anyway. */
  async #holdAtOnce<Result>(work: () => Promise<Result>, signal?: AbortSignal, needsLook = false): Promise<Result> {
    if (!needsLook || !this.#isLookOwed) this.#stopDoubleCheck();
    this.#callsRunning++;
    try {
      return await this.#hold(work, signal);
    } finally {
      this.#callsRunning--;
      this.#scheduleDoubleCheck();
    }
  }

  #inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => (error as Error | undefined)?.name === "AbortError" || this.#options.onError(error));
  }

  /** Nobody else can be in the middle of a call or an undo while we hold the lock, so one that is open has crashed. */
  async #recover(): Promise<void> {
    const journal = this.store.journal();
    if (journal) await carryOut(this.#restoring, journal);
    for (const span of this.store.spans()) {
      if (span.kind === "call" && span.abandoned) await removeLeftovers(this.#options.root, span.paths);
      if (span.kind === "call" || span.abandoned) await this.#closeUnwatched(span, span.abandoned ? span.planned : []);
    }
  }

  /** Settled once for a call, so that the looks before and after it are at the same files. */
  async #withinLimits({ turnId }: Owner, reach: Reach, signal: AbortSignal): Promise<Reach> {
    if (!reach.anywhere) return reach;
    const { coverage } = this.#recorder;
    this.#isPrepared = true;
    const anywhere = await untilAborted(coverage.isWhole(), signal);
    if (!anywhere) this.#partlySeen.add(turnId);
    const paths: string[] = [];
    // Half a folder is worse than none: the rest of it would look new afterwards.
    for (const path of reach.paths)
      if ((anywhere && !isAbsolute(path)) || !(await coverage.hasTooMany(path, signal))) paths.push(path);
    return { ...reach, anywhere, paths };
  }

  async #open(kind: Span["kind"], owner: Owner, reach: Reach, signal: AbortSignal): Promise<Span> {
    const { paths, anywhere, promised, planned } = reach;
    if (anywhere && (this.#isLookOwed || (promised && !paths.length))) await this.#lookAtAll(signal);
    const look = { paths, workspace: anywhere ? "touched" : undefined, deep: promised || undefined, signal } as const;
    const [unsaved] = await this.#recorder.look(look, this.#blameLate());
    if (promised && unsaved !== undefined) throw new Error(`${unsaved} has become unreadable or too large`);
    const span: Span = { id: randomUUID(), kind, ...owner, paths, anywhere, promised, planned };
    this.store.transaction(() => this.store.openSpan(span), { durable: true });
    return span;
  }

  async #close(span: Span, since: number): Promise<void> {
    const { id, paths, anywhere, promised } = span;
    const earlier = this.#recorder.isWatching ? this.#blameLate() : undefined;
    const blame = blameCall(span, since, this.#recorder.blameJobs(), earlier);
    if (anywhere && earlier) this.#unchecked = [...this.#unchecked, { owner: span, from: since, until: Date.now() }];
    const workspace = anywhere ? "touched" : undefined;
    await this.#recorder.look({ paths, workspace, deep: promised || undefined, since }, blame);
    this.store.closeSpan(id);
  }

  async #closeUnwatched(span: Span, planned: Span["planned"] = []): Promise<void> {
    const look = { paths: span.paths, workspace: span.anywhere ? "all" : undefined } as const;
    await this.#recorder.look(look, blameRuns(this.#unchecked, blameUnclosed(span, foreseenBy(planned, this.store))));
    this.store.closeSpan(span.id);
  }

  /** For a difference found between calls. */
  #blameLate(): Blame {
    return blameRuns(this.#unchecked, this.#recorder.blameJobs());
  }

  async #lookAtAll(signal?: AbortSignal): Promise<void> {
    await this.#recorder.look({ paths: [], workspace: "all", signal }, this.#blameLate());
    this.#unchecked = [];
    this.#isLookOwed = false;
  }

  async #catchUp(): Promise<void> {
    if (this.#unchecked.length) await this.#lookAtAll();
    const jobs = this.store.spans().filter(({ kind }) => kind === "job");
    const workspace = jobs.some(({ anywhere }) => anywhere) ? "touched" : undefined;
    if (jobs.length)
      await this.#recorder.look({ paths: jobs.flatMap(({ paths }) => paths), workspace }, this.#blameLate());
  }

  #scheduleDoubleCheck(delayMs: number = DOUBLE_CHECK_DELAY_MS): void {
    this.#stopDoubleCheck();
    const isDue = (): boolean => this.#isLookOwed || this.#unchecked.length > 0;
    if (!isDue() || this.#callsRunning > 0 || this.#closing.signal.aborted) return;
    const stop = new AbortController();
    const check = async (): Promise<void> => {
      if (!(await this.#recorder.coverage.isWhole()) && !this.#unchecked.length) return;
      await this.#hold(async () => (isDue() ? this.#lookAtAll(stop.signal) : undefined), stop.signal);
    };
    this.#doubleCheck = { stop, timer: setTimeout(() => this.#inBackground(check()), delayMs).unref() };
  }

  #stopDoubleCheck(): void {
    clearTimeout(this.#doubleCheck?.timer);
    this.#doubleCheck?.stop.abort();
    this.#doubleCheck = undefined;
  }

  #restore(action: Journal["action"], scope: Scope, paths: Selection["paths"], plan: Planner): Promise<UndoResult> {
    return this.#holdAtOnce(async () => {
      await this.#catchUp();
      return restoreJournaled(this.#restoring, {
        action,
        chatId: scope.chatId,
        histories: this.histories(scope),
        paths,
        plan,
      });
    });
  }
}
