import type { BrowserBridge, BrowserVisit } from "@tiller/client";
import { messageOf } from "@tiller/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { language, strings } from "../strings.ts";

const text = strings.browser;

function when(at: number): string {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(language, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

export function HistoryView({ bridge, onOpen }: { bridge: BrowserBridge; onOpen(url: string): void }): ReactNode {
  const [visits, setVisits] = useState<BrowserVisit[] | null>(null);
  const [isAsking, setAsking] = useState(false);
  const [outcome, setOutcome] = useState<{ tone: "info" | "error"; text: string } | null>(null);
  useEffect(() => void bridge.history().then(setVisits), [bridge]);

  async function clear(what: "history" | "site-data"): Promise<void> {
    setAsking(false);
    try {
      await bridge.clear(what);
      setOutcome(what === "site-data" ? { tone: "info", text: text.cleared } : null);
      setVisits(await bridge.history());
    } catch (error) {
      setOutcome({ tone: "error", text: messageOf(error) });
    }
  }

  return (
    <section className="browser-history" aria-label={text.history}>
      <header>
        <h2>{text.history}</h2>
        <button type="button" className="button small" disabled={!visits?.length} onClick={() => clear("history")}>
          {text.clearHistory}
        </button>
        <button type="button" className="button small" disabled={isAsking} onClick={() => setAsking(true)}>
          {text.clearSiteData}
        </button>
      </header>
      {isAsking && (
        <Callout tone="paused" text={text.clearSiteDataHelp}>
          <button type="button" className="button small" onClick={() => setAsking(false)}>
            {strings.common.cancel}
          </button>
          <button type="button" className="button small primary" onClick={() => clear("site-data")}>
            {text.clear}
          </button>
        </Callout>
      )}
      {outcome && !isAsking && <Callout {...outcome} />}
      {visits?.length === 0 && <p>{text.noHistory}</p>}
      <ul>
        {visits?.map(({ url, title, at }) => (
          <li key={url}>
            <button type="button" onClick={() => onOpen(url)}>
              <span className="ellipsis">{title || url}</span>
              <time>{when(at)}</time>
              <small className="ellipsis">{url}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
