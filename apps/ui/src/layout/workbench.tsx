import "./layout.css";
import type { ReactNode } from "react";
import { Banners } from "../app/banners.tsx";
import { useFrame, useLayout } from "../app/frame.ts";
import { Header } from "../app/header.tsx";
import { useFrameActions } from "../app/use-frame-actions.ts";
import { SidePanel } from "../changes/side-panel.tsx";
import { Boundary } from "../controls/boundary.tsx";
import { Callout } from "../controls/callout.tsx";
import { Sidebar } from "../sidebar/sidebar.tsx";
import { strings } from "../strings.ts";
import { TerminalPanel } from "../terminal/terminal-panel.tsx";
import { FloatingSidebar } from "./floating-sidebar.tsx";
import { Split } from "./split.tsx";
import { usePanels } from "./use-panels.ts";

const text = strings.frame.layout;

/** In CSS pixels. The three widths together fit the narrowest window that shows them side by side. */
const MIN = { sidebar: 180, chatWidth: 340, sidePanel: 330, chatHeight: 220, answerHeight: 460, strip: 100 };

/** The chat list, the chat with the terminal below it, and the right panel. */
export function Workbench({ children }: { children: ReactNode }): ReactNode {
  const { layout } = useFrame();
  const isSidebarOpen = useLayout((state) => state.isSidebarOpen);
  const isTerminalOpen = useLayout((state) => state.isTerminalOpen);
  const panels = usePanels();
  const { browser, showsChanges, isNarrow, isWaiting, isAnswerHidden } = panels;
  useFrameActions(panels);

  const hasSidePanel = showsChanges || browser.isOpen;
  const isStacked = isNarrow && browser.isOpen;
  const chatHeight = isWaiting && !isAnswerHidden ? MIN.answerHeight : MIN.chatHeight;
  const closeSidebar = (): void => layout.showSidebar(false);
  const sidebar = isSidebarOpen && <Sidebar onChoose={() => isNarrow && closeSidebar()} />;
  const terminal = isTerminalOpen && (
    <section className="terminal-region" aria-label={text.terminal}>
      <Boundary fallback={<Callout tone="error" text={text.terminalBroken} />}>
        <TerminalPanel />
      </Boundary>
    </section>
  );

  return (
    <div className="window">
      {isAnswerHidden && (
        <Callout tone="paused" text={text.waiting}>
          <button type="button" className="button small" onClick={panels.revealChat}>
            {text.show}
          </button>
        </Callout>
      )}
      <div className="layout" data-covered={(isNarrow && showsChanges) || undefined}>
        {isNarrow && sidebar && <FloatingSidebar onClose={closeSidebar}>{sidebar}</FloatingSidebar>}
        <div className="pane" inert={isNarrow && isSidebarOpen}>
          <Split
            name="sidebar"
            edge="left"
            pane={!isNarrow && sidebar}
            handleLabel={text.resizeSidebar}
            initial="256px"
            min={MIN.sidebar}
            max={480}
            minRest={MIN.chatWidth + (hasSidePanel ? MIN.sidePanel : 0)}
          >
            <Split
              name={isStacked ? "page" : "side"}
              edge={isStacked ? "top" : "right"}
              pane={hasSidePanel && <SidePanel browser={browser} />}
              handleLabel={strings.changes.resize}
              initial={isStacked ? "45%" : "52%"}
              min={isNarrow ? MIN.strip : MIN.sidePanel}
              minRest={isNarrow ? chatHeight + (isStacked && terminal ? MIN.strip : 0) : MIN.chatWidth}
            >
              <main className="main">
                <Split
                  name="terminal"
                  edge="bottom"
                  pane={terminal}
                  handleLabel={text.resizeTerminal}
                  initial="260px"
                  min={MIN.strip}
                  minRest={chatHeight}
                >
                  <Header panels={panels} />
                  <Banners />
                  <div className="chat-area">{children}</div>
                </Split>
              </main>
            </Split>
          </Split>
        </div>
      </div>
    </div>
  );
}
