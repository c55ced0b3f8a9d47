import { type ModelDownload, type ModelFiles, messageOf } from "@tiller/protocol";
import { useEffect, useState } from "react";
import { useLookAgain } from "../requests/use-look-again.ts";
import { useSession } from "../session/context.ts";

const WATCHED_MS = 500;
const UNWATCHED_MS = 3000;

export const isUnderWay = ({ state }: ModelDownload): boolean => state !== "paused" && state !== "failed";

interface Listing {
  listed: ModelFiles | undefined;
  problem: string;
  reload(): void;
}

/** The models folder, kept fresh while a download runs. */
export function useModelFiles(): Listing {
  const { client, models } = useSession();
  const [state, setState] = useState<Omit<Listing, "reload">>({ listed: undefined, problem: "" });
  const [reloads, setReloads] = useState(0);
  const occasion = `${useLookAgain()} ${reloads}`;
  const isBusy = state.listed?.downloads.some(isUnderWay) ?? false;

  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function look(): Promise<void> {
      const listed = await client.call("modelFiles.list", {}).catch(messageOf);
      if (!isWanted) return;
      if (typeof listed === "string") return setState((last) => ({ ...last, problem: listed }));
      setState({ listed, problem: "" });
      if (listed.downloads.some(isUnderWay)) timer = setTimeout(look, WATCHED_MS);
    }
    void look();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [client, occasion]);

  // Out of sight, a download that ends must still turn up in the model switch.
  useEffect(() => {
    if (!isBusy) return;
    async function awaitEnd(): Promise<void> {
      while ((await client.call("modelFiles.list", {})).downloads.some(isUnderWay))
        await new Promise((resolve) => setTimeout(resolve, UNWATCHED_MS));
      await models.refresh();
    }
    return () => void awaitEnd().catch(() => {});
  }, [client, models, isBusy]);

  return { ...state, reload: () => setReloads((last) => last + 1) };
}
