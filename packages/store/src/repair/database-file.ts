import { constants, copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { renamePatiently } from "@tiller/workspace";
import { BUSY_TIMEOUT_MS, type Database, inspect, openDatabase, sizeOf } from "../database.ts";
import { FileLock } from "../file-lock.ts";
import { damage, storageError, troubleOf } from "../trouble.ts";
import { Salvage } from "./salvage.ts";

export interface Repair {
  /** For the user: what happened, and what was lost. */
  readonly notice: string;
  /** By chat, for those whose own log does not say it yet. */
  readonly chatNotices?: ReadonlyMap<string, string>;
}

export interface Schema {
  readonly label: string;
  readonly migrations: readonly string[];
  /** Whether the database is known to have held something, so that an empty file is not a new one. */
  hasHeldData?(): boolean;
  /** A missing file is a loss to report, and not a fresh start. */
  readonly mustExist?: boolean;
  /** Throws if the database lacks what was committed. It runs at every start after a crash, so it must be quick. */
  readonly assertComplete?: ((database: Database) => void) | undefined;
  /** Reads every row, for the damage that SQLite's own check misses. */
  isSound(database: Database): boolean;
  rebuild(salvage: Salvage): Repair;
}

const suspicionOf = (path: string): string => join(`${path}-locks`, "suspect");

/** Has the database checked in full, and repaired if need be, when it is next opened by one process alone. */
export function suspect(path: string): void {
  try {
    writeFileSync(suspicionOf(path), "");
  } catch {
    // It has never been opened, or the damage will be met again.
  }
}

/** A database that is repaired on opening if it is damaged. A sound one costs the same to open at any size. */
export class DatabaseFile {
  readonly database: Database;
  repair: Repair | undefined;
  readonly #path: string;
  readonly #schema: Schema;
  /** Shared by all who have the file open, since it must not be replaced under them, and on Windows cannot be. */
  readonly #users: FileLock;

  constructor(path: string, schema: Schema) {
    this.#path = path;
    this.#schema = schema;
    mkdirSync(`${path}-locks`, { recursive: true, mode: 0o700 });
    this.#users = new FileLock(join(`${path}-locks`, "users"));
    try {
      this.#users.share(BUSY_TIMEOUT_MS);
      this.database = this.#openOrRepair();
    } catch (error) {
      this.#users.close();
      throw error;
    }
  }

  /** Does the work, and gives true, only if nobody else has the database open. */
  whenAlone(work?: () => void): boolean {
    this.#users.unlock();
    try {
      if (!this.#users.tryLock()) return false;
      work?.();
      return true;
    } finally {
      this.#users.unlock();
      this.#users.share(BUSY_TIMEOUT_MS);
    }
  }

  /** `ifLast` runs when the WAL has been moved into the file, and nobody else has it open. */
  close(ifLast?: () => void): void {
    if (!this.database.open) return;
    this.database.close();
    try {
      if (ifLast && !existsSync(`${this.#path}-wal`)) this.whenAlone(ifLast);
    } catch {
      // The next one to close does it.
    }
    this.#users.close();
  }

  #openOrRepair(): Database {
    try {
      if (existsSync(suspicionOf(this.#path))) this.whenAlone(() => this.#checkInFull());
      return this.#open();
    } catch (error) {
      if (troubleOf(error, dirname(this.#path)) !== "damaged") throw error;
      suspect(this.#path);
      if (!this.whenAlone(() => this.#replace())) throw storageError("damaged", dirname(this.#path), error);
      return this.#open();
    }
  }

  #open(): Database {
    const { migrations, hasHeldData, mustExist, assertComplete } = this.#schema;
    // In this order, as another process may be creating both.
    const [walSize, size] = [sizeOf(`${this.#path}-wal`), sizeOf(this.#path)];
    // SQLite would take it for a new database, and delete the WAL.
    if (size === 0 && (walSize || hasHeldData?.())) throw damage("The file is empty.");
    if (size === undefined && mustExist) throw damage("The file is missing.");
    if (size && assertComplete) inspect(this.#path, migrations, assertComplete);
    const database = openDatabase(this.#path, migrations);
    try {
      database.exec("SELECT 1 FROM sqlite_schema LIMIT 1");
      return database;
    } catch (error) {
      database.close();
      throw error;
    }
  }

  #checkInFull(): void {
    const database = this.#open();
    try {
      const isSound =
        database.pragma("integrity_check(1)", { simple: true }) === "ok" && this.#schema.isSound(database);
      if (!isSound) throw damage("The check failed.");
    } finally {
      database.close();
    }
    rmSync(suspicionOf(this.#path));
  }

  #copyTo(folder: string): string {
    const copy = join(folder, basename(this.#path));
    for (const suffix of ["", "-wal"].filter((suffix) => existsSync(this.#path + suffix)))
      copyFileSync(this.#path + suffix, copy + suffix, constants.COPYFILE_FICLONE);
    return copy;
  }

  /** The damaged file stays in place until its copy and its successor are whole, so this can be cut short. */
  #replace(): void {
    const work = join(`${this.#path}-locks`, "repair");
    rmSync(work, { recursive: true, force: true });
    mkdirSync(work, { mode: 0o700 });
    try {
      const rebuilt = join(work, `new-${basename(this.#path)}`);
      const repair = this.#rebuild(this.#copyTo(work), rebuilt);
      const aside = this.#setAside();
      const told = existsSync(this.#path)
        ? `${this.#schema.label} was damaged, and has been repaired. ${repair.notice} The damaged file is kept in ${aside}.`
        : `${this.#schema.label} was missing, and has been made anew. ${repair.notice}`;
      writeFileSync(join(aside, "report.txt"), `${told}\n`, { mode: 0o600 });
      this.#swapIn(rebuilt, aside);
      rmSync(suspicionOf(this.#path), { force: true });
      this.repair = { ...repair, notice: told };
    } finally {
      rmSync(work, { recursive: true, force: true });
    }
  }

  #swapIn(rebuilt: string, aside: string): void {
    // The old WAL goes first, as SQLite would apply it to the new file.
    for (const suffix of ["-shm", "-wal"]) rmSync(this.#path + suffix, { force: true });
    try {
      renamePatiently(rebuilt, this.#path);
    } catch (error) {
      // On Windows another program can hold the file. The next try needs the latest commits too.
      const wal = join(aside, `${basename(this.#path)}-wal`);
      if (existsSync(wal)) copyFileSync(wal, `${this.#path}-wal`);
      throw error;
    }
  }

  #setAside(): string {
    const parent = `${this.#path}-damaged`;
    mkdirSync(parent, { recursive: true, mode: 0o700 });
    const aside = mkdtempSync(join(parent, `${new Date().toISOString().slice(0, 10)}-`));
    try {
      this.#copyTo(aside);
      return aside;
    } catch (error) {
      rmSync(aside, { recursive: true, force: true });
      throw error;
    }
  }

  #rebuild(copy: string, rebuilt: string): Repair {
    const target = openDatabase(rebuilt, this.#schema.migrations).exec("PRAGMA foreign_keys = OFF");
    let salvage: Salvage | undefined;
    try {
      salvage = new Salvage(copy, target);
      const repair = target.transaction(this.#schema.rebuild)(salvage);
      // Closing would do this too, but would not say if it failed.
      target.pragma("wal_checkpoint(TRUNCATE)");
      return repair;
    } finally {
      salvage?.close();
      target.close();
    }
  }
}
