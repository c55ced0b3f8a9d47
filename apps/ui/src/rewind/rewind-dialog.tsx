import { type ReactNode, useState } from "react";
import { AttachmentList } from "../composer/attachment-list.tsx";
import { cleanText } from "../composer/clean-text.ts";
import { hasMask } from "../composer/mask.ts";
import { Callout } from "../controls/callout.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { isComposing } from "../controls/keyboard.ts";
import { Spinner } from "../controls/spinner.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useReview, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { type Rewind, rewind, turnsToRestore } from "./rewind.ts";

export function RewindDialog({ request, onClose }: { request: Rewind; onClose(): void }): ReactNode {
  const session = useSession();
  const turns = useReview(({ list }) => turnsToRestore(list, request));
  const [message, setMessage] = useState(request.text ?? "");
  const [attachments, setAttachments] = useState(request.kind === "edit" ? request.attachments?.slice() : undefined);
  const [restoreFiles, setRestoreFiles] = useState(false);
  const { isBusy, error, run } = useRequest();
  const { kind } = request;
  const text = strings.rewind;
  // An untouched message is not sent back: the runtime has it with its tokens unmasked.
  const edited = kind === "edit" && message !== request.text ? message : undefined;
  const canSubmit = !isBusy && (kind !== "edit" || message.trim() !== "" || Boolean(attachments?.length));

  function submit(): void {
    if (canSubmit) void run(() => rewind(session, request, { text: edited, attachments, restoreFiles }).then(onClose));
  }

  return (
    <Dialog title={text.title[kind]} onClose={onClose}>
      <p className="dialog-help">{text.help[kind]}</p>
      {kind === "edit" && (
        <textarea
          className="input"
          dir="auto"
          aria-label={text.text}
          value={message}
          onChange={(event) => setMessage(cleanText(event.target.value))}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || isComposing(event.nativeEvent)) return;
            event.preventDefault();
            submit();
          }}
        />
      )}
      <AttachmentList
        attachments={attachments}
        onRemove={(removed) => setAttachments(attachments?.filter((one) => one !== removed))}
      />
      {hasMask(edited) && <Callout tone="info" text={text.masked} />}
      {turns > 0 && (
        <div>
          <label className="checkbox">
            <input type="checkbox" checked={restoreFiles} onChange={(event) => setRestoreFiles(event.target.checked)} />
            {text.restore}
          </label>
          <small>{text.restoreHelp(turns)}</small>
        </div>
      )}
      {error && <Callout tone="error" text={error} />}
      <div className="actions">
        <button type="button" className="button" onClick={onClose}>
          {strings.common.cancel}
        </button>
        <button type="button" className="button primary" disabled={!canSubmit} onClick={submit}>
          {text.submit[kind]}
          {isBusy && <Spinner />}
        </button>
      </div>
    </Dialog>
  );
}
