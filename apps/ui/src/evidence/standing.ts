import type { CardItem, Item, Transcript } from "@tiller/client";
import { createContext, use, useEffect, useMemo, useState } from "react";
import { useApp, useSession } from "../session/context.ts";

type ByKind<Value> = Partial<Record<CardItem["kind"], Value>>;

/** What the cards must know of the rest of the chat. */
interface Standing {
  changesSeq: number;
  /** The `seq` of each result whose files the user has changed since. */
  outdated: ByKind<number>;
  /** The `id` of the last card of each kind. */
  latest: ByKind<string>;
  isIdle: boolean;
}

export const StandingContext = createContext<Standing>({ changesSeq: 0, outdated: {}, latest: {}, isIdle: false });

/** Edits made outside Tiller send no event, so it asks on opening and whenever the user comes back. */
function useOutdated(evidence: number | undefined, acceptance: number | undefined): ByKind<number> {
  const { client } = useSession();
  const chatId = useApp((state) => state.openId);
  const [outdated, setOutdated] = useState<ByKind<number>>({});
  useEffect(() => {
    if (!evidence && !acceptance) return;
    let newest: unknown;
    function ask(): void {
      const request = client.call("verification.status", { chatId });
      newest = request;
      request.then(
        ({ stale, acceptanceStale }) =>
          newest === request &&
          setOutdated({ evidence: stale ? evidence : undefined, acceptance: acceptanceStale ? acceptance : undefined }),
        // A lost connection has its own banner, and the next focus asks again.
        () => {},
      );
    }
    ask();
    window.addEventListener("focus", ask);
    return () => {
      newest = undefined;
      window.removeEventListener("focus", ask);
    };
  }, [client, chatId, evidence, acceptance]);
  return outdated;
}

function lastCard(items: readonly Item[], kind: CardItem["kind"]): CardItem | undefined {
  return items.findLast((item): item is CardItem => item.kind === kind);
}

export function useChatStanding({ items, changesSeq, turn, checking, summarizing }: Transcript): Standing {
  const cards = useMemo(() => [lastCard(items, "evidence"), lastCard(items, "acceptance")], [items]);
  const [evidence, acceptance] = cards.map((card) => card?.id);
  const fresh = cards.map((card) => (card?.result?.fingerprint && card.seq > changesSeq ? card.seq : undefined));
  const outdated = useOutdated(fresh[0], fresh[1]);
  const isIdle = !turn && !checking && !summarizing;
  return useMemo(
    () => ({ changesSeq, outdated, isIdle, latest: { evidence, acceptance } }),
    [changesSeq, outdated, isIdle, evidence, acceptance],
  );
}

/** Only the latest card offers anything, since checks are always of the latest changes. */
export function useCardStanding({ kind, id, seq, round }: CardItem): { isStale: boolean; canAct: boolean } {
  const { changesSeq, outdated, latest, isIdle } = use(StandingContext);
  return { isStale: changesSeq > seq || outdated[kind] === seq, canAct: isIdle && latest[kind] === id && !round };
}
