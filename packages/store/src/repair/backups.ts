import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import type { Database } from "../database.ts";
import { damage, freeBytes, parseStored, troubleOf } from "../trouble.ts";
import { suspect } from "./database-file.ts";
import { isJson, type Row } from "./salvage.ts";

/** A backup that is still being added to. It holds the events up to `rowid`, and `check` is that last one's CRC. */
interface Growing {
  readonly name: string;
  readonly since: number;
  rowid: number;
  check: number;
  rules: number;
}

const ROTATE_AFTER_MS = 7 * 24 * 3600 * 1000;
const KEPT = 2;
const AFTER_APPEND_MS = 2000;
const BETWEEN_SLICES_MS = 50;
/** About a millisecond's work, so that no step waits for it. */
const SLICE_CHARS = 128 * 1024;
const SLICES_AT_CLOSE = 16;
/** The last of a disk is for the work itself. */
const MIN_FREE_BYTES = 64 * 1024 * 1024;
const NEWLINE = 10;

const folderOf = (databasePath: string): string => `${databasePath}-backups`;
const lineOf = (kind: "events" | "rules", json: string): string => `\n${crc32(json)} ${kind} ${json}`;

/** Newest first. */
export function backupFiles(databasePath: string): string[] {
  const folder = folderOf(databasePath);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith(".backup")) : [];
  return names.sort((one, other) => (one < other ? 1 : -1)).map((name) => join(folder, name));
}

function* linesOf(path: string): Generator<string> {
  const file = fs.openSync(path, "r");
  try {
    let rest = Buffer.alloc(0);
    const chunk = Buffer.alloc(4 * 1024 * 1024);
    for (let size = fs.readSync(file, chunk); size; size = fs.readSync(file, chunk)) {
      rest = Buffer.concat([rest, chunk.subarray(0, size)]);
      const end = rest.lastIndexOf(NEWLINE) + 1;
      yield* rest.toString("utf8", 0, end).split("\n");
      rest = rest.subarray(end);
    }
    yield rest.toString();
  } finally {
    fs.closeSync(file);
  }
}

/** Every row whose checksum holds, from the newest backup to the oldest. */
export function* backedUpRows(databasePath: string): Generator<[table: "events" | "rules", row: Row]> {
  for (const path of backupFiles(databasePath)) {
    for (const line of linesOf(path)) {
      const [, check, kind, json = ""] = /^(\d+) (events|rules) (.+)$/s.exec(line) ?? [];
      if (Number(check) !== crc32(json)) continue;
      const row = JSON.parse(json) as Row;
      yield kind === "rules" ? [kind, row] : ["events", { chat_id: row.chatId ?? null, seq: row.seq ?? null, json }];
    }
  }
}

/**
 * Copies each event, soon after its commit, to a text file with a checksum a line. The log only grows, so this costs
 * what was added, whatever the database's size. Only deleting a chat overwrites anything in a backup.
 */
export class Backups {
  readonly #database: Database;
  readonly #folder: string;
  readonly #cursors: string;
  #timer: NodeJS.Timeout | undefined;

  constructor(database: Database) {
    this.#database = database;
    this.#folder = folderOf(database.name);
    this.#cursors = join(this.#folder, "growing.json");
  }

  schedule(delayMs: number = AFTER_APPEND_MS): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (this.#tryToAdd(SLICE_CHARS)) this.schedule(BETWEEN_SLICES_MS);
    }, delayMs).unref();
  }

  /** A short run ends before the timer fires. */
  close(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#tryToAdd(SLICES_AT_CLOSE * SLICE_CHARS);
  }

  /** True if there is more to copy. */
  #tryToAdd(chars: number): boolean {
    try {
      if (freeBytes(this.#database.name) < MIN_FREE_BYTES) return false;
      fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      const growing = this.#growing();
      // The older one first, so that new events do not wait until the newer one has caught up.
      const isBehind = growing.some((backup) => this.#addTo(backup, chars));
      const draft = `${this.#cursors}-${process.pid}`;
      fs.writeFileSync(draft, JSON.stringify(isBehind ? growing : growing.slice(-1)), { mode: 0o600 });
      fs.renameSync(draft, this.#cursors);
      // Only now is every event known to be sound, and in the newest backup.
      if (!isBehind) for (const old of backupFiles(this.#database.name).slice(KEPT)) fs.rmSync(old, { force: true });
      return isBehind;
    } catch (error) {
      if (troubleOf(error, this.#folder) === "damaged") suspect(this.#database.name);
      return false;
    }
  }

  /** Oldest first. One that does not fit the database, which has been repaired or replaced, is left as it is. */
  #growing(): Growing[] {
    const text = fs.existsSync(this.#cursors) ? fs.readFileSync(this.#cursors, "utf8") : "";
    const select = this.#database.prepare<[number], string>("SELECT json FROM events WHERE rowid = ?").pluck();
    const growing = (isJson(text) ? parseStored<Growing[]>(text) : []).filter(
      ({ name, rowid, check }) => fs.existsSync(join(this.#folder, name)) && crc32(select.get(rowid) ?? "") === check,
    );
    const since = Date.now();
    if (growing.length > 1 || growing.some((backup) => since - backup.since < ROTATE_AFTER_MS)) return growing;
    const name = `${new Date(since).toISOString().replace(/[:.]/g, "-")}-${randomUUID().slice(0, 4)}.backup`;
    return [...growing, { name, since, rowid: 0, check: 0, rules: 0 }];
  }

  #addTo(backup: Growing, chars: number): boolean {
    // Bringing back a rule that allows could undo its removal, so only those that deny are kept.
    const denials = this.#database.prepare("SELECT * FROM rules WHERE decision = 'deny'").all();
    const rules = denials.map((row) => lineOf("rules", JSON.stringify(row))).join("");
    let text = crc32(rules) === backup.rules ? "" : rules;
    backup.rules = crc32(rules);
    const select = "SELECT rowid, json FROM events WHERE rowid > ? ORDER BY rowid";
    for (const [rowid, json] of this.#database
      .prepare<[number], [number, string]>(select)
      .raw()
      .iterate(backup.rowid)) {
      if (!isJson(json)) throw damage("An event is garbled.");
      text += lineOf("events", json);
      Object.assign(backup, { rowid, check: crc32(json) });
      if (text.length >= chars) break;
    }
    if (text) fs.appendFileSync(join(this.#folder, backup.name), text, { mode: 0o600 });
    return text.length >= chars;
  }
}
