import { type ReactNode, useEffect, useState } from "react";
import { useSession } from "../session/context.ts";
import type { Session } from "../session/session.ts";
import { watchBackgroundChats } from "./attention.ts";
import { LibraryContext, useLibrary, useLibraryState } from "./context.ts";
import { DeleteDialog } from "./delete-dialog.tsx";
import { createLibrary } from "./library.ts";
import { RenameDialog } from "./rename-dialog.tsx";
import { useChatActions } from "./use-chat-actions.ts";

function Dialogs(): ReactNode {
  const { store } = useLibrary();
  const dialog = useLibraryState((state) => state.dialog);
  useChatActions();
  if (!dialog) return null;
  const Shown = dialog.kind === "rename" ? RenameDialog : DeleteDialog;
  const close = (): void => store.setState((now) => (now.dialog === dialog ? { dialog: null } : now));
  return <Shown key={dialog.chat.id} chat={dialog.chat} onClose={close} />;
}

/** Ends what the window keeps of a deleted chat: its page, and each draft, whose key is its id or ends in it. */
function forget({ drafts }: Session, chatId: string): void {
  for (const key of Object.keys(drafts.store.getState())) if (key.split(":").at(-1) === chatId) drafts.set(key, "");
  void window.tiller?.browser?.command(chatId, { type: "close" });
}

/** What the chat list needs even while it is closed. */
export function ChatLibrary({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const [library] = useState(() => createLibrary(session));
  useEffect(() => watchBackgroundChats(session, library), [session, library]);
  useEffect(
    () =>
      session.store.subscribe(({ deletedId }, before) => {
        if (deletedId && deletedId !== before.deletedId) forget(session, deletedId);
      }),
    [session],
  );
  return (
    <LibraryContext value={library}>
      {children}
      <Dialogs />
    </LibraryContext>
  );
}
