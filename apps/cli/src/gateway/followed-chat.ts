import { setImmediate as nextTurnOfLoop } from "node:timers/promises";
import type { Client } from "@tiller/client";
import type { ChatEvent, Notification } from "@tiller/protocol";
import { SeamlessText } from "./seamless-text.ts";

export interface FollowParts {
  readonly client: Client;
  readonly signal: AbortSignal;
  notify(notification: Notification): void;
}

/** A chat that this process works in, with its events from the moment it began to. */
export class FollowedChat {
  readonly id: string;
  /** Whether the open turn began with a call of ours. */
  hasOwnTurn = false;
  readonly #parts: FollowParts;
  readonly #text = new SeamlessText();
  #seq: number;
  #calls = 0;
  #hasCaughtUp = false;
  #hasEnded = false;
  #moved = Promise.withResolvers<void>();
  #delivered: Promise<void> = Promise.resolve();

  constructor(parts: FollowParts, id: string, after: number) {
    this.#parts = parts;
    this.id = id;
    this.#seq = after;
  }

  /** Resolves when the signal ends it, and rejects if the stream is refused. */
  async follow(): Promise<void> {
    const { client, signal } = this.#parts;
    try {
      await client.followChat(this.id, {
        signal,
        after: this.#seq,
        onEvent: (event) => this.#receive(event),
        onDisconnect: () => this.#text.noteCut(),
        onCaughtUp: () => {
          this.#hasCaughtUp = true;
          this.#move();
        },
      });
    } finally {
      this.#hasEnded = true;
      this.#move();
    }
  }

  /** Makes a call as a hosted runtime would: the listeners have had what it committed before it is answered. */
  async during<Result>(call: () => Promise<Result>): Promise<Result> {
    // Text streams only to those who are connected.
    await this.#until(() => this.#hasCaughtUp);
    this.#calls++;
    try {
      return await call();
    } finally {
      await this.settle();
      this.#calls--;
    }
  }

  /** Waits until the listeners have had all that is in the log now. */
  async settle(): Promise<void> {
    let end = this.#seq;
    for (let more = true; more; ) {
      // A gateway that is gone is reported by whoever watches the connection.
      const page = await this.#parts.client.call("events.read", { chatId: this.id, after: end }).catch(() => undefined);
      [end, more] = [page?.events.at(-1)?.seq ?? end, page?.more ?? false];
    }
    await this.#until(() => this.#seq >= end);
    await this.#delivered;
  }

  async #until(isReached: () => boolean): Promise<void> {
    while (!isReached() && !this.#hasEnded) await this.#moved.promise;
  }

  #move(): void {
    this.#moved.resolve();
    this.#moved = Promise.withResolvers();
  }

  #receive(event: ChatEvent): void {
    const endsTurn = event.type === "turn.finished" || event.type === "turn.interrupted";
    if (endsTurn) this.hasOwnTurn = false;
    if (event.type === "turn.started" || event.type === "turn.resumed") this.hasOwnTurn = this.#calls > 0;
    const events = this.#text.mend(event);
    this.#delivered = this.#delivered.then(async () => {
      for (const params of events) this.#parts.notify({ method: "event", params });
      // Whoever followed this turn can leave before one that was queued in a window begins.
      if (endsTurn) await nextTurnOfLoop();
    });
    this.#seq = event.seq ?? this.#seq;
    this.#move();
  }
}
