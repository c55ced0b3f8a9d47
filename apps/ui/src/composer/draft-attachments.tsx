import { isImage, MAX_ATTACHMENTS } from "@tiller/protocol";
import { Paperclip, X } from "lucide-react";
import { memo, type ReactNode, useMemo, useRef } from "react";
import { useStore } from "zustand";
import { useActions } from "../actions/use-actions.ts";
import { Callout } from "../controls/callout.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { translated } from "../retold/translated.ts";
import { useApp, useSession } from "../session/context.ts";
import { selectProfile } from "../session/models.ts";
import { strings } from "../strings.ts";
import { AttachmentList } from "./attachment-list.tsx";
import { LONG_TEXT_CHARS } from "./clean-text.ts";
import { attachmentsKey, parseAttachments } from "./composing.ts";
import { hasMask } from "./mask.ts";
import { MAX_MEGABYTES } from "./upload.ts";

export const AttachButton = memo(function AttachButton({ chatId }: { chatId: string }): ReactNode {
  const { composer } = useSession();
  const input = useRef<HTMLInputElement>(null);
  const text = strings.composing;
  const choose = (): void => input.current?.click();
  useActions([{ id: "attach", title: text.attach, icon: Paperclip, run: choose }]);
  return (
    <>
      <IconButton
        icon={Paperclip}
        label={text.attach}
        title={text.attachHelp(MAX_ATTACHMENTS, MAX_MEGABYTES)}
        onClick={choose}
      />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          composer.attachFiles(chatId, [...(target.files ?? [])]);
          target.value = "";
          composer.focus();
        }}
      />
    </>
  );
});

/** The draft's attachments, and whatever the user should know of them before sending. */
export const DraftAttachments = memo(function DraftAttachments({ chatId }: { chatId: string }): ReactNode {
  const { composer, drafts, showSettings } = useSession();
  const saved = useStore(drafts.store, (texts) => texts[attachmentsKey(chatId)]);
  const isLong = useStore(drafts.store, (texts) => (texts[chatId]?.length ?? 0) > LONG_TEXT_CHARS);
  // History and a fork hand a message back with its tokens masked.
  const isMasked = useStore(drafts.store, (texts) => hasMask(texts[chatId]));
  const attachments = useMemo(() => parseAttachments(saved), [saved]);
  const { uploads, remarks } = useStore(composer.store);
  const model = useApp(selectProfile);
  const own = remarks.filter((remark) => remark.chatId === chatId);
  const text = strings.composing;

  function andFocus(action: () => unknown): void {
    action();
    composer.focus();
  }

  return (
    <div className="composer-attachments">
      {own.length > 0 && (
        <Callout
          tone={own.some(({ isError }) => isError) ? "error" : "info"}
          text={own.map((remark) => translated(remark.text)).join("\n")}
        >
          <IconButton icon={X} label={text.dismiss} onClick={() => andFocus(composer.dismiss)} />
        </Callout>
      )}
      {model && !model.takesImages && attachments.some(isImage) && (
        <Callout tone="error" text={text.noImages(model.name)}>
          <button type="button" className="button small" onClick={() => showSettings("model")}>
            {text.modelSettings}
          </button>
        </Callout>
      )}
      {isMasked && <Callout tone="info" text={strings.rewind.masked} />}
      {isLong && (
        <Callout tone="info" text={text.willAttach(LONG_TEXT_CHARS)}>
          <button type="button" className="button small" onClick={() => andFocus(() => composer.attachDraft(chatId))}>
            {text.attachNow}
          </button>
        </Callout>
      )}
      <AttachmentList
        attachments={attachments}
        uploads={uploads.filter((upload) => upload.chatId === chatId)}
        onRemove={(attachment) => andFocus(() => composer.detach(chatId, [attachment]))}
      />
    </div>
  );
});
