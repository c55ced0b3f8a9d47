import type { Client, OutcomeItem } from "@tiller/client";
import type { ReactNode } from "react";
import { Callout } from "../controls/callout.tsx";
import { ChatButton } from "../controls/chat-button.tsx";
import { CopyDiagnostics } from "../diagnostics/copy-diagnostics.tsx";
import { RewindButton } from "../rewind/rewind-button.tsx";
import { SettingsButton } from "../settings/settings-dialog.tsx";
import { strings } from "../strings.ts";
import { TurnCard } from "../undo/turn-card.tsx";
import { Usage } from "../usage/usage.tsx";
import { InspectButton } from "./inspect-button.tsx";

/** How a turn ended. Only the latest one offers to go on. */
export function Outcome({ item, isLast }: { item: OutcomeItem; isLast: boolean }): ReactNode {
  const { status, error, usage, turnId, canContinue } = item;
  const text = strings.transcript;
  const offersRetry = isLast && status === "failed" && !canContinue;
  // The runtime has the message as it was typed, and the transcript only with its tokens masked.
  const retry = (client: Client, chatId: string): Promise<unknown> => client.call("chats.rewind", { chatId, turnId });
  const goOn = (client: Client, chatId: string): Promise<unknown> => client.call("turns.resume", { chatId });
  return (
    <>
      {status === "failed" && (
        <Callout tone="error" text={error?.message ?? text.failed}>
          {isLast && (error?.kind === "config" || error?.kind === "context") && <SettingsButton />}
          {error?.kind === "internal" && <CopyDiagnostics />}
          {isLast && canContinue && <ChatButton label={text.continue} send={goOn} />}
          {offersRetry && <ChatButton label={text.retry} send={retry} />}
        </Callout>
      )}
      {status === "limit" && (
        <Callout tone="paused" text={error?.message ?? text.limit}>
          {isLast && <ChatButton label={text.continue} send={goOn} />}
        </Callout>
      )}
      <TurnCard turnId={turnId} />
      <p className="footnote">
        {!offersRetry && <RewindButton {...item} kind="regenerate" isLatest={isLast} />}
        <InspectButton turnId={turnId} />
        {status === "cancelled" && <span>{text.stopped}</span>}
        {usage && <Usage spent={usage} />}
      </p>
    </>
  );
}
