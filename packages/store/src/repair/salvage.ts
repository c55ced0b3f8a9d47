import { codeOf } from "@tiller/protocol";
import Sqlite from "better-sqlite3";
import type { Database } from "../database.ts";
import { leafRows, type Value } from "./leaf-rows.ts";

export type Row = Record<string, Value>;

/** Whether a row is sound. One that is not `current` may be an old copy of a row that was changed or deleted. */
export type Accept = (row: Row, current: boolean) => boolean;

export function isJson(value: Value | undefined): boolean {
  try {
    return typeof value === "string" && JSON.parse(value) !== undefined;
  } catch {
    return false;
  }
}

export function areRowsSound(database: Database, tables: Record<string, Accept>): boolean {
  return Object.entries(tables).every(([table, accept]) => {
    for (const row of database.prepare<[], Row>(`SELECT * FROM ${table}`).iterate())
      if (!accept(row, true)) return false;
    return true;
  });
}

function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    // Anything else, such as a full disk, must not pass for lost rows.
    if (/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(codeOf(error) ?? "")) return undefined;
    throw error;
  }
}

/** Moves what can be read of a damaged database into a new one. */
export class Salvage {
  readonly target: Database;
  readonly #path: string;
  readonly #source: Database;

  /** `path` is a copy, which this changes. */
  constructor(path: string, target: Database) {
    this.target = target;
    this.#path = path;
    this.#source = new Sqlite(path).unsafeMode();
    // With this, SQLite reads a file that is shorter than its header says.
    unlessUnreadable(() => this.#source.exec("PRAGMA writable_schema = ON; PRAGMA wal_checkpoint(TRUNCATE)"));
  }

  /** Undefined if the damage is in the way. */
  query<Result>(sql: string): Result[] | undefined {
    return unlessUnreadable(() => this.#source.prepare<[], Result>(sql).all());
  }

  columnsOf(table: string): string[] {
    return this.target.prepare<[string], string>("SELECT name FROM pragma_table_info(?)").pluck().all(table);
  }

  /** Gives a function that adds a row unless its key is taken or its types are wrong, and says whether it did. */
  adder(table: string): (row: Row) => boolean {
    const columns = this.columnsOf(table);
    const insert = this.target.prepare(`INSERT OR IGNORE INTO ${table} VALUES (${columns.map(() => "?").join()})`);
    return (row) => {
      try {
        return insert.run(columns.map((name) => row[name] ?? null)).changes === 1;
      } catch (error) {
        if (/^SQLITE_(CONSTRAINT|MISMATCH)/.test(codeOf(error) ?? "")) return false;
        throw error;
      }
    };
  }

  /** Gives the tables that may have lost rows. */
  copy(tables: Readonly<Record<string, Accept>>): Set<string> {
    const broken = Object.entries(tables)
      .filter(([table, accept]) => !this.#copyWhole(table, accept))
      .map(([table, accept]) => ({ table, accept, columns: this.columnsOf(table), add: this.adder(table) }));
    for (const values of broken.length ? leafRows(this.#path) : []) {
      for (const { columns, accept, add } of broken.filter(({ columns }) => columns.length === values.length)) {
        const row = Object.fromEntries(columns.map((name, index) => [name, values[index] ?? null]));
        if (accept(row, false)) add(row);
      }
    }
    return new Set(broken.map(({ table }) => table));
  }

  close(): void {
    this.#source.close();
  }

  #copyWhole(table: string, accept: Accept): boolean {
    const add = this.adder(table);
    const isWhole = unlessUnreadable(() => {
      let isSound = true;
      for (const row of this.#source.prepare<[], Row>(`SELECT * FROM ${table} NOT INDEXED`).iterate())
        if (!accept(row, true) || !add(row)) isSound = false;
      return isSound;
    });
    return isWhole ?? false;
  }
}
