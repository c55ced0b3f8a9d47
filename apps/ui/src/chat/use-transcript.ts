import { applyEvents, EMPTY_TRANSCRIPT, type Transcript, withoutWorkBefore } from "@tiller/client";
import type { ChatEvent } from "@tiller/protocol";
import { useEffect, useMemo, useState } from "react";
import { useInfo, useSession } from "../session/context.ts";
import { NEW_CHAT } from "../session/state.ts";

/** A hidden window gets no frames, so a long queue is applied without waiting for one. */
const MAX_QUEUED_EVENTS = 1000;

/** The chat's transcript, updated once a frame; null until its backlog has arrived. */
export function useTranscript(chatId: string): Transcript | null {
  const { client, attempt, loadNotices } = useSession();
  const { startedAt } = useInfo();
  const [shown, setShown] = useState<{ chatId: string; transcript: Transcript } | null>(null);

  useEffect(() => {
    if (chatId === NEW_CHAT) return;
    const stop = new AbortController();
    const queue: ChatEvent[] = [];
    let transcript = EMPTY_TRANSCRIPT;
    let isCaughtUp = false;
    let frame = 0;

    function applyQueue(): void {
      transcript = applyEvents(transcript, queue.splice(0));
    }
    function showSoon(): void {
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        applyQueue();
        setShown({ chatId, transcript });
      });
    }

    client
      .followChat(chatId, {
        signal: stop.signal,
        onEvent(event) {
          if (queue.push(event) >= MAX_QUEUED_EVENTS) applyQueue();
          if (isCaughtUp) showSoon();
        },
        onCaughtUp() {
          isCaughtUp = true;
          loadNotices();
          showSoon();
        },
      })
      .catch((error: unknown) => {
        showSoon();
        void attempt(() => Promise.reject(error));
      });
    return () => {
      stop.abort();
      cancelAnimationFrame(frame);
      setShown(null);
    };
  }, [chatId, client, attempt, loadNotices]);

  const transcript = useMemo(() => shown && withoutWorkBefore(shown.transcript, startedAt), [shown, startedAt]);
  if (chatId === NEW_CHAT) return EMPTY_TRANSCRIPT;
  return shown?.chatId === chatId ? transcript : null;
}
