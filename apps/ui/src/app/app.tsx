import "./app.css";
import { FileDiff, Folder, Globe, PanelLeft } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { type BrowserPanelState, useBrowserPanel } from "../browser/use-browser-panel.ts";
import { SidePanel } from "../changes/side-panel.tsx";
import { ChatView } from "../chat/chat-view.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { folderName } from "../folders/paths.ts";
import { FirstRun } from "../models/first-run.tsx";
import { useApp, useInfo, useReview, useSession } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { chatTitle, Sidebar } from "../sidebar/sidebar.tsx";
import { browser as browserText } from "../strings/en/browser.ts";
import { strings } from "../strings.ts";
import { TerminalPanel } from "../terminal/terminal-panel.tsx";
import { Banners } from "./banners.tsx";
import { useLayout } from "./frame.ts";
import { Loading, Screen, TokenNeeded } from "./screens.tsx";

/** Below this the chat list floats over the chat; app.css has the same width. */
const NARROW = "(width < 860px)";
/** Below this the chat list makes way for the side panel. */
const CROWDED = "(width < 1400px)";

function Header({ browser, onToggleSidebar }: { browser: BrowserPanelState; onToggleSidebar(): void }): ReactNode {
  const info = useInfo();
  const chat = useApp(selectOpenChat);
  const { review } = useSession();
  const isPanelOpen = useReview((state) => state.panel !== null);
  return (
    <header className="header">
      <IconButton icon={PanelLeft} label={strings.sidebar.toggle} onClick={onToggleSidebar} />
      <h1 className="ellipsis">{chat ? chatTitle(chat) : strings.sidebar.newChat}</h1>
      {chat && (
        <span className="header-folder" title={chat.workspace}>
          <Folder />
          <span className="ellipsis">{folderName(chat.workspace, info)}</span>
        </span>
      )}
      {chat && window.tiller && (
        <button type="button" className="chip header-panel" aria-expanded={browser.isOpen} onClick={browser.toggle}>
          <Globe />
          {browserText.title}
        </button>
      )}
      {chat && (
        <button
          type="button"
          className="chip header-panel"
          aria-expanded={isPanelOpen}
          onClick={() => review.showPanel(isPanelOpen ? null : {})}
        >
          <FileDiff />
          {strings.changes.title}
        </button>
      )}
    </header>
  );
}

function Layout(): ReactNode {
  const needsModel = useApp((state) => state.info?.needsSetup && !selectOpenChat(state));
  const isTerminalOpen = useLayout((state) => state.isTerminalOpen);
  const settings = useApp((state) => state.settings);
  const [sidebarOpen, setSidebarOpen] = useState(() => !matchMedia(NARROW).matches);

  const browser = useBrowserPanel(NARROW);
  const isPanelOpen = useReview((state) => state.panel !== null) || browser.isOpen;
  const onWidthChange = useEffectEvent((): void => setSidebarOpen(!matchMedia(isPanelOpen ? CROWDED : NARROW).matches));
  useEffect(() => {
    const narrow = matchMedia(NARROW);
    narrow.onchange = () => onWidthChange();
    return () => {
      narrow.onchange = null;
    };
  }, []);

  const makeWay = useEffectEvent((): (() => void) | undefined => {
    if (!sidebarOpen) return;
    setSidebarOpen(!matchMedia(CROWDED).matches);
    return () => setSidebarOpen(!matchMedia(NARROW).matches);
  });
  useEffect(() => (isPanelOpen ? makeWay() : undefined), [isPanelOpen]);

  return (
    <div className="layout">
      {sidebarOpen && (
        <>
          <Sidebar onChoose={() => setSidebarOpen(!matchMedia(NARROW).matches)} />
          <button
            type="button"
            className="scrim"
            aria-label={strings.common.close}
            onClick={() => setSidebarOpen(false)}
          />
        </>
      )}
      <main className="main">
        <Header browser={browser} onToggleSidebar={() => setSidebarOpen(!sidebarOpen)} />
        <Banners />
        {needsModel ? <FirstRun /> : <ChatView />}
        {isTerminalOpen && (
          <div style={{ height: 260, display: "flex" }}>
            <TerminalPanel />
          </div>
        )}
      </main>
      <SidePanel browser={browser} />
      {settings && <SettingsDialog section={settings} />}
    </div>
  );
}

export function App(): ReactNode {
  const { status, message } = useApp((state) => state.link);
  const isLoaded = useApp((state) => state.info !== null);
  if (status === "unauthorized") return <TokenNeeded reason="wrong" />;
  if (isLoaded) return <Layout />;
  if (status === "failed") return <Screen title={strings.app.name} help={message ?? strings.app.failed} />;
  return <Loading text={strings.app.loading} />;
}
