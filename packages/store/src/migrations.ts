import { LANDMARKS_MIGRATION } from "./landmarks-migration.ts";

/**
 * Migration N is entry N - 1, and `PRAGMA user_version` counts those applied.
 * Add to the end. Never change one that has been released.
 */
export const MIGRATIONS: readonly string[] = [
  `
  -- Derived from the events, for listing. "holder" is the runtime that has the chat's lease.
  CREATE TABLE chats (
    id TEXT PRIMARY KEY,
    name TEXT UNIQUE,
    title TEXT NOT NULL,
    workspace TEXT NOT NULL,
    mode TEXT NOT NULL,
    status TEXT NOT NULL,
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    holder TEXT
  ) STRICT;
  CREATE INDEX chats_held ON chats (holder) WHERE holder IS NOT NULL;

  CREATE TABLE events (
    chat_id TEXT NOT NULL REFERENCES chats (id) ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (chat_id, seq)
  ) STRICT;

  -- The answer that is streaming now, saved in pieces so that a crash loses little of it.
  CREATE TABLE partials (
    chat_id TEXT NOT NULL REFERENCES chats (id) ON DELETE CASCADE,
    start INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (chat_id, start)
  ) STRICT;
  `,
  `
  -- "grant" is JSON. A rule with no chat holds for the whole workspace.
  CREATE TABLE rules (
    id TEXT PRIMARY KEY,
    workspace TEXT NOT NULL,
    chat_id TEXT REFERENCES chats (id) ON DELETE CASCADE,
    decision TEXT NOT NULL,
    "grant" TEXT NOT NULL,
    created_at TEXT NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX rules_once ON rules (workspace, ifnull(chat_id, ''), decision, "grant");

  CREATE TABLE workspaces (
    path TEXT PRIMARY KEY,
    mode TEXT NOT NULL,
    trusted INTEGER NOT NULL
  ) STRICT;
  `,
  `
  ALTER TABLE chats ADD profile_id TEXT;
  ALTER TABLE chats ADD effort TEXT;

  CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
  `,
  `
  ALTER TABLE chats ADD pinned INTEGER NOT NULL DEFAULT 0;

  -- A chat that is gone, until all that it left outside this database has been erased. "leftovers" is JSON.
  CREATE TABLE deletions (chat_id TEXT PRIMARY KEY, leftovers TEXT NOT NULL) STRICT;
  `,
  LANDMARKS_MIGRATION,
  `
  -- A long log is deleted, or copied for a fork, in many commits. Meanwhile its chat has a row in both tables.
  CREATE VIEW shown_chats AS SELECT * FROM chats WHERE id NOT IN (SELECT chat_id FROM deletions);
  `,
];
