import "./composer.css";
import type { QueuedMessage } from "@tiller/client";
import type { ChatOptions } from "@tiller/protocol";
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useLayoutEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useStore } from "zustand";
import { AgentSwitch } from "../agents/agent-switch.tsx";
import type { Phase } from "../chat/phase.ts";
import { offerFocus } from "../controls/focus.ts";
import { isComposing } from "../controls/keyboard.ts";
import { FolderPicker } from "../folders/folder-picker.tsx";
import { PromptDialog, type PromptRequest } from "../mcp/prompt-dialog.tsx";
import { ModelSwitch } from "../models/model-switch.tsx";
import { useSession } from "../session/context.ts";
import { NEW_CHAT } from "../session/state.ts";
import { strings } from "../strings.ts";
import { Actions, Deliveries } from "./actions.tsx";
import { cleanText, LONG_TEXT_CHARS } from "./clean-text.ts";
import { parseCommand } from "./commands.ts";
import { attachmentsKey } from "./composing.ts";
import { AttachButton, DraftAttachments } from "./draft-attachments.tsx";
import { type Mention, mentionAt } from "./mentions.ts";
import { ModeSwitch } from "./mode-switch.tsx";
import { OptionsMenu } from "./options-menu.tsx";
import { commandOffer, useSuggestions } from "./suggestions.tsx";
import { useCommands } from "./use-commands.ts";
import { useFileDrop } from "./use-file-drop.ts";
import { useFileOffer } from "./use-file-offer.tsx";
import { useHistory } from "./use-history.ts";
import { WaitingMessages } from "./waiting-messages.tsx";

interface Props {
  chatId: string;
  phase: Phase;
  queue: readonly QueuedMessage[];
  options: ChatOptions;
  agent: string | undefined;
  /** A card above it has the focus, so it is only a line to write in. */
  isSlim: boolean;
  onStop(): void;
}

function placeholderOf(phase: Phase, isSlim: boolean): string {
  const text = strings.composer;
  if (phase === "interrupted") return text.pausedPlaceholder;
  if (phase === "idle" || phase === "compacting") return text.placeholder;
  return isSlim ? text.askingPlaceholder : text.busyPlaceholder;
}

/** Into the focused field. There is no newer way that Undo can take back. */
function type(text: string): void {
  document.execCommand("insertText", false, text);
}

