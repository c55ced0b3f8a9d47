import { type ReactNode, useCallback, useState } from "react";
import { useFetched } from "../requests/use-fetched.ts";
import { useApp, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { CommitDialog, type CommitView } from "./commit-dialog.tsx";

/** Shown unless the folder is known not to be in a git repository. */
export function CommitButton({ turnId }: { turnId: string | undefined }): ReactNode {
  const { client } = useSession();
  const chatId = useApp((state) => state.openId);
  const [view, setView] = useState<CommitView>("closed");
  const load = useCallback(() => client.call("commit.draft", { chatId, turnId }), [client, chatId, turnId]);
  const { value, error } = useFetched(load);
  if (!value?.available && !error) return null;
  return (
    <>
      <button type="button" className="button small primary" onClick={() => setView("open")}>
        {strings.commit.open}
      </button>
      {view !== "closed" && <CommitDialog chatId={chatId} load={load} view={view} onView={setView} />}
    </>
  );
}
