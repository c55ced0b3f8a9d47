import { GitFork, Pencil, RefreshCw } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { IconButton } from "../controls/icon-button.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useSession } from "../session/context.ts";
import { isWorking, selectOpenChat } from "../session/state.ts";
import { strings } from "../strings.ts";
import { type Rewind, rewind, turnsToRestore } from "./rewind.ts";

const ICONS = { edit: Pencil, regenerate: RefreshCw, fork: GitFork };

/** Opens the dialog. It is kept above the rows, which unmount as they scroll away. */
export const AskRewindContext = createContext<((request: Rewind) => void) | null>(null);

/** Asks first, unless there is nothing to choose and no later turn to lose. */
export function RewindButton({ isLatest = false, ...request }: Rewind & { isLatest?: boolean }): ReactNode {
  const session = useSession();
  const ask = use(AskRewindContext);
  const { isBusy, run } = useRequest();
  const isTurnOpen = useApp((state) => isWorking(selectOpenChat(state)));
  const { kind } = request;

  async function begin(): Promise<void> {
    await session.review.refresh();
    const hasChanges = turnsToRestore(session.review.store.getState().list, request) > 0;
    if (!hasChanges && (kind === "fork" || isLatest)) await session.attempt(() => rewind(session, request));
    else ask?.(request);
  }

  return (
    <IconButton
      className="rewind-button"
      icon={ICONS[kind]}
      label={strings.rewind.action[kind]}
      disabled={isBusy || isTurnOpen}
      onClick={() => run(begin)}
    />
  );
}