export function Composer({ chatId, phase, queue, options, agent, isSlim, onStop }: Props): ReactNode {
  const session = useSession();
  const { client, drafts, composer, attempt, sendDraft } = session;
  const text = useStore(drafts.store, (texts) => texts[chatId] ?? "");
  const hasAttachments = useStore(drafts.store, (texts) => Boolean(texts[attachmentsKey(chatId)]));
  const { field } = composer;
  const commands = useCommands(text);
  const [request, setRequest] = useState<PromptRequest>();
  const [caret, setCaret] = useState(0);
  const history = useHistory(chatId, text);
  const isDropping = useFileDrop(chatId);
  const files = useFileOffer(history.isWalking ? undefined : mentionAt(text, caret), completeMention);
  const offer = files ?? commandOffer(commands.known, text, (completed) => drafts.set(chatId, completed));
  const suggestions = useSuggestions(history.isWalking ? undefined : offer, text, () => void send(false));
  const isRunning = phase === "running" || phase === "pausing";
  const hasTurn = isRunning || phase === "interrupted";
  const typed = parseCommand(commands.known, text);
  const canSend = text.trim() !== "" || hasAttachments;
  const focus = (): void => field.current?.focus();

  useLayoutEffect(() => {
    if (isSlim) return;
    const end = drafts.get(chatId).length;
    offerFocus(field.current);
    field.current?.setSelectionRange(end, end);
  }, [chatId, drafts, field, isSlim]);

  async function send(steers: boolean): Promise<void> {
    focus();
    const deliver = (): Promise<void> => sendDraft(steers && hasTurn ? "steer" : isRunning ? "queue" : "start");
    if (!text.startsWith("/")) return deliver();
    const found = await commands.find();
    if (session.store.getState().openId !== chatId || drafts.get(chatId) !== text) return;
    if (!found) return deliver();
    drafts.set(chatId, "");
    const wentThrough = await found.command.run(session, found.argument, {
      chatId,
      askArguments: (prompt, first) => setRequest({ prompt, first }),
      send(message) {
        drafts.set(chatId, message);
        return deliver();
      },
    });
    if (!wentThrough) drafts.restore(chatId, text);
  }

  function closeRequest(): void {
    flushSync(() => setRequest(undefined));
    focus();
  }

  function edit(messageId: string): void {
    focus();
    void attempt(async () => composer.restore(chatId, await client.call("queue.remove", { chatId, messageId })));
  }

  function completeMention({ start, end }: Mention, completed: string): void {
    focus();
    field.current?.setSelectionRange(start, completed.endsWith(" ") && text[end] === " " ? end + 1 : end);
    type(completed);
  }

  function onPaste(event: ClipboardEvent): void {
    const { files: pastedFiles, types } = event.clipboardData;
    const pasted = event.clipboardData.getData("text/plain");
    const clean = cleanText(pasted);
    // Office programs copy a picture of the selection beside its text.
    if (pastedFiles.length && !(pasted && types.includes("text/html"))) composer.attachFiles(chatId, [...pastedFiles]);
    else if (clean.length > LONG_TEXT_CHARS) void composer.attachText(chatId, clean);
    else if (clean !== pasted.replaceAll("\r\n", "\n")) type(clean);
    else return;
    event.preventDefault();
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (isComposing(event.nativeEvent)) return;
    const newest = queue.at(-1);
    if (suggestions.takeKey(event)) event.preventDefault();
    else if (event.key === "ArrowUp" && !text && newest) {
      if (!event.repeat) edit(newest.messageId);
    } else if (history.takeKey(event)) event.preventDefault();
    else if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      void send(event.altKey);
    }
  }

  return (
    <>
      {queue.length > 0 && (
        <WaitingMessages chatId={chatId} queue={queue} hasTurn={hasTurn} onEdit={edit} onLeave={focus} />
      )}
      {request && <PromptDialog chatId={chatId} {...request} onClose={closeRequest} />}
      <div className="composer" data-slim={isSlim}>
        {suggestions.popup}
        {isDropping && <div className="composer-drop">{strings.composing.drop}</div>}
        <DraftAttachments chatId={chatId} />
        <div className="composer-text">
          <textarea
            ref={field}
            rows={1}
            dir="auto"
            aria-label={strings.composer.label}
            placeholder={placeholderOf(phase, isSlim)}
            value={text}
            onChange={({ target }) => {
              drafts.set(chatId, cleanText(target.value));
              setCaret(target.selectionEnd);
            }}
            onSelect={({ currentTarget }) => setCaret(currentTarget.selectionEnd)}
            onPaste={onPaste}
            onKeyDown={onKeyDown}
            {...suggestions.fieldProps}
          />
          {hasTurn && canSend && !typed && <Deliveries canQueue={isRunning} onSend={send} />}
        </div>
        {!isSlim && (
          <div className="composer-bar" data-crowded={chatId === NEW_CHAT}>
            <AttachButton chatId={chatId} />
            {chatId === NEW_CHAT && <FolderPicker />}
            <AgentSwitch agent={agent} />
            <ModeSwitch />
            <OptionsMenu chatId={chatId} options={options} />
            <ModelSwitch />
            <Actions
              phase={phase}
              canSend={canSend}
              onSend={send}
              onPause={() => attempt(() => client.call("turns.pause", { chatId }))}
              onStop={onStop}
            />
          </div>
        )}
      </div>
    </>
  );
}
