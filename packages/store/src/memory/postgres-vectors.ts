import { messageOf, TillerError } from "@tiller/protocol";
import { MAX_FOUND, type StoredLesson, type Vectors } from "./lesson-store.ts";
import { POSTGRES_VECTORS } from "./migrations.ts";
import type { PostgresConnection } from "./postgres-connection.ts";

/** Keyed by model, so that teammates with different ones do not overwrite each other. */
const CURRENT = "v.id = l.id AND model = $2 AND of_text = lesson->>'text' AND vector_dims(embedding) = $3";

export async function openVectors(connection: PostgresConnection): Promise<Vectors> {
  const { query } = connection;
  const lessons = async (sql: string, values: unknown[]): Promise<StoredLesson[]> =>
    (await query<{ lesson: StoredLesson }>(sql, values)).map(({ lesson }) => lesson);

  const exists = await query("SELECT 1 WHERE to_regclass('tiller_lesson_vectors') IS NOT NULL");
  if (!exists.length) {
    await connection
      .exclusively("schema", (locked) => locked(POSTGRES_VECTORS))
      .catch((error: unknown) => {
        const advice = 'Install pgvector there, and have an administrator run "CREATE EXTENSION vector".';
        throw new TillerError("unavailable", `${messageOf(error)} ${advice}`);
      });
  }

  return {
    missing: (workspace, { model, dimensions }) =>
      lessons(
        `SELECT lesson FROM tiller_lessons l
         WHERE workspace = $1 AND NOT EXISTS (SELECT FROM tiller_lesson_vectors v WHERE ${CURRENT})`,
        [workspace, model, dimensions],
      ),
    async save({ id, text }, model, vector) {
      await query(
        `INSERT INTO tiller_lesson_vectors SELECT id, $2, $3, $4::vector FROM tiller_lessons WHERE id = $1 FOR KEY SHARE
         ON CONFLICT (id, model) DO UPDATE SET of_text = excluded.of_text, embedding = excluded.embedding`,
        [id, model, text, JSON.stringify(vector)],
      );
    },
    // An exact scan, as a workspace has few lessons. MATERIALIZED keeps other dimensions away from the operator.
    nearest: (workspace, model, vector, atLeast) =>
      lessons(
        `WITH own AS MATERIALIZED (
           SELECT lesson, embedding FROM tiller_lessons l JOIN tiller_lesson_vectors v ON ${CURRENT} WHERE workspace = $1
         )
         SELECT lesson FROM own WHERE embedding <=> $4::vector <= $5 ORDER BY embedding <=> $4::vector LIMIT ${MAX_FOUND}`,
        [workspace, model, vector.length, JSON.stringify(vector), 1 - atLeast],
      ),
  };
}
