import { type ListedModel, type ModelListing, messageOf, PRESETS } from "@tiller/protocol";
import { useEffect, useEffectEvent, useState } from "react";
import { useSession } from "../session/context.ts";
import { connectionOf, type Draft } from "./draft.ts";

const QUIET_MS = 600;

export interface ModelList {
  status: "needsAddress" | "needsKey" | "loading" | "loaded" | "failed";
  models: readonly ListedModel[];
  problem?: string;
  /** The address at which the list was found. */
  baseUrl?: string;
  reload(): void;
}

/** The models at the form's address, asked for once it and the keys have stopped changing. */
export function useModelList(draft: Draft, onLoad: (models: ListedModel[]) => void): ModelList {
  const { client } = useSession();
  const connection = connectionOf(draft);
  const { baseUrl, ...rest } = connection;
  const credentials = JSON.stringify(rest);
  const [answer, setAnswer] = useState<{ baseUrl: string; credentials: string; listing: ModelListing } | "stale">();

  const isHosted = !PRESETS[draft.provider].isLocal && PRESETS[draft.provider].baseUrl !== "";
  const missing = !baseUrl ? "needsAddress" : isHosted && !rest.keys?.length ? "needsKey" : undefined;
  const isCurrent =
    typeof answer === "object" &&
    answer.credentials === credentials &&
    (answer.baseUrl === baseUrl || ("models" in answer.listing && answer.listing.baseUrl === baseUrl));

  const ask = useEffectEvent(
    (): Promise<ModelListing> =>
      client
        .call("models.list", { ...connection, again: answer === "stale" })
        .catch((error: unknown) => ({ baseUrl, problem: { kind: "other", message: messageOf(error) } })),
  );
  const announce = useEffectEvent(onLoad);
  useEffect(() => {
    if (missing || isCurrent) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const listing = await ask();
      if (!isWanted) return;
      setAnswer({ baseUrl, credentials, listing });
      if ("models" in listing) announce(listing.models);
    }, QUIET_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [baseUrl, credentials, missing, isCurrent]);

  const reload = (): void => setAnswer("stale");
  if (missing || !isCurrent) return { status: missing ?? "loading", models: [], reload };
  const { listing } = answer;
  if ("problem" in listing) return { status: "failed", models: [], problem: listing.problem.message, reload };
  return { status: "loaded", ...listing, reload };
}
