import { EventEmitter, once } from "node:events";
import type { Client } from "../../packages/client/src/index.ts";
import { type LogEvent, TillerError } from "../../packages/protocol/src/index.ts";

/** One connection to a chat's stream, from its first event. It is not renewed. */
export class Watch {
  readonly log: LogEvent[] = [];
  /** A piece of the reply has come since the last event. */
  hasText = false;
  isCaughtUp = false;
  readonly #changes = new EventEmitter();
  readonly #ended = new AbortController();

  constructor(client: Client, chatId: string, onEvent: () => void) {
    client
      .followChat(chatId, {
        signal: this.#ended.signal,
        onEvent: (event) => {
          if (event.seq !== undefined) this.log.push(event);
          this.hasText = event.type === "message.delta";
          onEvent();
          this.#changes.emit("change");
        },
        onCaughtUp: () => {
          this.isCaughtUp = true;
          this.#changes.emit("change");
        },
        onDisconnect: () => this.close(),
      })
      .catch((error: unknown) => this.#ended.abort(error));
  }

  async until(isMet: () => boolean, signal: AbortSignal): Promise<void> {
    const either = AbortSignal.any([signal, this.#ended.signal]);
    while (!isMet()) await once(this.#changes, "change", { signal: either }).catch(() => either.throwIfAborted());
  }

  close(): void {
    this.#ended.abort(new TillerError("unavailable", "The chat's stream was closed."));
  }
}
