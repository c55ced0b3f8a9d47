import "./composer.css";
import type { QueuedMessage } from "@tiller/client";
import type { ChatOptions } from "@tiller/protocol";
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useStore } from "zustand";
import { AgentSwitch } from "../agents/agent-switch.tsx";
import type { Phase } from "../chat/phase.ts";
import { offerFocus } from "../controls/focus.ts";
import { isComposing } from "../controls/keys.ts";
import { FolderPicker } from "../folders/folder-picker.tsx";
import { PromptDialog, type PromptRequest } from "../mcp/prompt-dialog.tsx";
import { ModelSwitch } from "../models/model-switch.tsx";
import { useSession } from "../session/context.ts";
import { NEW_CHAT } from "../session/state.ts";
import { strings } from "../strings.ts";
import { Actions, Deliveries } from "./actions.tsx";
import { parseCommand } from "./commands.ts";
import { ModeSwitch } from "./mode-switch.tsx";
import { OptionsMenu } from "./options-menu.tsx";
import { useSuggestions } from "./suggestions.tsx";
import { useCommands } from "./use-commands.ts";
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

export function Composer({ chatId, phase, queue, options, agent, isSlim, onStop }: Props): ReactNode {
  const session = useSession();
  const { client, drafts, attempt, sendDraft } = session;
  const text = useStore(drafts.store, (texts) => texts[chatId] ?? "");
  const field = useRef<HTMLTextAreaElement>(null);
  const commands = useCommands(text);
  const [request, setRequest] = useState<PromptRequest>();
  const suggestions = useSuggestions(commands.known, text, (completed) => drafts.set(chatId, completed));
  const isRunning = phase === "running" || phase === "pausing";
  const hasTurn = isRunning || phase === "interrupted";
  const typed = parseCommand(commands.known, text);
  const hasText = text.trim() !== "";
  const focus = (): void => field.current?.focus();

  useLayoutEffect(() => {
    if (isSlim) return;
    const end = drafts.get(chatId).length;
    offerFocus(field.current);
    field.current?.setSelectionRange(end, end);
  }, [chatId, drafts, isSlim]);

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
    void attempt(async () => drafts.restore(chatId, (await client.removeQueued(chatId, messageId)).text));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;
    const newest = queue.at(-1);
    if (suggestions.takeKey(event)) event.preventDefault();
    else if (event.key === "ArrowUp" && !text && newest && !event.repeat) edit(newest.messageId);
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
        <div className="composer-text">
          <textarea
            ref={field}
            rows={1}
            dir="auto"
            aria-label={strings.composer.label}
            placeholder={placeholderOf(phase, isSlim)}
            value={text}
            onChange={(event) => drafts.set(chatId, event.target.value)}
            onKeyDown={onKeyDown}
            {...suggestions.fieldProps}
          />
          {hasTurn && hasText && !typed && <Deliveries canQueue={isRunning} onSend={send} />}
        </div>
        {!isSlim && (
          <div className="composer-bar">
            {chatId === NEW_CHAT && <FolderPicker />}
            <AgentSwitch agent={agent} />
            <ModeSwitch />
            <OptionsMenu chatId={chatId} options={options} />
            <ModelSwitch />
            <Actions
              phase={phase}
              hasText={hasText}
              onSend={send}
              onPause={() => attempt(() => client.pauseTurn(chatId))}
              onStop={onStop}
            />
          </div>
        )}
      </div>
    </>
  );
}
