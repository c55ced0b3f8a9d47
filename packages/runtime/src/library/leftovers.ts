import { setImmediate } from "node:timers/promises";
import { BLOB_ID_DIGITS, type LogEvent } from "@tiller/protocol";
import type { Deletion, Store } from "@tiller/store";

/** Events name a blob by its whole hash, or by its id. */
const BLOB_NAME = /(?<![0-9a-f])[0-9a-f]{16}(?:[0-9a-f]{48})?(?![0-9a-f])/g;

/** After this long, running turns get their go. */
const SLICE_MS = 10;

const blobIdsIn = (event: LogEvent): string[] =>
  (JSON.stringify(event).match(BLOB_NAME) ?? []).map((name) => name.slice(0, BLOB_ID_DIGITS));

/** Gathers from a chat's log what it has left elsewhere. */
export class Leftovers {
  /** Of the last event that was added. */
  seq = 0;
  readonly #turnIds = new Set<string>();
  readonly #blobIds = new Set<string>();
  readonly #sideWork = new Map<string | null, [number, number]>();

  add(events: Iterable<LogEvent>): this {
    for (const event of events) {
      this.seq = event.seq;
      if (event.turnId) this.#turnIds.add(event.turnId);
      for (const id of blobIdsIn(event)) this.#blobIds.add(id);
      if (!/^(subagent\.|acceptance\.(started|finished))/.test(event.type)) continue;
      const [turnId, at] = ["ofTurnId" in event ? (event.ofTurnId ?? null) : event.turnId, Date.parse(event.at)];
      this.#sideWork.set(turnId, [this.#sideWork.get(turnId)?.[0] ?? at, at]);
    }
    return this;
  }

  in(workspace: string): Deletion["leftovers"] {
    return {
      workspace,
      turnIds: [...this.#turnIds],
      blobIds: [...this.#blobIds],
      sideWork: [...this.#sideWork.values()],
    };
  }
}

/** Takes out of `ids` the turns and blobs that a chat still has, as a fork does. It reads until it has caught up. */
export async function spareShared({ log }: Store, ids: Set<string>): Promise<void> {
  const read = new Map<string, number>();
  for (let isBehind = true; isBehind && ids.size; ) {
    isBehind = false;
    const lengths = log.lengths();
    let sliceEnd = performance.now() + SLICE_MS;
    for (const [chatId, length] of lengths) {
      for (let more = length > (read.get(chatId) ?? 0); more && ids.size; ) {
        const page = log.read(chatId, read.get(chatId) ?? 0);
        for (const event of page.events) {
          for (const id of [event.turnId ?? "", ...blobIdsIn(event)]) ids.delete(id);
          read.set(chatId, event.seq);
        }
        more = page.more;
        if (performance.now() < sliceEnd) continue;
        await setImmediate();
        [isBehind, sliceEnd] = [true, performance.now() + SLICE_MS];
      }
    }
  }
}
