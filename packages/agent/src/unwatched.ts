import type { ModelStream } from "./model.ts";

const ignore = (): void => {};

/** For a request whose reply nobody sees as it streams. */
export function unwatched(signal: AbortSignal): ModelStream {
  return { signal, onText: ignore, onReasoning: ignore, onNotice: ignore };
}
