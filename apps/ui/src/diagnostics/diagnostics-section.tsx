import "./diagnostics.css";
import { type ReactNode, useEffect, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useInfo, useSession } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { strings } from "../strings.ts";
import { CopyDiagnostics } from "./copy-diagnostics.tsx";

const text = strings.diagnostics;

/** Shows exactly what would be copied, and the start-up notices, whose banners may have been dismissed. */
export function DiagnosticsSection(): ReactNode {
  const { client } = useSession();
  const { notices } = useInfo();
  const chatId = useApp((state) => selectOpenChat(state)?.id);
  const [report, setReport] = useState<string | null>(null);
  const { error, run } = useRequest();
  useEffect(
    () => void run(async () => setReport((await client.call("diagnostics.report", { chatId })).text)),
    [client, chatId, run],
  );

  return (
    <div className="settings-stack diagnostics">
      {notices.map((notice) => (
        <Callout key={notice} tone="info" text={notice} />
      ))}
      <header>
        <p>{text.help}</p>
        {report !== null && <CopyDiagnostics report={report} />}
      </header>
      {report === null ? (
        <Callout tone={error ? "error" : "busy"} text={error || text.loading} />
      ) : (
        <figure aria-label={text.report}>
          <pre>{report}</pre>
        </figure>
      )}
    </div>
  );
}
