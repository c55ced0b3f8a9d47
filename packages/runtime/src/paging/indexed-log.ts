import type { LogEvent } from "@tiller/protocol";
import type { Store } from "@tiller/store";

export type IndexedLog = Pick<Store, "log" | "landmarks">;
export type Span = Parameters<Store["landmarks"]["count"]>[0];

export function eventsIn({ log }: IndexedLog, { chatId, from, before }: Span): LogEvent[] {
  const events: LogEvent[] = [];
  for (let more = true; more && from + events.length < before; ) {
    const page = log.read(chatId, from + events.length - 1, before - from - events.length);
    events.push(...page.events);
    more = page.more;
  }
  return events;
}

/** In order. A `seq` of 0 stands for no event. */
export function eventsAt(store: IndexedLog, chatId: string, seqs: readonly number[]): LogEvent[] {
  return seqs
    .filter((seq) => seq > 0)
    .sort((one, other) => one - other)
    .flatMap((from) => eventsIn(store, { chatId, from, before: from + 1 }));
}
