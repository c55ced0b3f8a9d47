import type { LogPage } from "@tiller/protocol";
import { abandonCard, closeCards, isCard } from "./cards.ts";
import { applyEvents, changed, EMPTY_TRANSCRIPT } from "./reduce.ts";
import type { Item, Transcript } from "./types.ts";

/** The transcript as it stood at the page's end, with only the page's items. */
export function foldPage({ from, start: { standing, turn, ...totals }, events }: LogPage): Transcript {
  const stood = applyEvents(EMPTY_TRANSCRIPT, standing);
  const start = { ...stood, ...totals, turn: turn ? { ...stood.turn, ...turn } : null, from, seq: from - 1, items: [] };
  return applyEvents(start, events);
}

/** Puts the page before the transcript's items. It must have been read `until` the transcript's `seq`. */
export function withEarlier(transcript: Transcript, page: LogPage): Transcript {
  // What the first event after the page would do to it.
  const closed = changed(foldPage(page), (state) => {
    abandonCard(state);
    if (state.turn) closeCards(state, page.events.at(-1)?.turnId ?? null);
    state.turn = null;
  });
  const earlier = applyEvents(closed, page.late);
  const ended = new Set(earlier.items.flatMap((item) => (item.kind === "outcome" ? [item.turnId] : [])));
  // Checks of a turn that was not loaded were shown at the end. Now they have their place.
  const isStandIn = (item: Item): boolean => isCard(item) && ended.has(item.turnId);
  const isMoving = transcript.items.some((item) => item.id === transcript.checking?.id && isStandIn(item));
  const checking = isMoving ? earlier.checking : transcript.checking;
  const settled = earlier.checking && !isMoving ? changed(earlier, abandonCard) : earlier;
  const items = [...settled.items, ...transcript.items.filter((item) => !isStandIn(item))];
  return { ...transcript, from: page.from, checking, items };
}

/** Lets go of the items before this last page. */
export function withoutEarlier(transcript: Transcript, tail: LogPage): Transcript {
  const [first] = foldPage(tail).items;
  const index = transcript.items.findIndex(({ id }) => id === first?.id);
  if (index < 0 || transcript.checking) return transcript;
  return { ...transcript, from: tail.from, items: transcript.items.slice(index) };
}
