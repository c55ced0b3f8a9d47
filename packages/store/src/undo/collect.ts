import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "../database.ts";

/** Collecting stops this far under the budget, so that it is not needed again after the next turn. */
const HEADROOM = 0.8;

/** The workspaces in use: the latest, those changed in the hour before it, and those where something runs. */
function live(): string {
  return `SELECT id FROM workspaces WHERE used_at >= (SELECT min(max(used_at), ${Date.now()}) FROM workspaces) - 3600000
    UNION SELECT workspace FROM spans`;
}

export function usedBytes(database: Database): number {
  const pragma = (name: string): number => Number(database.pragma(name, { simple: true }));
  const inFiles =
    database.prepare<[], number>("SELECT total(size) FROM contents WHERE bytes IS NULL").pluck().get() ?? 0;
  return (pragma("page_count") - pragma("freelist_count")) * pragma("page_size") + inFiles;
}

export function dropUnneeded(database: Database, folder: string): void {
  database.exec(`
    DELETE FROM contents WHERE hash NOT IN (
      SELECT hash FROM (
        SELECT entry ->> 'hash' AS hash FROM baseline
        UNION ALL SELECT before ->> 'hash' FROM changes WHERE NOT collected
        UNION ALL SELECT after ->> 'hash' FROM changes WHERE NOT collected
        UNION ALL SELECT applied ->> '$.from.hash' FROM changes WHERE NOT collected
        UNION ALL SELECT applied ->> '$.to.hash' FROM changes WHERE NOT collected
      ) WHERE hash IS NOT NULL)`);
  const kept = new Set(database.prepare<[], string>("SELECT hash FROM contents WHERE bytes IS NULL").pluck().all());
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (!kept.has(name)) rmSync(join(folder, name), { force: true });
}

export function dropBaselineOf(database: Database, workspace: number): void {
  database.transaction(() => {
    database.prepare("DELETE FROM baseline WHERE workspace = ?").run(workspace);
    database.prepare("UPDATE workspaces SET generation = generation + 1 WHERE id = ?").run(workspace);
  })();
}

/** A baseline can be built again, so those go first, the longest unused first. False when there is none to spare. */
function dropBaseline(database: Database): boolean {
  const id = database
    .prepare<[], number>(
      `SELECT id FROM workspaces WHERE id NOT IN (${live()})
       AND EXISTS (SELECT 1 FROM baseline WHERE workspace = id) ORDER BY used_at`,
    )
    .pluck()
    .get();
  if (id === undefined) return false;
  dropBaselineOf(database, id);
  return true;
}

/** Gives up the oldest fifth of the turns, but not a live workspace's latest, nor its latest undo. They stay listed. */
function dropOldTurns(database: Database): boolean {
  const turns = database
    .prepare<[], string | null>(
      `WITH latest AS (
         SELECT turn_id, max(made_at) FROM changes WHERE workspace IN (${live()}) GROUP BY workspace, undo_id IS NULL)
       SELECT turn_id FROM changes WHERE NOT collected GROUP BY 1
       HAVING NOT EXISTS (SELECT 1 FROM latest WHERE latest.turn_id IS changes.turn_id) ORDER BY max(made_at)`,
    )
    .pluck()
    .all();
  const giveUp = database.prepare("UPDATE changes SET collected = 1 WHERE turn_id IS ?");
  database.transaction(() => {
    for (const turn of turns.slice(0, Math.ceil(turns.length / 5))) giveUp.run(turn);
  })();
  return turns.length > 0;
}

/** Frees space until the store is under its budget or holds only what the present work needs. Every workspace must be locked. */
export function collect(database: Database, folder: string, budgetBytes: number): void {
  do dropUnneeded(database, folder);
  while (usedBytes(database) > budgetBytes * HEADROOM && (dropBaseline(database) || dropOldTurns(database)));
  database.pragma("incremental_vacuum");
  database.pragma("wal_checkpoint(TRUNCATE)");
}
