import { dirname } from "node:path";
import { type LogEvent, MODES } from "@tiller/protocol";
import type { Database } from "../database.ts";
import { parseStored } from "../trouble.ts";
import { backedUpRows } from "./backups.ts";
import type { Repair } from "./database-file.ts";
import { mendChat } from "./mend-chat.ts";
import { type Accept, areRowsSound, isJson, type Salvage } from "./salvage.ts";

const NAMED_IN_NOTICE = 5;

const isEvent: Accept = ({ chat_id, seq, json }) => {
  const event = isJson(json) ? parseStored<Partial<LogEvent> | null>(String(json)) : null;
  return event?.chatId === chat_id && event?.seq === seq;
};

// An old copy of a row must not bring back a permission that the user has taken away.
const TABLES: Record<string, Accept> = {
  events: isEvent,
  chats: ({ mode }) => MODES.some((known) => known === mode),
  partials: (_row, current) => current,
  rules: ({ decision, grant }, current) => isJson(grant) && (current || decision === "deny"),
  workspaces: (_row, current) => current,
  deletions: ({ leftovers }) => isJson(leftovers) && String(leftovers).startsWith('{"workspace":'),
  facts: ({ value }, current) => current && isJson(value),
};

export function areChatsSound(database: Database): boolean {
  const hasHole = database.prepare("SELECT 1 FROM events GROUP BY chat_id HAVING max(seq) != count(*)").get();
  return !hasHole && areRowsSound(database, TABLES);
}

/** Merges what can be read of the damaged file with the backups, and mends each log that still has holes. */
export function rebuildChats(salvage: Salvage, path: string, progress: ReadonlyMap<string, number>): Repair {
  const { target } = salvage;
  const broken = salvage.copy(TABLES);
  // The index of the events can say how long each log was, even where the events themselves are gone.
  const indexed = salvage.query<{ id: string; seq: number }>(
    "SELECT chat_id AS id, max(seq) AS seq FROM events GROUP BY 1",
  );
  const reached = new Map(indexed?.map(({ id, seq }) => [id, seq]));
  const ahead = [...progress].filter(([id, seq]) => seq > (reached.get(id) ?? 0));
  for (const [id, seq] of ahead) reached.set(id, seq);
  const isRolledBack = indexed !== undefined && ahead.length > 0;
  if (isRolledBack) {
    // What is there may be an older state, so a rule or a trust may since have been taken back.
    target.exec("DELETE FROM rules WHERE decision != 'deny'; UPDATE workspaces SET trusted = 0");
    for (const table of Object.keys(TABLES)) broken.add(table);
  }

  const add = { events: salvage.adder("events"), rules: salvage.adder("rules") };
  let restored = 0;
  for (const [table, row] of backedUpRows(path)) if (broken.has(table) && add[table](row)) restored++;

  // A deletion forgets the chat's progress first, so this is a fork that was finished after an older state.
  for (const id of progress.keys()) target.prepare("DELETE FROM deletions WHERE chat_id = ?").run(id);
  // The backups may still hold a chat whose deletion was cut short.
  for (const id of target.prepare<[], string>("SELECT chat_id FROM deletions").pluck().all()) {
    for (const table of ["events", "partials", "rules"])
      target.prepare(`DELETE FROM ${table} WHERE chat_id = ?`).run(id);
    target.prepare("DELETE FROM chats WHERE id = ?").run(id);
    reached.delete(id);
  }

  const isExact = !isRolledBack && (indexed !== undefined || !broken.has("events"));
  const known = { dataFolder: dirname(path), reached, isExact, isListCurrent: !broken.has("chats") };
  const ids = target.prepare<[], string>("SELECT id FROM chats UNION SELECT chat_id FROM events").pluck().all();
  const affected = [...new Set([...ids, ...reached.keys()])].flatMap((id) => mendChat(target, id, known) ?? []);

  const names = affected.slice(0, NAMED_IN_NOTICE).map(({ name, title, id }) => JSON.stringify(name ?? (title || id)));
  const others = affected.length > names.length ? ` and ${affected.length - names.length} more` : "";
  const sentences = [
    restored > 0 && `${restored} records came from the backup.`,
    affected.length > 0 && `These chats may have lost a part, and say so: ${names.join(", ")}${others}.`,
    !isExact && "Anything written after the last backup may be missing.",
    isExact && !affected.length && "No chat lost anything.",
    (broken.has("rules") || broken.has("workspaces")) && "Check your saved permissions: some may be gone.",
  ];
  return { notice: sentences.filter(Boolean).join(" ") };
}
