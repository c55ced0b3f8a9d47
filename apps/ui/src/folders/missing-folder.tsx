import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { useFetched } from "../requests/use-fetched.ts";
import { useLookAgain } from "../requests/use-look-again.ts";
import { useApp, useSession } from "../session/context.ts";
import { NEW_CHAT, selectWorkspace } from "../session/state.ts";
import { strings } from "../strings.ts";
import { useBrowse } from "./use-browse.tsx";

/** Asks where a chat's folder is, if it is not where it was. */
export function MissingFolder({ chatId, version }: { chatId: string; version: string }): ReactNode {
  const { client, review, attempt } = useSession();
  const workspace = useApp(selectWorkspace);
  const [looks, setLooks] = useState(0);
  const { value } = useFetched(
    useCallback(
      async () => (chatId === NEW_CHAT ? undefined : client.call("chats.getWorkspace", { chatId })),
      [client, chatId],
    ),
    `${useLookAgain()} ${workspace} ${version} ${looks}`,
  );
  const lookAgain = (): void => setLooks((last) => last + 1);
  const { browse, dialog } = useBrowse(null, (path) => {
    void attempt(() => client.call("chats.setWorkspace", { chatId, workspace: path })).then(lookAgain);
  });
  // The chat's changes could not be listed without the folder.
  const isMissing = value?.missing;
  const wasMissing = useRef(isMissing);
  useEffect(() => {
    if (wasMissing.current && isMissing === false) void review.refresh();
    wasMissing.current = isMissing;
  }, [isMissing, review]);

  if (!value?.missing) return null;
  const text = strings.folders.missing;
  return (
    <>
      <Callout tone="paused" text={`${text.where(value.workspace)}\n${text.follows}`}>
        <button type="button" className="button" onClick={lookAgain}>
          {text.lookAgain}
        </button>
        <button type="button" className="button primary" onClick={browse}>
          {text.locate}
        </button>
      </Callout>
      {dialog}
    </>
  );
}
