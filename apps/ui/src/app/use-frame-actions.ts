import {
  Activity,
  FileDiff,
  Globe,
  Info,
  Keyboard,
  Monitor,
  Moon,
  PanelLeft,
  Search,
  Settings,
  SquarePen,
  SquareTerminal,
  Sun,
  TextCursor,
  ZoomIn,
  ZoomOut,
} from "lucide-react";
import type { Action } from "../actions/registry.ts";
import { useActions } from "../actions/use-actions.ts";
import { type Appearance, THEMES } from "../appearance/appearance.ts";
import { focusChat, isDialogOpen } from "../controls/focus.ts";
import type { LayoutState } from "../layout/layout.ts";
import type { Panels } from "../layout/use-panels.ts";
import { useApp, useSession } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { strings } from "../strings.ts";
import { useFrame } from "./frame.ts";

const text = strings.frame.actions;
const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

function appearanceActions({ setTheme, setZoom, stepZoom }: Appearance): Action[] {
  const zoom = { menu: "zoom", worksInDialog: true } as const;
  const zooms: Action[] = [
    { ...zoom, id: "zoom-in", title: text.zoomIn, icon: ZoomIn, shortcuts: ["Mod+="], run: () => stepZoom(1) },
    { ...zoom, id: "zoom-out", title: text.zoomOut, icon: ZoomOut, shortcuts: ["Mod+-"], run: () => stepZoom(-1) },
    { ...zoom, id: "zoom-reset", title: text.zoomReset, icon: Search, shortcuts: ["Mod+0"], run: () => setZoom(100) },
  ];
  const themes = THEMES.map(
    (theme): Action => ({
      id: `theme-${theme}`,
      title: text.theme[theme],
      icon: THEME_ICONS[theme],
      run: () => setTheme(theme),
    }),
  );
  return window.tiller ? [...zooms, ...themes] : themes;
}

function focusSidePanel(): void {
  requestAnimationFrame(() => {
    const panel = document.querySelector<HTMLElement>(".side-panel");
    if (!panel?.contains(document.activeElement)) panel?.focus();
  });
}

/** What can be done to the window itself. */
export function useFrameActions({ browser, showsChanges, isNarrow }: Panels): void {
  const { layout, appearance } = useFrame();
  const session = useSession();
  const hasChat = useApp((state) => selectOpenChat(state) !== undefined);

  function uncoverChat(): void {
    if (!isNarrow) return;
    layout.showSidebar(false);
    session.review.showPanel(null);
  }
  function goToChat(): void {
    uncoverChat();
    requestAnimationFrame(focusChat);
  }
  /** A popup's key closes it again or swaps it for another, but does not open it over any other dialog. */
  function popup(name: NonNullable<LayoutState["popup"]>): Pick<Action, "id" | "title" | "worksInDialog" | "run"> {
    function run(): void {
      const shown = layout.store.getState().popup;
      if (shown || !isDialogOpen()) layout.showPopup(shown === name ? null : name);
    }
    return { id: name, title: text[name], worksInDialog: true, run };
  }

  useActions([
    {
      ...{ id: "new-chat", title: text.newChat, icon: SquarePen, menu: "file" },
      // A browser keeps Mod+N for itself.
      shortcuts: window.tiller ? ["Mod+N"] : ["Mod+Shift+O"],
      run() {
        session.newChat();
        goToChat();
      },
    },
    { ...popup("palette"), icon: Search, menu: "view", shortcuts: ["Mod+K", "Mod+Shift+P"] },
    { ...popup("info"), icon: Info, menu: "view", shortcuts: ["Mod+I"] },
    {
      ...{ id: "sidebar", title: text.sidebar, icon: PanelLeft, menu: "view", shortcuts: ["Mod+B"] },
      run: () => layout.showSidebar(!layout.store.getState().isSidebarOpen),
    },
    {
      ...{ id: "terminal", title: text.terminal, icon: SquareTerminal, menu: "view" },
      // macOS keeps Cmd+` for switching windows, and many layouts have no such key.
      shortcuts: ["Ctrl+`", "Mod+J"],
      run() {
        const { isTerminalOpen, isSidebarOpen } = layout.store.getState();
        layout.showTerminal(!isTerminalOpen || (isNarrow && (showsChanges || isSidebarOpen)));
        uncoverChat();
      },
    },
    {
      ...{ id: "changes", title: text.changes, icon: FileDiff, menu: "view", shortcuts: ["Mod+Shift+G"] },
      isAvailable: hasChat,
      run() {
        session.review.showPanel(showsChanges ? null : {});
        if (!showsChanges) focusSidePanel();
      },
    },
    {
      ...{ id: "browser", title: text.browser, icon: Globe, menu: "view", shortcuts: ["Mod+Shift+B"] },
      isAvailable: hasChat && window.tiller?.browser !== undefined,
      run() {
        browser.toggle();
        if (!browser.isOpen) focusSidePanel();
      },
    },
    { id: "message", title: text.message, icon: TextCursor, menu: "edit", shortcuts: ["Mod+L"], run: goToChat },
    {
      ...{ id: "settings", title: text.settings, icon: Settings, menu: "app", shortcuts: ["Mod+,"] },
      run: () => session.showSettings("model"),
    },
    { ...popup("shortcuts"), icon: Keyboard, menu: "help", shortcuts: ["Mod+/"] },
    {
      id: "diagnostics",
      title: text.diagnostics,
      icon: Activity,
      menu: "help",
      run: () => session.showSettings("diagnostics"),
    },
    ...appearanceActions(appearance),
  ]);
}
