import { TillerError } from "@tiller/protocol";
import { createParser } from "eventsource-parser";
import { type GatewayAddress, request } from "./http.ts";

export interface FollowOptions<Event> {
  /** Ends the stream, and resolves its promise. */
  signal: AbortSignal;
  onEvent(event: Event): void;
  onConnect?(): void;
  /** The connection was lost or could not be made. Another attempt follows. */
  onDisconnect?(): void;
  /** A connection that says nothing for this long is replaced. The gateway's heartbeat is 15 s. */
  silenceMs?: number;
  /** The first wait before a new attempt. It doubles while attempts fail. */
  retryMs?: number;
}

interface Source {
  /** Asked before each attempt, because the cursor moves. */
  path(): string;
  onComment?(comment: string): void;
}

const SILENCE_MS = 40_000;
const RETRY_MS = 100;
const MAX_RETRY_MS = 3000;
/** A connection that lasted this long was healthy, so back-off starts again. */
const STABLE_MS = 1000;

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms);
    signal.addEventListener("abort", end);
    function end(): void {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    }
  });
}

function isPassing(error: unknown): boolean {
  return error instanceof TillerError && (error.code === "unavailable" || error.code === "internal");
}

function eventIn(data: string): unknown {
  try {
    return JSON.parse(data);
  } catch {
    throw new TillerError("unavailable", "An event from Tiller is not JSON. Check any proxy between you and it.");
  }
}

/** Reads one connection to its end. It throws only what another attempt would not cure. */
async function readConnection<Event>(
  gateway: GatewayAddress,
  source: Source,
  options: FollowOptions<Event>,
): Promise<void> {
  const connection = new AbortController();
  const signal = AbortSignal.any([options.signal, connection.signal]);
  const watchSilence = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => connection.abort(), options.silenceMs ?? SILENCE_MS);
  let silence = watchSilence();
  try {
    const response = await request(gateway, { method: "GET", path: source.path(), signal }).catch((error: unknown) => {
      if (!isPassing(error)) throw error;
    });
    if (!response?.body) return;
    options.onConnect?.();
    const parser = createParser({
      onEvent({ data }) {
        if (!signal.aborted) options.onEvent(eventIn(data) as Event);
      },
      onComment: source.onComment,
    });
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    for (;;) {
      const chunk = await reader.read().catch(() => null);
      if (!chunk || chunk.done) return;
      clearTimeout(silence);
      silence = watchSilence();
      parser.feed(decoder.decode(chunk.value, { stream: true }));
    }
  } finally {
    clearTimeout(silence);
    connection.abort();
  }
}

/** Follows an SSE stream across connections. Rejects on a wrong token or a stream that does not exist. */
export async function follow<Event>(
  gateway: GatewayAddress,
  source: Source,
  options: FollowOptions<Event>,
): Promise<void> {
  let failures = 0;
  while (!options.signal.aborted) {
    const start = performance.now();
    await readConnection(gateway, source, options);
    if (options.signal.aborted) return;
    options.onDisconnect?.();
    if (performance.now() - start > STABLE_MS) failures = 0;
    const wait = Math.min((options.retryMs ?? RETRY_MS) * 2 ** failures++, MAX_RETRY_MS);
    await pause(wait * (0.5 + Math.random() / 2), options.signal);
  }
}

/** Asks again for as long as a stream would. Gives nothing once the signal has ended it. */
export async function untilAnswered<Answer>(
  ask: () => Promise<Answer>,
  signal: AbortSignal,
): Promise<Answer | undefined> {
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      const answer = await ask();
      return signal.aborted ? undefined : answer;
    } catch (error) {
      if (!isPassing(error)) throw error;
    }
    await pause(Math.min(RETRY_MS * 2 ** failures, MAX_RETRY_MS), signal);
  }
  return undefined;
}
