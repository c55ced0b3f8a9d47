import type { Database } from "../database.ts";
import { scrub } from "../erase/scrub.ts";
import { dropBaselineOf, dropUnneeded } from "./collect.ts";

/** Erases a chat's changes, and the contents that only they needed. Every workspace must be locked. */
export function forgetChat(
  database: Database,
  contentsFolder: string,
  chatId: string,
  { path, isShared }: { path: string; isShared: boolean },
): void {
  database.transaction(() => {
    const hadChanges = database.prepare("DELETE FROM changes WHERE chat_id = ?").run(chatId).changes > 0;
    database.prepare("DELETE FROM marks WHERE chat_id = ?").run(chatId);
    database.prepare("DELETE FROM spans WHERE span ->> 'chatId' = ?").run(chatId);
    // The baseline has copies of what the chat wrote. It can be built again, unless another chat's command runs on it.
    const idle = "SELECT id FROM workspaces WHERE path = ? AND id NOT IN (SELECT workspace FROM spans)";
    const id = database.prepare<[string], number>(idle).pluck().get(path);
    if (id !== undefined && (hadChanges || !isShared)) dropBaselineOf(database, id);
  })();
  dropUnneeded(database, contentsFolder);
  scrub(database);
}
