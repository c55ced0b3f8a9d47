import type { EventOf, LogEvent } from "@tiller/protocol";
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

/** One turn's events, without reading what came before it. None if the chat has no such turn. */
export function* eventsOfTurn({ log, landmarks }: IndexedLog, chatId: string, turnId: string): Generator<LogEvent> {
  const start = landmarks.turnStart({ chatId, from: 1, before: Number.MAX_SAFE_INTEGER }, turnId);
  for (const event of start ? log.events(chatId, start - 1) : []) {
    if (event.turnId !== turnId) return;
    yield event;
  }
}

/** The chat's events of one type, without reading the others. The index leaves out those of tools. */
export function eventsOfType<Type extends Exclude<LogEvent["type"], `tool.${string}`>>(
  store: IndexedLog,
  chatId: string,
  type: Type,
): EventOf<Type>[] {
  const seqs = store.landmarks.all({ chatId, from: 1, before: Number.MAX_SAFE_INTEGER }, [type]);
  return eventsAt(store, chatId, seqs) as EventOf<Type>[];
}
