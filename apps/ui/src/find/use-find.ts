import { findMatches, type Item, type Match, type Transcript } from "@tiller/client";
import { Search } from "lucide-react";
import { useDeferredValue, useEffect, useMemo, useState } from "react";
import { useActions } from "../actions/use-actions.ts";
import { useApp, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

export interface Find {
  /** A new object each time that the user asks for the bar, and null while it is closed. */
  opening: object | null;
  query: string;
  pattern: RegExp | null;
  total: number;
  /** Of the current match, from 0 at the chat's start. */
  index: number;
  current: Match | undefined;
  /** Counts the user's steps, so that a step to the only match shows it again. */
  steps: number;
  setQuery(query: string): void;
  step(by: 1 | -1): void;
  close(): void;
}

/** Where the user is: it stays put as pages and answers add matches around it. */
type Place = Pick<Match, "itemId"> & Partial<Match>;

function createSearch(query: string): { pattern: RegExp; matchesIn(item: Item): Match[] } | null {
  if (!query.trim()) return null;
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "giu");
  const known = new WeakMap<Item, Match[]>();
  return {
    pattern,
    matchesIn(item) {
      const matches = known.get(item) ?? findMatches(item, pattern);
      known.set(item, matches);
      return matches;
    },
  };
}

function isAt(match: Match, { itemId, call, nth }: Place): boolean {
  return match.itemId === itemId && (nth === undefined || (match.nth === nth && match.call === call));
}

/** Searches the loaded items, starting from the newest. The view loads the rest while there is a `pattern`. */
export function useFind(chatId: string, { items, draft, from }: Transcript): Find {
  const { store } = useSession();
  const [opening, setOpening] = useState<object | null>(null);
  const [query, setQuery] = useState("");
  const [place, setPlace] = useState<Place | null>(null);
  const [steps, setSteps] = useState(0);

  useActions([
    {
      id: "find",
      title: strings.finding.find.title,
      icon: Search,
      shortcuts: ["Mod+F"],
      menu: "edit",
      run: () => setOpening({}),
    },
  ]);
  const sought = useApp((state) => state.sought);
  useEffect(() => {
    if (sought?.chatId !== chatId) return;
    setOpening({});
    setQuery(sought.query);
    setPlace(sought.messageId ? { itemId: sought.messageId } : null);
    store.setState({ sought: undefined });
  }, [sought, chatId, store]);

  const wanted = useDeferredValue(opening ? query : "");
  const search = useMemo(() => createSearch(wanted), [wanted]);
  const settled = useMemo(() => (search ? items.flatMap(search.matchesIn) : []), [search, items]);
  const matches = search && draft ? settled.concat(search.matchesIn(draft)) : settled;
  const placed = place ? matches.findIndex((match) => isAt(match, place)) : -1;
  const isOnItsWay = place !== null && placed < 0 && from > 1;
  const index = placed < 0 && !isOnItsWay ? matches.length - 1 : placed;
  const current = matches[index];
  if (current && placed < 0 && wanted === query) setPlace(current);

  return {
    opening,
    query,
    pattern: search?.pattern ?? null,
    total: matches.length,
    index,
    current,
    steps,
    setQuery(text) {
      setQuery(text);
      setPlace(null);
    },
    step(by) {
      setPlace(matches.at((index + by) % matches.length) ?? null);
      setSteps(steps + 1);
    },
    close: () => setOpening(null),
  };
}
