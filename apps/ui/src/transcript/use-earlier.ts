import { SCREEN_OF_ITEMS } from "@tiller/client";
import { useCallback, useEffect, useState } from "react";
import type { ShownChat } from "../chat/use-transcript.ts";

interface Earlier {
  state: "none" | "more" | "failed";
  /** The index of the first row that is drawn. */
  onRange(range: { startIndex: number }): void;
  retry(): void;
}

/** A page is fetched while its place is still out of sight. */
const ROWS_AHEAD = 12;
const WHOLE_CHAT_PAGE_EVENTS = 5000;

/** Loads earlier pages as the top comes near, or all of them, and lets them go once the user is back at the end. */
export function useEarlier({ feed, transcript, firstIndex }: ShownChat, isAtEnd: boolean, wantsAll: boolean): Earlier {
  const [drawnFrom, setDrawnFrom] = useState(Number.POSITIVE_INFINITY);
  const [hasFailed, setFailed] = useState(false);
  const { from, seq, items } = transcript;
  // A hidden window draws nothing, so at the end its range says nothing of where the user is.
  const mayBeAtTop = !isAtEnd || items.length < SCREEN_OF_ITEMS;
  const isNearTop = items.length < ROWS_AHEAD || (mayBeAtTop && drawnFrom - firstIndex < ROWS_AHEAD);
  const wantsMore = from > 1 && !hasFailed && (wantsAll || isNearTop);

  // Each new transcript may have ended a request, after which the next can begin.
  useEffect(() => {
    if (wantsMore) feed.loadEarlier(wantsAll ? WHOLE_CHAT_PAGE_EVENTS : undefined).catch(() => setFailed(true));
  }, [feed, transcript, wantsMore, wantsAll]);

  const mayTrim = isAtEnd && !wantsAll && !isNearTop;
  useEffect(() => {
    // If it fails, the items stay until the next time.
    if (mayTrim && seq) feed.trim().catch(() => {});
  }, [feed, mayTrim, seq]);

  return {
    state: from === 1 ? "none" : hasFailed ? "failed" : "more",
    onRange: useCallback(({ startIndex }) => setDrawnFrom(startIndex), []),
    retry: () => setFailed(false),
  };
}
