import "./diagnostics.css";
import type { ReactNode } from "react";
import { Callout } from "../controls/callout.tsx";
import { Pending } from "../requests/pending.tsx";
import { useCall } from "../requests/use-call.ts";
import { useApp, useInfo } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { strings } from "../strings.ts";
import { CopyDiagnostics } from "./copy-diagnostics.tsx";

const text = strings.diagnostics;

/** Shows exactly what would be copied, and the start-up notices, whose banners may have been dismissed. */
export function DiagnosticsSection(): ReactNode {
  const { notices } = useInfo();
  const chatId = useApp((state) => selectOpenChat(state)?.id);
  const { value: report, error } = useCall("diagnostics.report", { chatId });

  return (
    <div className="settings-stack diagnostics">
      {notices.map((notice) => (
        <Callout key={notice} tone="info" text={notice} />
      ))}
      <header>
        <p>{text.help}</p>
        {report && <CopyDiagnostics report={report.text} />}
      </header>
      {!report ? (
        <Pending text={text.loading} error={error} />
      ) : (
        <figure aria-label={text.report}>
          <pre>{report.text}</pre>
        </figure>
      )}
    </div>
  );
}
