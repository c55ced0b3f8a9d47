import type { BrowserCommand, BrowserPage } from "@tiller/client";
import { Hand, MousePointer2 } from "lucide-react";
import type { ReactNode } from "react";
import { Callout } from "../controls/callout.tsx";
import { strings } from "../strings.ts";

const text = strings.browser;

interface Props {
  page: BrowserPage;
  run(command: BrowserCommand): void;
}

/** Who has the page, and what it asks or was refused. It lies below the page, which so stays put under the pointer. */
export function PageStatus({ page: { url, driver, isAgentWaiting, notice, question }, run }: Props): ReactNode {
  const button = (label: string, command: BrowserCommand, look = ""): ReactNode => (
    <button type="button" className={`button small ${look}`} onClick={() => run(command)}>
      {label}
    </button>
  );
  const isUsers = driver === "user";
  if (!url) return null;
  return (
    <footer className="browser-status">
      {notice && (
        <Callout tone="info" text={notice}>
          {button(strings.common.dismiss, { type: "dismiss-notice" })}
        </Callout>
      )}
      {question !== null && (
        <Callout tone="paused" text={text.asks(question)}>
          {button(strings.common.cancel, { type: "answer", isAccepted: false })}
          {button(text.accept, { type: "answer", isAccepted: true })}
        </Callout>
      )}
      <div className="browser-driver" data-driver={driver} role="status">
        {isUsers ? <Hand /> : <MousePointer2 />}
        <p>{isAgentWaiting ? text.agentWaits : isUsers ? text.userDrives : text.agentDrives}</p>
        {isUsers
          ? button(text.handBack, { type: "hand-back" }, "primary")
          : button(text.takeOver, { type: "take-over" })}
      </div>
    </footer>
  );
}
