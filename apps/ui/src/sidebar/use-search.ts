import { type MethodResults, messageOf } from "@tiller/protocol";
import { useEffect, useState } from "react";
import { useSession } from "../session/context.ts";

export type Found = MethodResults["chats.search"] & { query: string; error?: string };

const TYPING_PAUSE_MS = 120;

/** Null with no query, and until the first answer. The last answer stays until the next, so that the list does not flash. */
export function useSearch(query: string): Found | null {
  const { client } = useSession();
  const [found, setFound] = useState<Found | null>(null);
  useEffect(() => {
    if (!query) return setFound(null);
    let isCurrent = true;
    async function search(): Promise<void> {
      for (let indexing = true; indexing && isCurrent; ) {
        const answer = await client
          .call("chats.search", { query })
          .catch((error: unknown) => ({ hits: [], more: false, indexing: false, error: messageOf(error) }));
        if (isCurrent) setFound({ ...answer, query });
        indexing = answer.indexing;
      }
    }
    const timer = setTimeout(search, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [client, query]);
  return query ? found : null;
}
