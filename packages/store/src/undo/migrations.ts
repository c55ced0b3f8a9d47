/** Of `undo.sqlite`, under the same rules as the chats' migrations. Entries and steps are JSON. */
export const UNDO_MIGRATIONS: readonly string[] = [
  `
  -- By SHA-256. With no bytes, it is a file of that name beside the database.
  CREATE TABLE contents (hash TEXT PRIMARY KEY, size INTEGER NOT NULL, bytes BLOB) STRICT;
  CREATE INDEX contents_in_files ON contents (size) WHERE bytes IS NULL;

  CREATE TABLE workspaces (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE,
    generation INTEGER NOT NULL DEFAULT 0,
    may_copy_share INTEGER NOT NULL DEFAULT 0,
    used_at INTEGER NOT NULL,
    journal TEXT
  ) STRICT;

  CREATE TABLE baseline (
    workspace INTEGER NOT NULL,
    folder TEXT NOT NULL,
    name TEXT NOT NULL,
    stamp TEXT,
    entry TEXT NOT NULL,
    PRIMARY KEY (workspace, folder, name)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE spans (id TEXT PRIMARY KEY, workspace INTEGER NOT NULL, holder TEXT NOT NULL, span TEXT NOT NULL) STRICT;

  -- "collected": its contents no longer count as needed.
  CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id TEXT NOT NULL,
    turn_id TEXT,
    path TEXT NOT NULL,
    before TEXT NOT NULL,
    after TEXT NOT NULL,
    uncertain INTEGER NOT NULL,
    undo_id TEXT,
    applied TEXT,
    collected INTEGER NOT NULL,
    workspace INTEGER NOT NULL,
    made_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX changes_of_chat ON changes (chat_id);

  CREATE TABLE marks (chat_id TEXT NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (chat_id, mark)) STRICT, WITHOUT ROWID;
  `,
  `
  -- One row: how many commits have waited for the disk.
  CREATE TABLE commits (count INTEGER NOT NULL) STRICT;
  INSERT INTO commits VALUES (0);
  `,
];
