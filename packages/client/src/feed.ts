import type { ChatEvent, LogPage } from "@tiller/protocol";
import type { Client } from "./client.ts";
import { untilAnswered } from "./stream.ts";
import { foldPage, withEarlier, withoutEarlier } from "./transcript/pages.ts";
import { applyEvents, EMPTY_TRANSCRIPT } from "./transcript/reduce.ts";
import type { Transcript } from "./transcript/types.ts";

export interface FeedView {
  transcript: Transcript;
  /** Falls by one for each item that is put before the others, and rises for each that is let go. */
  firstIndex: number;
}

/** The end of a chat, kept up to date, and as much before it as is asked for. */
export interface ChatFeed {
  /** Applies what has arrived, so the caller sets the pace. Null until the last page is here. */
  read(): FeedView | null;
  /** Adds a page of about this many events, if there is one. */
  loadEarlier(size?: number): Promise<void>;
  /** Lets go of all but the end, once enough has been added to it. */
  trim(): Promise<void>;
}

interface FeedOptions {
  signal: AbortSignal;
  /** `read` has something new. */
  onChange(): void;
  onCaughtUp(): void;
  onError(error: unknown): void;
}

/** Enough to fill a screen. Trimming aims to leave this many, or they would be loaded again at once. */
export const SCREEN_OF_ITEMS = 40;
/** In events. A page of long answers, or of one long turn, has few items. */
const KEPT_SIZES = [150, 500, 1500, 5000];
/** More than any chat has items. */
const FIRST_INDEX = 100_000_000;
/** A hidden window gets no frames and does not read, so a long queue is applied without it. */
const MAX_QUEUED_EVENTS = 1000;
const MAX_ADDED_CHARS = 1_000_000;
/** What an event weighs besides its text. */
const EVENT_CHARS = 1000;

function weigh(event: ChatEvent): number {
  if (event.seq === undefined) return 0;
  return EVENT_CHARS + ("text" in event ? event.text.length : 0) + ("output" in event ? event.output.length : 0);
}

export function openFeed(client: Pick<Client, "call" | "followChat">, chatId: string, options: FeedOptions): ChatFeed {
  const { signal, onChange, onCaughtUp, onError } = options;
  const queue: ChatEvent[] = [];
  let view: FeedView | null = null;
  let addedChars = 0;
  /** While a page is on its way, events wait, so that it fits the transcript that asked for it. */
  let paging: Promise<void> | undefined;

  function read(): FeedView | null {
    if (view && !paging && queue.length > 0)
      view = { ...view, transcript: applyEvents(view.transcript, queue.splice(0)) };
    return view;
  }

  function turnPage(place: { before?: number; size?: number }, join: (page: LogPage) => FeedView): Promise<void> {
    paging = client
      .call("events.page", { chatId, until: view?.transcript.seq, ...place })
      .then((page) => {
        view = join(page);
      })
      .finally(() => {
        paging = undefined;
        if (!signal.aborted) onChange();
      });
    return paging;
  }

  async function loadEarlier(size?: number): Promise<void> {
    if (paging) return paging;
    const now = read();
    if (!now || now.transcript.from === 1) return;
    await turnPage({ before: now.transcript.from, size }, (page) => {
      if (now.transcript.items.length >= SCREEN_OF_ITEMS) for (const event of page.events) addedChars += weigh(event);
      const transcript = withEarlier(now.transcript, page);
      const index = transcript.items.findIndex(({ id }) => id === now.transcript.items[0]?.id);
      return { transcript, firstIndex: now.firstIndex - (index < 0 ? transcript.items.length : index) };
    });
  }

  async function trim(): Promise<void> {
    if (addedChars < MAX_ADDED_CHARS || paging) return;
    addedChars = 0;
    for (const size of KEPT_SIZES) {
      const now = paging ? null : read();
      if (!now || now.transcript.items.length <= SCREEN_OF_ITEMS) return;
      let isEnough = false;
      await turnPage({ size }, (tail) => {
        const transcript = withoutEarlier(now.transcript, tail);
        isEnough = transcript.items.length >= SCREEN_OF_ITEMS;
        const firstIndex = now.firstIndex + now.transcript.items.length - transcript.items.length;
        return isEnough || size === KEPT_SIZES.at(-1) ? { transcript, firstIndex } : now;
      });
      if (isEnough) return;
    }
  }

  async function follow(): Promise<void> {
    const tail = await untilAnswered(() => client.call("events.page", { chatId }), signal);
    if (!tail) return;
    view = { transcript: foldPage(tail), firstIndex: FIRST_INDEX };
    onChange();
    await client.followChat(chatId, {
      signal,
      after: view.transcript.seq,
      onCaughtUp,
      onEvent(event) {
        addedChars += weigh(event);
        if (queue.push(event) >= MAX_QUEUED_EVENTS) read();
        onChange();
      },
    });
  }

  follow().catch((error: unknown) => {
    if (signal.aborted) return;
    view ??= { transcript: EMPTY_TRANSCRIPT, firstIndex: FIRST_INDEX };
    onChange();
    onError(error);
  });
  return { read, loadEarlier, trim };
}
