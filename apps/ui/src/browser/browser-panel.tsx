import "./browser.css";
import type { BrowserBridge, BrowserCommand, BrowserPage } from "@tiller/client";
import { messageOf } from "@tiller/protocol";
import { ArrowLeft, ArrowRight, CircleAlert, Globe, History, RotateCw, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { translated } from "../retold/translated.ts";
import { useApp } from "../session/context.ts";
import { strings } from "../strings.ts";
import { AddressBar } from "./address-bar.tsx";
import { HistoryView } from "./history-view.tsx";
import { PageArea } from "./page-area.tsx";
import { PageStatus } from "./page-status.tsx";

const text = strings.browser;

interface Props {
  bridge: BrowserBridge;
  chatId: string;
  onClose(): void;
}

function usePage(bridge: BrowserBridge, chatId: string): BrowserPage | null {
  const [page, setPage] = useState<BrowserPage | null>(null);
  useEffect(() => {
    void bridge.state(chatId).then(setPage);
    return bridge.onEvent((event) => event.type === "page" && event.chatId === chatId && setPage(event.page));
  }, [bridge, chatId]);
  return page;
}

function ChatBrowser({ bridge, chatId, onClose }: Props): ReactNode {
  const page = usePage(bridge, chatId);
  const [showsHistory, setShowsHistory] = useState(false);
  const [problem, setProblem] = useState("");

  function run(command: BrowserCommand): void {
    setProblem("");
    setShowsHistory(false);
    bridge.command(chatId, command).catch((error: unknown) => setProblem(messageOf(error)));
  }
  const open = (url: string | undefined): void => (url ? run({ type: "open", url }) : setProblem(text.notAnAddress));

  function content(): ReactNode {
    if (showsHistory) return <HistoryView bridge={bridge} onOpen={open} />;
    if (page?.url && !page.error) return <PageArea bridge={bridge} chatId={chatId} />;
    return (
      <div className="browser-message" role={page?.error ? "alert" : undefined}>
        {page?.error ? <CircleAlert /> : <Globe />}
        <h2>{page?.error ? text.failed : text.empty}</h2>
        <p>{page?.error ? translated(page.error) : text.emptyHelp}</p>
        {page?.error && (
          <button type="button" className="button" onClick={() => open(page.url)}>
            {text.retry}
          </button>
        )}
      </div>
    );
  }

  return (
    <>
      <header className="browser-toolbar" aria-busy={page?.isLoading}>
        <IconButton
          icon={ArrowLeft}
          label={text.back}
          disabled={!page?.canGoBack}
          onClick={() => run({ type: "back" })}
        />
        <IconButton
          icon={ArrowRight}
          label={text.forward}
          disabled={!page?.canGoForward}
          onClick={() => run({ type: "forward" })}
        />
        {page?.isLoading ? (
          <IconButton icon={X} label={text.stop} onClick={() => run({ type: "stop" })} />
        ) : (
          <IconButton
            icon={RotateCw}
            label={text.reload}
            disabled={!page?.url}
            onClick={() => run({ type: "reload" })}
          />
        )}
        <AddressBar url={page?.url ?? ""} onEnter={open} />
        <IconButton
          icon={History}
          label={text.history}
          aria-expanded={showsHistory}
          onClick={() => setShowsHistory(!showsHistory)}
        />
        <IconButton icon={X} label={text.close} onClick={onClose} />
      </header>
      {problem && <Callout tone="error" text={problem} />}
      {content()}
      {page && <PageStatus page={page} run={run} />}
    </>
  );
}

export function BrowserPanel({ onClose }: Pick<Props, "onClose">): ReactNode {
  const chatId = useApp((state) => state.openId);
  const bridge = window.tiller?.browser;
  return bridge && <ChatBrowser key={chatId} bridge={bridge} chatId={chatId} onClose={onClose} />;
}
