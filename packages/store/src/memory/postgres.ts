import { TillerError } from "@tiller/protocol";
import { type LessonStore, MAX_FOUND, MAX_LISTED, type StoredLesson, type Vectors } from "./lesson-store.ts";
import { POSTGRES_MIGRATIONS } from "./migrations.ts";
import { PostgresConnection, type Query } from "./postgres-connection.ts";
import { openVectors } from "./postgres-vectors.ts";
import { termsOf } from "./terms.ts";

const IN_WORKSPACE = "($1::text IS NULL OR workspace = $1)";
const LIST = `SELECT lesson FROM tiller_lessons WHERE ${IN_WORKSPACE} ORDER BY updated_at DESC, id LIMIT $2`;

/** BM25 with FTS5's constants. PostgreSQL's own ranking does not weigh how rare a word is. */
const SEARCH = `
  WITH own AS (SELECT id, terms FROM tiller_lessons WHERE ${IN_WORKSPACE}),
  totals AS (SELECT count(*) AS lessons, avg(cardinality(terms)) AS usual FROM own),
  hits AS (
    SELECT id, cardinality(terms) AS size, count(*) AS times, count(*) OVER (PARTITION BY term) AS holders
    FROM own, unnest(terms) AS term WHERE term = ANY($2) GROUP BY id, size, term
  ),
  scores AS (
    SELECT id, sum(
      greatest(ln((lessons - holders + 0.5) / (holders + 0.5)), 1e-6) * times * 2.2 / (times + 0.3 + 0.9 * size / usual)
    ) AS score FROM hits, totals GROUP BY id
  )
  SELECT lesson FROM scores JOIN tiller_lessons USING (id) ORDER BY score DESC, updated_at DESC LIMIT ${MAX_FOUND}`;

const SAVE = `
  INSERT INTO tiller_lessons VALUES ($1, $2, $3, $4, $5)
  ON CONFLICT (id) DO UPDATE SET updated_at = excluded.updated_at, terms = excluded.terms, lesson = excluded.lesson`;

async function lessonsFrom(query: Query, sql: string, values: unknown[]): Promise<StoredLesson[]> {
  return (await query<{ lesson: StoredLesson }>(sql, values)).map(({ lesson }) => lesson);
}

/** A database that is up to date is only read, so a role that cannot create tables can use it. */
async function migrate(connection: PostgresConnection): Promise<void> {
  async function versionOf(query: Query): Promise<number> {
    const exists = await query(
      "SELECT 1 FROM pg_tables WHERE tablename = 'tiller_schema' AND schemaname = ANY(current_schemas(false))",
    );
    const rows = exists.length ? await query<{ version: number }>("SELECT version FROM tiller_schema") : [];
    const version = rows[0]?.version ?? 0;
    if (version <= POSTGRES_MIGRATIONS.length) return version;
    const message = `The lessons in ${connection.name} were written by a newer Tiller. Update Tiller to use them.`;
    throw new TillerError("invalid_config", message);
  }

  if ((await versionOf(connection.query)) === POSTGRES_MIGRATIONS.length) return;
  await connection.exclusively("schema", async (query) => {
    // Read again under the lock: a teammate may have been starting too.
    for (const sql of POSTGRES_MIGRATIONS.slice(await versionOf(query))) await query(sql);
    await query("CREATE TABLE IF NOT EXISTS tiller_schema (version integer NOT NULL); DELETE FROM tiller_schema");
    await query("INSERT INTO tiller_schema VALUES ($1)", [POSTGRES_MIGRATIONS.length]);
  });
}

/** Keeps the result of `work`, but not its failure. */
function untilItWorks<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => {
    result ??= work().catch((error: unknown) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}

/** Connects at first use. */
export function openPostgresLessons(url: string): LessonStore {
  const connection = new PostgresConnection(url);
  const migrated = untilItWorks(() => migrate(connection));
  const query: Query = (sql, values) => migrated().then(() => connection.query(sql, values));

  return {
    kind: "postgres",
    list: (workspace, limit = MAX_LISTED) => lessonsFrom(query, LIST, [workspace, limit]),
    find: async (id) => (await lessonsFrom(query, "SELECT lesson FROM tiller_lessons WHERE id = $1", [id]))[0],
    search: (workspace, terms) => lessonsFrom(query, SEARCH, [workspace, terms]),
    hasLearnedFrom: async (turnId) =>
      (await query("SELECT 1 FROM tiller_learned_turns WHERE turn_id = $1", [turnId])).length > 0,
    async revise(workspace, decide, onceFor) {
      await migrated();
      await connection.exclusively(`lessons ${workspace}`, async (locked) => {
        const mark = "INSERT INTO tiller_learned_turns VALUES ($1) ON CONFLICT DO NOTHING RETURNING 1";
        if (onceFor !== undefined && !(await locked(mark, [onceFor])).length) return;
        const { save, remove } = decide(await lessonsFrom(locked, LIST, [workspace, MAX_LISTED]));
        await locked("DELETE FROM tiller_lessons WHERE id = ANY($1)", [remove]);
        for (const lesson of save)
          await locked(SAVE, [lesson.id, workspace, lesson.updatedAt, termsOf(lesson.text), JSON.stringify(lesson)]);
      });
    },
    vectors: untilItWorks((): Promise<Vectors> => migrated().then(() => openVectors(connection))),
    close: () => connection.close(),
  };
}
