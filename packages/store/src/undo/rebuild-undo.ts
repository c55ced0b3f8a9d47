import { hash } from "node:crypto";
import type { Repair, Schema } from "../repair/database-file.ts";
import { type Accept, areRowsSound, isJson, type Salvage } from "../repair/salvage.ts";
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

function rebuild(salvage: Salvage, recorded: Recorded): Repair {
  const broken = salvage.copy(TABLES);
  const cutOff = dropDoubtfulBaseline(salvage, broken);
  const losses = lossesIn(salvage.target, recorded, broken.has("contents"));
  const chatNotices = new Map<string, string>();
  for (const chatId of new Set([...losses.keys(), ...cutOff])) {
    const loss = losses.get(chatId);
    const sentences = [
      "The undo database was damaged.",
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

/** `recorded` is read only for a repair. */
export function undoSchema(hasHeldData: boolean, recorded: () => Recorded): Schema {
  return {
    label: "The undo database",
    migrations: UNDO_MIGRATIONS,
    hasHeldData: () => hasHeldData,
    isSound: (database) => areRowsSound(database, TABLES),
    rebuild: (salvage) => rebuild(salvage, recorded()),
  };
}
