import { TillerError } from "@tiller/protocol";
import { BUSY_TIMEOUT_MS, type Database, IN_MEMORY, sizeOf } from "../database.ts";
import { freeBytes } from "../trouble.ts";

/** Rewriting a larger file could keep another runtime waiting until its turn stops. */
const MAX_REWRITTEN_BYTES = 128 * 1024 * 1024;
const READERS_WAIT_MS = 250;

/**
 * Leaves no deleted row in the file or its WAL. `secure_delete` has zeroed the rows themselves, but a row that once
 * moved between pages can have left a copy behind, which only a rewrite removes.
 */
export function scrub(database: Database): void {
  const { name } = database;
  if (name === IN_MEMORY) return;
  const size = sizeOf(name) ?? 0;
  database.exec(size <= MAX_REWRITTEN_BYTES && freeBytes(name) > 3 * size ? "VACUUM" : "PRAGMA incremental_vacuum");
  database.pragma(`busy_timeout = ${READERS_WAIT_MS}`);
  try {
    if (database.pragma("wal_checkpoint(TRUNCATE)", { simple: true }))
      throw new TillerError("conflict", `Another program is reading ${name}.`);
  } finally {
    database.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }
}
