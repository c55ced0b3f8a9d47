import type { Client } from "@tiller/client";
import { type MouseEvent, type ReactNode, useState } from "react";
import { useSession } from "../session/context.ts";

interface Props {
  label: string;
  isSmall?: boolean;
  send(client: Client, chatId: string): Promise<unknown>;
}

/** Makes one request about the open chat. Its failure shows by the composer. */
export function ChatButton({ label, isSmall, send }: Props): ReactNode {
  const { client, store, attempt } = useSession();
  const [isBusy, setBusy] = useState(false);
  async function onClick({ detail }: MouseEvent): Promise<void> {
    // The second click of a double click may land on a button that the first has brought up.
    if (detail > 1) return;
    setBusy(true);
    await attempt(() => send(client, store.getState().openId));
    setBusy(false);
  }
  return (
    <button type="button" className={isSmall ? "button small" : "button"} disabled={isBusy} onClick={onClick}>
      {label}
    </button>
  );
}
