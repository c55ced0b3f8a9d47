import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { turnOf } from "../../../apps/desktop/test/long-chat.ts";
import type { LogEventBody } from "../../../packages/protocol/src/index.ts";
import { openStore } from "../../../packages/store/src/index.ts";

const TURNS_PER_COMMIT = 1000;
/** Never that of a turn with a big output, of which a million events would hold 500 MB. */
const TURNS_LEFT = 0;

/** A window fills about this often. Without it, the next request would hold every message of the log, which no model takes. */
const compaction = (replaced: number): LogEventBody => ({
  ...{ type: "context.compacted", trigger: "auto", tokensBefore: 80_000, tokensAfter: 2000, references: 0 },
  ...{ summary: "The user asked, and was answered.", edit: { shortened: [], replaced, requests: [], scale: 1 } },
});

export const EVENTS_PER_TURN: number = turnOf(1, TURNS_LEFT).length;

/** Writes chats of short questions and answers into a data folder, a minute apart. Gives the id of the latest. */
export function writeHistory(dataFolder: string, workspace: string, chats: number, turns: number): string {
  const store = openStore(join(dataFolder, "checkpoints.sqlite"));
  const chosen = { name: null, mode: "ask", profileId: null, effort: null, pinned: false, status: "idle" } as const;
  let chatId = "";
  for (let index = 0; index < chats; index++) {
    chatId = randomUUID();
    const at = new Date(Date.now() - (chats - index) * 60_000).toISOString();
    let seq = 0;
    const logged = (body: LogEventBody, turnId: string | null) => ({ seq: ++seq, at, chatId, turnId, ...body });
    const summary = { ...chosen, id: chatId, title: `Chat ${index}.`, workspace, createdAt: at, updatedAt: at };
    store.log.createChat(summary, [logged({ type: "chat.created", workspace, mode: "ask" }, null)]);
    for (let done = 0; done < turns; done += TURNS_PER_COMMIT) {
      // Each turn has two messages, and so has the summary before them.
      const compacted = done
        ? [logged(compaction(2 * TURNS_PER_COMMIT + (done > TURNS_PER_COMMIT ? 2 : 0)), null)]
        : [];
      const events = Array.from({ length: Math.min(TURNS_PER_COMMIT, turns - done) }, (_, turn) => {
        const turnId = randomUUID();
        return turnOf(index * turns + done + turn + 1, TURNS_LEFT).map((body) => logged(body, turnId));
      });
      store.log.append([...compacted, ...events.flat()], { durable: false, clearPartial: false });
    }
  }
  store.close();
  return chatId;
}
