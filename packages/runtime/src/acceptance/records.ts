import { readFileSync } from "node:fs";
import type { Acceptance, EventOf, LogEvent } from "@tiller/protocol";
import type { BlobStore, Store } from "@tiller/store";

export function* eventsOf({ log }: Store, chatId: string): Generator<LogEvent> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const { events, more } = log.read(chatId, after);
    yield* events;
    after = more ? events.at(-1)?.seq : undefined;
  }
}

export function acceptancesOf(store: Store, chatId: string): EventOf<"acceptance.finished">[] {
  const found: EventOf<"acceptance.finished">[] = [];
  for (const event of eventsOf(store, chatId)) if (event.type === "acceptance.finished") found.push(event);
  return found;
}

/** The text of each test that the store still has, by path. */
export function readTests(blobs: BlobStore, tests: Acceptance["tests"]): Map<string, string> {
  return new Map(
    tests.flatMap(({ path, blob }) => {
      const file = blobs.locate(blob);
      return file ? [[path, readFileSync(file, "utf8")]] : [];
    }),
  );
}
