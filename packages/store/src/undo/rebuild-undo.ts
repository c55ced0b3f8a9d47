import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "../database.ts";
import type { Repair, Schema } from "../repair/database-file.ts";
import { type Accept, areRowsSound, isJson, type Salvage } from "../repair/salvage.ts";
import { damage } from "../trouble.ts";
import { CommitCount } from "./commit-count.ts";
import { undoDatabaseIn } from "./journal-flags.ts";
import { type Loss, lossesIn, type Recorded } from "./losses.ts";
import { UNDO_MIGRATIONS } from "./migrations.ts";

const NAMED_IN_NOTICE = 10;

const TABLES: Record<string, Accept> = {
  contents: ({ hash: name, bytes }) =>
    bytes === null ? /^[0-9a-f]{64}$/.test(String(name)) : Buffer.isBuffer(bytes) && hash("sha256", bytes) === name,
  workspaces: ({ journal }, current) => current && (journal === null || isJson(journal)),
  changes: ({ before, after, applied }) => isJson(before) && isJson(after) && (applied === null || isJson(applied)),
  marks: (_row, current) => current,
  baseline: ({ entry }, current) => current && isJson(entry),
  spans: ({ span }, current) => current && isJson(span),
};

/**
 * Drops a baseline that may lack rows or name lost contents: it is built again. Without it, what a call that has not
 * ended changed cannot be found, so this gives the chats of those.
 */
function dropDoubtfulBaseline(salvage: Salvage, broken: ReadonlySet<string>): string[] {
  if (!["contents", "workspaces", "baseline", "spans"].some((table) => broken.has(table))) return [];
  const chats = salvage.target.prepare<[], string>("SELECT DISTINCT span ->> 'chatId' FROM spans").pluck().all();
  salvage.target.exec("DELETE FROM baseline; DELETE FROM spans");
  return chats;
}

function describe({ paths, hasUnnamed }: Loss): string {
  if (!paths.length) return "Some of this chat's changes can no longer be undone.";
  const others = hasUnnamed || paths.length > NAMED_IN_NOTICE ? " and other files" : "";
  return `Some or all of this chat's changes to ${paths.slice(0, NAMED_IN_NOTICE).join(", ")}${others} can no longer be undone.`;
}

function rebuild(salvage: Salvage, recorded: Recorded, known: { commits: number; isMissing: boolean }): Repair {
  const broken = salvage.copy(TABLES);
  const [found] = salvage.query<{ count: number }>("SELECT count FROM commits") ?? [];
  if (found && found.count < known.commits) {
    // This is an older state. A call or an undo that is open in it has ended since, and later work is not theirs.
    broken.add("spans");
    salvage.target.exec("UPDATE workspaces SET journal = NULL");
  }
  salvage.target.prepare("UPDATE commits SET count = ?").run(known.commits);
  const cutOff = dropDoubtfulBaseline(salvage, broken);
  const losses = lossesIn(salvage.target, recorded, broken.has("contents"));
  const chatNotices = new Map<string, string>();
  for (const chatId of new Set([...losses.keys(), ...cutOff])) {
    const loss = losses.get(chatId);
    const sentences = [
      `The undo database was ${known.isMissing ? "missing" : "damaged"}.`,
      loss && describe(loss),
      cutOff.includes(chatId) && "What its last call or job changed is not listed, and cannot be undone.",
      "Your files are as they were, and new changes can be undone.",
    ];
    chatNotices.set(chatId, sentences.filter(Boolean).join(" "));
  }
  const chats = chatNotices.size === 1 ? "One chat has" : `${chatNotices.size} chats have`;
  const lost = `${chats} changes that can no longer be undone, and a notice there says which.`;
  return { notice: chatNotices.size ? lost : "No recorded change was lost.", chatNotices };
}

function hasAny(recorded: Recorded): boolean {
  for (const [, events] of recorded) if (events.length) return true;
  return false;
}

/** `commits` is how many the database is known to have had. `recorded` is read only for a repair or a new database. */
export function undoSchema(folder: string, commits: number, recorded: () => Recorded): Schema {
  // All before the database is looked at, as another process may be creating it. `locks` is made once the database is.
  const wasOpened = commits > 0 || existsSync(join(folder, "locks"));
  const isMissing = !existsSync(undoDatabaseIn(folder));
  const hasHeldData = wasOpened || (isMissing && hasAny(recorded()));
  function assertComplete(database: Database): void {
    if (CommitCount.of(database) < commits) throw damage("Commits are missing.");
  }
  return {
    label: "The undo database",
    migrations: UNDO_MIGRATIONS,
    hasHeldData: () => hasHeldData,
    mustExist: hasHeldData,
    assertComplete: commits ? assertComplete : undefined,
    isSound: (database) => areRowsSound(database, TABLES),
    rebuild: (salvage) => rebuild(salvage, recorded(), { commits, isMissing }),
  };
}
