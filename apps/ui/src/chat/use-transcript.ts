import { type ChatFeed, type FeedView, openFeed, withoutWorkBefore } from "@tiller/client";
import { useEffect, useMemo, useState } from "react";
import { useInfo, useSession } from "../session/context.ts";
import { NEW_CHAT } from "../session/state.ts";

export interface ShownChat extends FeedView {
  chatId: string;
  feed: ChatFeed;
}

/** Text still flows at this pace, and the frames in between are free for the keyboard. */
const UPDATE_MS = 45;

/** The loaded part of the chat, updated at most once a frame; null for a new chat, and until its end has arrived. */
export function useTranscript(chatId: string): ShownChat | null {
  const { client, attempt, loadNotices } = useSession();
  const { startedAt } = useInfo();
  const [shown, setShown] = useState<ShownChat | null>(null);

  useEffect(() => {
    if (chatId === NEW_CHAT) return;
    const stop = new AbortController();
    let shownAt = Number.NEGATIVE_INFINITY;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function show(): void {
      timer = undefined;
      shownAt = performance.now();
      const view = feed.read();
      if (view) setShown({ ...view, chatId, feed });
    }

    const feed = openFeed(client, chatId, {
      signal: stop.signal,
      onChange() {
        // Not a frame's callback: a hidden window gets none, and must still let go of what is far above.
        timer ??= setTimeout(show, Math.max(0, shownAt + UPDATE_MS - performance.now()));
      },
      onCaughtUp: loadNotices,
      onError: (error) => void attempt(() => Promise.reject(error)),
    });
    return () => {
      stop.abort();
      clearTimeout(timer);
      setShown(null);
    };
  }, [chatId, client, attempt, loadNotices]);

  return useMemo(
    () => (shown?.chatId === chatId ? { ...shown, transcript: withoutWorkBefore(shown.transcript, startedAt) } : null),
    [shown, chatId, startedAt],
  );
}
