import type { ChatEvent, ChatSummary, LogEvent } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";

interface Follower {
  onEvent(event: ChatEvent, isPast: boolean): Promise<void>;
  onSummary(chat: ChatSummary): Promise<void>;
  onError(error: unknown): void;
}

function withoutRewound(events: readonly LogEvent[]): LogEvent[] {
  const kept: LogEvent[] = [];
  for (const event of events) {
    const from = event.type === "chat.rewound" ? kept.findIndex(({ turnId }) => turnId === event.toTurnId) : -1;
    if (from < 0) kept.push(event);
    else kept.length = from;
  }
  return kept;
}

/** Hands over a chat's events one at a time, each once and in order, also those that another process has logged. */
export class Feed {
  readonly stop: () => void;
  readonly #runtime: Runtime;
  readonly #chatId: string;
  readonly #follower: Follower;
  #queue: Promise<unknown> = Promise.resolve();
  #seq = 0;

  constructor(runtime: Runtime, chatId: string, follower: Follower) {
    this.#runtime = runtime;
    this.#chatId = chatId;
    this.#follower = follower;
    this.stop = runtime.subscribe(({ method, params }) => {
      if (method === "event" && params.chatId === chatId)
        this.#inTurn(() => this.#take(params)).catch(follower.onError);
      if (method === "chat" && params.id === chatId)
        this.#inTurn(() => follower.onSummary(params)).catch(follower.onError);
    });
  }

  /** Until all that is in the log has been handed over. */
  catchUp(): Promise<void> {
    return this.#inTurn(() => this.#readUpTo(Number.POSITIVE_INFINITY));
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #take(event: ChatEvent): Promise<void> {
    if (event.seq !== undefined) {
      if (event.seq <= this.#seq) return;
      if (event.seq > this.#seq + 1) await this.#readUpTo(event.seq - 1);
      this.#seq = event.seq;
    }
    await this.#follower.onEvent(event, false);
  }

  async #readUpTo(last: number): Promise<void> {
    const events: LogEvent[] = [];
    for (let more = true; more; ) {
      const page = await this.#runtime.call("events.read", {
        chatId: this.#chatId,
        after: events.at(-1)?.seq ?? this.#seq,
      });
      for (const event of page.events) if (event.seq <= last) events.push(event);
      more = page.more && (page.events.at(-1)?.seq ?? last) < last;
    }
    this.#seq = events.at(-1)?.seq ?? this.#seq;
    for (const event of withoutRewound(events)) await this.#follower.onEvent(event, true);
  }
}
