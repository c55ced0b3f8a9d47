import type { EventOf } from "@tiller/protocol";
import type { Database } from "../database.ts";

/** What the chats' own logs say was recorded, chat by chat. An event names only the first of its paths. */
export type Recorded = Iterable<[chatId: string, events: readonly EventOf<"changes.recorded">[]]>;

export interface Loss {
  /** Those that are known by name. */
  readonly paths: string[];
  readonly hasUnnamed: boolean;
}

interface Kept {
  turnId: string;
  path: string;
  lacksContents: number | null;
}

/** By chat, the changes that a rebuilt database can no longer undo. */
export function lossesIn(rebuilt: Database, recorded: Recorded, mayLackContents: boolean): Map<string, Loss> {
  const select = rebuilt.prepare<[string], Kept>(
    `SELECT ifnull(turn_id, '') AS turnId, path,
       NOT collected AND before ->> 'hash' NOT NULL AND before ->> 'hash' NOT IN (SELECT hash FROM contents) AS lacksContents
     FROM changes WHERE chat_id = ? AND undo_id IS NULL`,
  );
  const losses = new Map<string, Loss>();
  for (const [chatId, events] of recorded) {
    const kept = select.all(chatId);
    const listed = new Set(kept.map(({ turnId, path }) => `${turnId} ${path}`));
    const unlisted = events.flatMap(({ ofTurnId, paths }) =>
      paths.filter((path) => !listed.has(`${ofTurnId} ${path}`)),
    );
    const emptied = kept.flatMap(({ path, lacksContents }) => (mayLackContents && lacksContents ? [path] : []));
    const hasUnnamed = events.reduce((sum, { files }) => sum + files, 0) > kept.length + unlisted.length;
    const paths = [...new Set([...unlisted, ...emptied])];
    if (paths.length || hasUnnamed) losses.set(chatId, { paths, hasUnnamed });
  }
  return losses;
}
