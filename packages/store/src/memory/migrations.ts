export const SQLITE_MIGRATIONS: readonly string[] = [
  `CREATE TABLE lessons (
     number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, workspace TEXT NOT NULL, updated_at TEXT NOT NULL, json TEXT NOT NULL
   ) STRICT;
   CREATE INDEX lessons_by_workspace ON lessons (workspace, updated_at);
   CREATE VIRTUAL TABLE lesson_terms USING fts5(terms, tokenize = 'ascii');
   INSERT INTO lesson_terms (lesson_terms, rank) VALUES ('secure-delete', 1);
   CREATE TRIGGER lesson_deleted AFTER DELETE ON lessons BEGIN DELETE FROM lesson_terms WHERE rowid = old.number; END;
   CREATE TABLE learned_turns (turn_id TEXT PRIMARY KEY) STRICT;`,
];

export const POSTGRES_MIGRATIONS: readonly string[] = [
  `CREATE TABLE tiller_lessons (
     id text PRIMARY KEY, workspace text NOT NULL, updated_at timestamptz NOT NULL, terms text[] NOT NULL, lesson jsonb NOT NULL
   );
   CREATE INDEX ON tiller_lessons (workspace, updated_at);
   CREATE TABLE tiller_learned_turns (turn_id text PRIMARY KEY);`,
];

/** Apart from the migrations, as a server need not have the extension. All its rows can be computed again. */
export const POSTGRES_VECTORS = `
  CREATE EXTENSION IF NOT EXISTS vector;
  CREATE TABLE IF NOT EXISTS tiller_lesson_vectors (
    id text REFERENCES tiller_lessons ON DELETE CASCADE, model text, of_text text NOT NULL, embedding vector NOT NULL,
    PRIMARY KEY (id, model)
  );`;
