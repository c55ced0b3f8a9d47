import type { ChatSummary } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useRequest } from "../requests/use-request.ts";
import { strings } from "../strings.ts";
import { useLibrary } from "./context.ts";
import { chatTitle } from "./title.ts";

export function RenameDialog({ chat, onClose }: { chat: ChatSummary; onClose(): void }): ReactNode {
  const library = useLibrary();
  const [title, setTitle] = useState(chatTitle(chat));
  const { isBusy, error, run } = useRequest();
  const text = strings.library.rename;
  return (
    <Dialog title={text.title} onClose={onClose}>
      <form
        className="dialog-form"
        onSubmit={(event) => {
          event.preventDefault();
          const dialog = event.currentTarget.closest("dialog");
          // Closing it this way gives the focus back to where it was.
          void run(() => library.rename(chat.id, title).then(() => dialog?.close()));
        }}
      >
        <input
          className="input"
          dir="auto"
          aria-label={text.field}
          maxLength={200}
          value={title}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setTitle(event.target.value)}
        />
        {error && <Callout tone="error" text={error} />}
        <div className="actions">
          <button type="button" className="button" onClick={(event) => event.currentTarget.closest("dialog")?.close()}>
            {strings.common.cancel}
          </button>
          <button type="submit" className="button primary" disabled={isBusy || !title.trim()}>
            {text.submit}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
