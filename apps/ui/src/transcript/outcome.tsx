import type { Client, OutcomeItem } from "@tiller/client";
import type { ReactNode } from "react";
import { Callout } from "../controls/callout.tsx";
import { CopyDiagnostics } from "../diagnostics/copy-diagnostics.tsx";
import { RewindButton } from "../rewind/rewind-button.tsx";
import { useSession } from "../session/context.ts";
import { SettingsButton } from "../settings/settings-dialog.tsx";
import { strings } from "../strings.ts";
import { TurnCard } from "../undo/turn-card.tsx";
import { Usage } from "../usage/usage.tsx";

function SendButton({
  label,
  send,
}: {
  label: string;
  send(client: Client, chatId: string): Promise<unknown>;
}): ReactNode {
  const { client, store, attempt } = useSession();
  return (
    <button type="button" className="button" onClick={() => attempt(() => send(client, store.getState().openId))}>
      {label}
    </button>
  );
}

/** How a turn ended. Only the latest one offers to go on. */
export function Outcome({ item, isLast }: { item: OutcomeItem; isLast: boolean }): ReactNode {
  const { status, error, usage, turnId, canContinue } = item;
  const text = strings.transcript;
  const offersRetry = isLast && status === "failed" && !canContinue;
  // The runtime has the message as it was typed, and the transcript only with its tokens masked.
  const retry = (client: Client, chatId: string): Promise<unknown> => client.rewindChat(chatId, { turnId });
  const goOn = (client: Client, chatId: string): Promise<unknown> => client.resumeTurn(chatId);
  return (
    <>
      {status === "failed" && (
        <Callout tone="error" text={error?.message ?? text.failed}>
          {isLast && error?.kind === "config" && <SettingsButton />}
          {error?.kind === "internal" && <CopyDiagnostics />}
          {isLast && canContinue && <SendButton label={text.continue} send={goOn} />}
          {offersRetry && <SendButton label={text.retry} send={retry} />}
        </Callout>
      )}
      {status === "limit" && (
        <Callout tone="paused" text={error?.message ?? text.limit}>
          {isLast && <SendButton label={text.continue} send={goOn} />}
        </Callout>
      )}
      <TurnCard turnId={turnId} />
      <p className="footnote">
        {!offersRetry && <RewindButton {...item} kind="regenerate" isLatest={isLast} />}
        {status === "cancelled" && <span>{text.stopped}</span>}
        {usage && <Usage spent={usage} />}
      </p>
    </>
  );
}
