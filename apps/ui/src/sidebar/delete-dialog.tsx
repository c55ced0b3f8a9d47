import type { ChatSummary } from "@tiller/protocol";
import type { ReactNode } from "react";
import { Callout } from "../controls/callout.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { focusChat } from "../controls/focus.ts";
import { Spinner } from "../controls/spinner.tsx";
import { isScratch } from "../folders/paths.ts";
import { useCall } from "../requests/use-call.ts";
import { useRequest } from "../requests/use-request.ts";
import { explain } from "../session/between-turns.ts";
import { useInfo, useSession } from "../session/context.ts";
import { isWorking } from "../session/state.ts";
import { dropChat } from "../session/sync.ts";
import { listOf, strings } from "../strings.ts";
import { chatTitle } from "./title.ts";

export function DeleteDialog({ chat, onClose }: { chat: ChatSummary; onClose(): void }): ReactNode {
  const [session, info] = [useSession(), useInfo()];
  const { isBusy, error, run } = useRequest();
  const chatId = chat.id;
  const text = strings.library.delete;
  const { value: found, error: whyNot } = useCall("chats.scratch", { chatId });

  async function remove(dialog: HTMLDialogElement | null): Promise<void> {
    const { unfinished } = await session.client.call("chats.delete", { chatId });
    dropChat(session.store, chatId);
    if (unfinished) explain(session, text.unfinished(unfinished));
    void session.loadPermissions().catch(() => {});
    // Whoever did not wait for a long deletion is typing elsewhere by now.
    if (!dialog?.open) return;
    dialog.close();
    // The row that had the focus is gone.
    const row = document.querySelector<HTMLElement>('.sidebar-list .sidebar-row[tabindex="0"]');
    if (row) row.focus();
    else focusChat();
  }

  const scratch = found?.scratch;
  return (
    <Dialog title={text.title} onClose={onClose}>
      <strong className="ellipsis" dir="auto">
        {chatTitle(chat)}
      </strong>
      <p className="dialog-help">{text.help}</p>
      {!isScratch(chat.workspace, info) && <p className="dialog-help">{text.filesStay}</p>}
      {isWorking(chat) && <Callout tone="info" text={text.running} />}
      {scratch && scratch.count > 0 && (
        <div className="chat-scratch" role="alert">
          <p>{text.scratch(scratch.count)}</p>
          <code>{listOf(scratch.count > scratch.names.length ? [...scratch.names, "…"] : scratch.names)}</code>
          <small>{scratch.path}</small>
        </div>
      )}
      {(error || whyNot) && <Callout tone="error" text={error || whyNot} />}
      <div className="actions">
        <button type="button" className="button" onClick={(event) => event.currentTarget.closest("dialog")?.close()}>
          {strings.common.cancel}
        </button>
        <button
          type="button"
          className="button chat-delete"
          disabled={isBusy || !found}
          onClick={({ currentTarget }) => void run(() => remove(currentTarget.closest("dialog")))}
        >
          {text.submit}
          {isBusy && <Spinner />}
        </button>
      </div>
    </Dialog>
  );
}
