import type { CardItem, EvidenceItem, Transcript } from "@tiller/client";
import { createContext, use, useEffect, useMemo, useState } from "react";
import { useApp, useSession } from "../session/context.ts";

/** What the cards must know of the rest of the chat. */
interface Standing {
  changesSeq: number;
  /** Files that were checked, and that the user has changed since. */
  staleFingerprint?: string;
  /** The last card of each kind. */
  latest: Partial<Record<CardItem["kind"], string>>;
  isIdle: boolean;
}

export const StandingContext = createContext<Standing>({ changesSeq: 0, latest: {}, isIdle: false });

/** Edits made outside Tiller send no event, so it asks on opening and whenever the user comes back. */
function useStaleFingerprint(fingerprint: string | undefined, seq: number | undefined): string | undefined {
  const { client } = useSession();
  const chatId = useApp((state) => state.openId);
  const [stale, setStale] = useState<{ seq?: number; fingerprint?: string }>({});
  useEffect(() => {
    if (!fingerprint) return;
    let newest: unknown;
    function ask(): void {
      const request = client.getVerdict(chatId);
      newest = request;
      request.then(
        (status) => newest === request && setStale({ seq, fingerprint: status.stale ? fingerprint : undefined }),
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
  }, [client, chatId, fingerprint, seq]);
  return stale.seq === seq ? stale.fingerprint : undefined;
}

export function useChatStanding({ items, changesSeq, turn, checking, summarizing }: Transcript): Standing {
  const evidence = useMemo(() => items.findLast((item): item is EvidenceItem => item.kind === "evidence"), [items]);
  const acceptanceId = useMemo(() => items.findLast(({ kind }) => kind === "acceptance")?.id, [items]);
  const evidenceId = evidence?.id;
  const isUnchanged = evidence !== undefined && evidence.seq > changesSeq;
  const staleFingerprint = useStaleFingerprint(isUnchanged ? evidence.result?.fingerprint : undefined, evidence?.seq);
  const isIdle = !turn && !checking && !summarizing;
  return useMemo(
    () => ({ changesSeq, staleFingerprint, isIdle, latest: { evidence: evidenceId, acceptance: acceptanceId } }),
    [changesSeq, staleFingerprint, isIdle, evidenceId, acceptanceId],
  );
}

/** Only the latest card offers anything, since checks are always of the latest changes. */
export function useCardStanding({ kind, id, seq, result, round }: CardItem): { isStale: boolean; canAct: boolean } {
  const { changesSeq, staleFingerprint, latest, isIdle } = use(StandingContext);
  return {
    isStale: changesSeq > seq || (staleFingerprint !== undefined && staleFingerprint === result?.fingerprint),
    canAct: isIdle && latest[kind] === id && !round,
  };
}
