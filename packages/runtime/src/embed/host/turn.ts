import type { Turn, TurnEvent, TurnResult } from "../api.ts";
import type { Io } from "../channel.ts";

/** Starts the work at once, and keeps its events until they are read. */
export function startTurn(work: (io: Io) => Promise<TurnResult>, signal: AbortSignal | undefined): Turn {
  // Not AbortSignal.any: on Node 20 it lets a timeout's signal be collected before it fires.
  const stopping = new AbortController();
  const stop = (): void => stopping.abort(signal?.reason);
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  let unread: TurnEvent[] = [];
  let hasEnded = false;
  let wake = (): void => {};

  const result = work({
    signal: stopping.signal,
    emit(event) {
      unread.push(event as TurnEvent);
      wake();
    },
  });
  function end(): void {
    signal?.removeEventListener("abort", stop);
    hasEnded = true;
    wake();
  }
  // Also keeps a rejection from going unhandled in a program that reads only the events.
  const ended = result.then(end, end);

  async function* read(): AsyncGenerator<TurnEvent, void> {
    try {
      while (unread.length || !hasEnded) {
        if (!unread.length) await new Promise<void>((resolve) => (wake = resolve));
        const batch = unread;
        unread = [];
        yield* batch;
      }
      await result;
    } finally {
      stop();
      // So that the chat is free for the statement after the loop.
      await ended;
    }
  }
  const events = read();
  return { result, [Symbol.asyncIterator]: () => events };
}
