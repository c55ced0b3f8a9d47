import { type ChatFeed, type FeedView, openFeed, withoutWorkBefore } from "@tiller/client";
import { useEffect, useMemo, useState } from "react";
import { useInfo, useSession } from "../session/context.ts";
import { NEW_CHAT } from "../session/state.ts";
import { createPacer } from "./pacer.ts";

export interface ShownChat extends FeedView {
  chatId: string;
  feed: ChatFeed;
}

/** The loaded part of the chat, updated at most once a frame; null for a new chat, and until its end has arrived. */
export function useTranscript(chatId: string): ShownChat | null {
  const { client, attempt, loadNotices } = useSession();
  const { startedAt } = useInfo();
  const [shown, setShown] = useState<ShownChat | null>(null);

  useEffect(() => {
    if (chatId === NEW_CHAT) return;
    const stop = new AbortController();

    function show(): void {
      const view = feed.read();
      if (view) setShown({ ...view, chatId, feed });
    }

    const feed = openFeed(client, chatId, {
      signal: stop.signal,
      onChange: createPacer(show, stop.signal),
      onCaughtUp: loadNotices,
      onError: (error) => void attempt(() => Promise.reject(error)),
    });
    return () => {
      stop.abort();
      setShown(null);
    };
  }, [chatId, client, attempt, loadNotices]);

  return useMemo(
    () => (shown?.chatId === chatId ? { ...shown, transcript: withoutWorkBefore(shown.transcript, startedAt) } : null),
    [shown, chatId, startedAt],
  );
}
