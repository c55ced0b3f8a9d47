import { closeSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, messageOf, TillerError } from "@tiller/protocol";
import Sqlite from "better-sqlite3";
import { MIGRATIONS } from "./migrations.ts";
import { storageError, troubleOf } from "./trouble.ts";

export type Database = Sqlite.Database;

export const IN_MEMORY = ":memory:";
export const BUSY_TIMEOUT_MS = 5000;

function versionOf(database: Database, migrations: readonly string[]): number {
  const version = Number(database.pragma("user_version", { simple: true }));
  if (version <= migrations.length) return version;
  throw new TillerError("invalid_config", `${database.name} was written by a newer Tiller. Update Tiller to open it.`);
}

export function sizeOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.size;
}

/** Refuses a newer database. Closing any other kind of connection would move the WAL into the file. */
export function inspect(path: string, migrations: readonly string[], look?: (database: Database) => void): void {
  const database = new Sqlite(path, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    versionOf(database, migrations);
    look?.(database);
  } finally {
    database.close();
  }
}

function migrate(database: Database, migrations: readonly string[]): void {
  const version = (): number => versionOf(database, migrations);
  if (version() === migrations.length) return;
  // It takes effect only in a new database, and lets the file shrink when rows are collected.
  database.pragma("auto_vacuum = INCREMENTAL");
  database.pragma("journal_mode = WAL");
  database
    .transaction(() => {
      // Read again under the lock: another process may have been starting too.
      for (const sql of migrations.slice(version())) database.exec(sql);
      database.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}

export function openDatabase(path: string, migrations: readonly string[] = MIGRATIONS): Database {
  let database: Database | undefined;
  try {
    if (path !== IN_MEMORY) createPrivately(path);
    if (path !== IN_MEMORY && sizeOf(`${path}-wal`)) inspect(path, migrations);
    database = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
    migrate(database, migrations);
    // In WAL mode this outlasts any crash of a process. A durable append also outlasts a power cut.
    database.exec("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
    // The log is mostly appended to, so the default cache of 16 MB would only fill with pages that nobody reads again.
    database.exec("PRAGMA cache_size = -2000");
    return database;
  } catch (error) {
    database?.close();
    if (error instanceof TillerError) throw error;
    const trouble = troubleOf(error, dirname(path));
    if (trouble) throw storageError(trouble, dirname(path), error);
    throw new TillerError("invalid_config", `The database ${path} cannot be opened: ${messageOf(error)}.`, {
      cause: error,
    });
  }
}

/** With `durable`, the work's commits wait for the disk. */
export function durably(database: Database, durable: boolean, work: () => void): void {
  if (durable) database.exec("PRAGMA synchronous = FULL");
  try {
    work();
  } finally {
    if (durable) database.exec("PRAGMA synchronous = NORMAL");
  }
}

function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // Only a new file: closing any handle on one that this process has open would drop SQLite's locks.
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
