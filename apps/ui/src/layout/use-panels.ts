import { useEffect, useEffectEvent, useRef } from "react";
import { useFrame, useLayout } from "../app/frame.ts";
import { type BrowserPanelState, useBrowserPanel } from "../browser/use-browser-panel.ts";
import { focusChat, isTypingIn } from "../controls/focus.ts";
import { useApp, useReview, useSession } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { NARROW } from "./layout.ts";
import { useMedia } from "./use-media.ts";

/** Below this the chat list makes way for the right panel. */
const CROWDED = "(width < 1400px)";
/** Below this an approval needs the window's whole height. */
const SHORT = "(height < 600px)";

export interface Panels {
  browser: BrowserPanelState;
  showsChanges: boolean;
  isNarrow: boolean;
  isWaiting: boolean;
  /** Whether the open chat waits for an answer that a panel leaves too little room for. */
  isAnswerHidden: boolean;
  /** Closes the panels that are in the chat's way. */
  revealChat(): void;
}

/** Fits the panels to the window, and moves them out of the way of whatever waits for the user. */
export function usePanels(): Panels {
  const { layout } = useFrame();
  const { review } = useSession();
  const browser = useBrowserPanel(NARROW);
  const showsChanges = useReview((state) => state.panel !== null);
  const isSidebarOpen = useLayout((state) => state.isSidebarOpen);
  const isTerminalOpen = useLayout((state) => state.isTerminalOpen);
  const waitingId = useApp((state) => selectOpenChat(state)?.status === "waiting" && state.openId);
  const [isNarrow, isCrowded, isShort] = [useMedia(NARROW), useMedia(CROWDED), useMedia(SHORT)];

  const sidebarFits = showsChanges || browser.isOpen ? !isCrowded : !isNarrow;
  useEffect(() => layout.fitSidebar(sidebarFits && !isNarrow), [layout, sidebarFits, isNarrow]);

  const isStacked = isNarrow && browser.isOpen;
  const obstacles = [
    isNarrow && isSidebarOpen && { selector: ".layout nav", close: () => layout.showSidebar(false) },
    isNarrow && showsChanges && { selector: ".side-panel", close: () => review.showPanel(null) },
    isStacked && isShort && { selector: ".side-panel", close: browser.toggle },
    isTerminalOpen &&
      (isShort || isStacked) && { selector: ".terminal-region", close: () => layout.showTerminal(false) },
  ].filter((obstacle) => obstacle !== false);

  // A panel that is being typed in stays, or the next key would answer the approval.
  const makeRoom = useEffectEvent((): void => {
    for (const { selector, close } of obstacles) if (!isTypingIn(selector)) close();
  });
  const occasion = waitingId && `${waitingId} ${isNarrow} ${isShort}`;
  useEffect(() => void (occasion && makeRoom()), [occasion]);

  const openCount = [isSidebarOpen, isTerminalOpen, showsChanges, browser.isOpen].filter(Boolean).length;
  const lastCount = useRef(openCount);
  useEffect(() => {
    if (openCount < lastCount.current && document.activeElement === document.body) focusChat();
    lastCount.current = openCount;
  }, [openCount]);

  return {
    browser,
    showsChanges,
    isNarrow,
    isWaiting: waitingId !== false,
    isAnswerHidden: waitingId !== false && obstacles.length > 0,
    revealChat() {
      for (const { close } of obstacles) close();
      requestAnimationFrame(focusChat);
    },
  };
}
