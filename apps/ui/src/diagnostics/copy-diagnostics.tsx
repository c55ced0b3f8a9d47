import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRequest } from "../requests/use-request.ts";
import { useSession } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { strings } from "../strings.ts";

/** Copies `report` or, without one, fetches a fresh one about the open chat. */
export function CopyDiagnostics({ report }: { report?: string }): ReactNode {
  const { client, store } = useSession();
  const { error, run } = useRequest();
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    const text =
      report ?? (await client.call("diagnostics.report", { chatId: selectOpenChat(store.getState())?.id })).text;
    await navigator.clipboard.writeText(text);
    setCopied(true);
  }
  return (
    <>
      {error && <small role="alert">{error}</small>}
      <button type="button" className="button" onClick={() => run(copy)} onBlur={() => setCopied(false)}>
        {isCopied ? <Check /> : <Copy />}
        {isCopied ? strings.common.copied : strings.diagnostics.copy}
      </button>
    </>
  );
}
