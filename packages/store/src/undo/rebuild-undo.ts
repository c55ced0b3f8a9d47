import { hash } from "node:crypto";
import type { Database } from "../database.ts";
import type { Repair, Schema } from "../repair/database-file.ts";
import { type Accept, areRowsSound, isJson, type Salvage } from "../repair/salvage.ts";
import { UNDO_MIGRATIONS } from "./migrations.ts";

// The baseline is left behind: it is built again, and could name contents that are lost. Spans need it.
const KEPT: Record<string, Accept> = {
  contents: ({ hash: name, bytes }) =>
    bytes === null ? /^[0-9a-f]{64}$/.test(String(name)) : Buffer.isBuffer(bytes) && hash("sha256", bytes) === name,
  workspaces: ({ journal }, current) => current && (journal === null || isJson(journal)),
  changes: ({ before, after, applied }) => isJson(before) && isJson(after) && (applied === null || isJson(applied)),
  marks: (_row, current) => current,
};

function isSound(database: Database): boolean {
  return areRowsSound(database, {
    ...KEPT,
    baseline: ({ entry }) => isJson(entry),
    spans: ({ span }) => isJson(span),
  });
}

function rebuild(salvage: Salvage): Repair {
  const broken = salvage.copy(KEPT);
  const lacksContents = "NOT collected AND before ->> 'hash' NOT IN (SELECT hash FROM contents)";
  const affectedChats = salvage.target
    .prepare<[], string>(
      `SELECT DISTINCT chat_id FROM changes ${broken.has("changes") ? "" : `WHERE ${lacksContents}`}`,
    )
    .pluck()
    .all();
  const losses = [
    broken.has("changes") && "Some changes may no longer be listed.",
    broken.has("contents") && "Some earlier contents of files may be lost. Those changes are listed with a gap.",
    salvage.query("SELECT 1 FROM spans")?.length && "What a job or an interrupted call changed last is not listed.",
  ];
  return { notice: losses.filter(Boolean).join(" ") || "No recorded change was lost.", affectedChats };
}

export const UNDO_SCHEMA: Schema = { label: "The undo database", migrations: UNDO_MIGRATIONS, isSound, rebuild };
