import { readFileSync } from "node:fs";
import type { Acceptance, EventOf } from "@tiller/protocol";
import type { BlobStore, Store } from "@tiller/store";

export function acceptancesOf(store: Store, chatId: string): EventOf<"acceptance.finished">[] {
  const found: EventOf<"acceptance.finished">[] = [];
  for (const event of store.log.events(chatId)) if (event.type === "acceptance.finished") found.push(event);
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
