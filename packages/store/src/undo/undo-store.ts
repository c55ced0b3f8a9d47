import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Contents, LedgerStore } from "@tiller/workspace/ledger";
import type { Database } from "../database.ts";
import { FileLock } from "../file-lock.ts";
import { Presence } from "../presence.ts";
import { DatabaseFile, type Repair } from "../repair/database-file.ts";
import { collect, usedBytes } from "./collect.ts";
import { CommitCount } from "./commit-count.ts";
import { createContents } from "./contents.ts";
import { forgetChat } from "./forget-chat.ts";
import { journalFlags, undoDatabaseIn } from "./journal-flags.ts";
import { createLedgerStore } from "./ledger-store.ts";
import type { Recorded } from "./losses.ts";
import { moveWorkspace } from "./move-workspace.ts";
import { undoSchema } from "./rebuild-undo.ts";

/** Everything that undo keeps, for all workspaces, in one folder. */
export class UndoStore {
  readonly #folder: string;
  readonly #file: DatabaseFile;
  readonly #database: Database;
  readonly #contents: Contents;
  readonly #commitDurably: (work: () => void) => void;
  readonly #presence: Presence;
  readonly #locks: FileLock[] = [];
  /** What was left after collecting, if that was still too much. */
  #floorBytes = 0;

  /** After a repair, what is left is held against `recorded`, to tell what was lost. */
  constructor(folder: string, recorded: () => Recorded) {
    this.#folder = folder;
    const commits = new CommitCount(undoDatabaseIn(folder));
    this.#file = new DatabaseFile(undoDatabaseIn(folder), undoSchema(folder, commits.noted(), recorded));
    this.#database = this.#file.database;
    this.#commitDurably = commits.committer(this.#database);
    this.#contents = createContents(this.#database, join(folder, "contents"));
    this.#presence = new Presence(join(folder, "locks"));
    mkdirSync(join(folder, "locks"), { recursive: true, mode: 0o700 });
  }

  /** If the database had to be repaired when it was opened. */
  get repair(): Repair | undefined {
    return this.#file.repair;
  }

  forWorkspace(path: string): LedgerStore {
    const id = this.#idOf(path);
    this.#database.prepare("UPDATE workspaces SET used_at = ? WHERE id = ?").run(Date.now(), id);
    const lock = this.#lockOf(id);
    const flag = join(journalFlags(this.#folder), String(id));
    this.#locks.push(lock);
    function flagJournal(isOpen: boolean): void {
      mkdirSync(join(flag, ".."), { recursive: true });
      if (isOpen) writeFileSync(flag, path);
      else rmSync(flag, { force: true });
    }
    return createLedgerStore({
      database: this.#database,
      contents: this.#contents,
      presence: this.#presence,
      lock,
      id,
      commitDurably: this.#commitDurably,
      flagJournal,
    });
  }

  /** A flag is raised before its journal is committed, so a crash in between leaves one that stands for nothing. */
  dropStaleFlags(): void {
    const flags = journalFlags(this.#folder);
    const unfinished = this.#database.prepare("SELECT 1 FROM workspaces WHERE id = ? AND journal IS NOT NULL");
    for (const name of readdirSync(flags)) {
      const lock = this.#lockOf(Number(name));
      try {
        if (lock.tryLock() && !unfinished.get(Number(name))) rmSync(join(flags, name), { force: true });
      } finally {
        lock.close();
      }
    }
  }

  allowShare(path: string): void {
    this.#database.prepare("UPDATE workspaces SET may_copy_share = 1 WHERE id = ?").run(this.#idOf(path));
  }

  /** Gives a forked chat the changes and the marks of the turns that it shares. */
  copyChanges(from: string, to: string, turnIds: readonly string[]): void {
    const values = { from, to, turns: JSON.stringify(turnIds) };
    this.#commitDurably(() => {
      this.#database
        .prepare(
          `INSERT INTO changes SELECT NULL, @to, turn_id, path, before, after, uncertain, undo_id, applied,
           collected, workspace, made_at FROM changes
           WHERE chat_id = @from AND turn_id IN (SELECT value FROM json_each(@turns)) ORDER BY id`,
        )
        .run(values);
      this.#database.prepare("INSERT INTO marks SELECT ?, mark FROM marks WHERE chat_id = ?").run(to, from);
    });
  }

  /** Follows a workspace to its new folder. False while either is being changed. */
  moveWorkspace(from: string, to: string): boolean {
    if (!this.#database.prepare("SELECT 1 FROM workspaces WHERE path = ?").get(from)) return true;
    const ids = [this.#idOf(from), this.#idOf(to)] as const;
    const locks = ids.map((id) => this.#lockOf(id));
    try {
      if (!locks.every((lock) => lock.tryLock())) return false;
      moveWorkspace(this.#database, ...ids, to);
      return true;
    } finally {
      for (const lock of locks) lock.close();
    }
  }

  usedBytes(): number {
    return usedBytes(this.#database);
  }

  /** Frees old contents if the store is over its budget. While any workspace is being changed, it waits for another time. */
  collect(budgetBytes: number): void {
    if (this.usedBytes() <= Math.max(budgetBytes, this.#floorBytes * 1.05)) return;
    this.#withAllLocks(() => {
      collect(this.#database, join(this.#folder, "contents"), budgetBytes);
      this.#floorBytes = this.usedBytes();
    });
  }

  /** Erases what is kept for a chat. False while any workspace is being changed. */
  forgetChat(chatId: string, workspace: { path: string; isShared: boolean }): boolean {
    return this.#withAllLocks(() => forgetChat(this.#database, join(this.#folder, "contents"), chatId, workspace));
  }

  close(): void {
    for (const lock of this.#locks) lock.close();
    this.#file.close();
    this.#presence.withdraw();
  }

  #withAllLocks(work: () => void): boolean {
    const ids = this.#database.prepare<[], number>("SELECT id FROM workspaces").pluck().all();
    const unfinished = this.#database.prepare("SELECT 1 FROM workspaces WHERE journal IS NOT NULL");
    // The next id too, which another process may be about to give to a new workspace.
    const locks = [...ids, Math.max(0, ...ids) + 1].map((id) => this.#lockOf(id));
    try {
      if (!locks.every((lock) => lock.tryLock()) || unfinished.get()) return false;
      work();
      return true;
    } finally {
      for (const lock of locks) lock.close();
    }
  }

  #idOf(path: string): number {
    const select = this.#database.prepare<[string], number>("SELECT id FROM workspaces WHERE path = ?").pluck();
    if (select.get(path) === undefined) {
      this.#database.prepare("INSERT OR IGNORE INTO workspaces (path, used_at) VALUES (?, ?)").run(path, Date.now());
    }
    return Number(select.get(path));
  }

  #lockOf(id: number): FileLock {
    return new FileLock(join(this.#folder, "locks", `workspace-${id}`));
  }
}
