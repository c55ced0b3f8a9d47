import { FileDiff, Folder, Globe, Info, type LucideIcon, PanelLeft, Search, SquareTerminal } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { shortcutLabel } from "../actions/shortcut.ts";
import { IS_MAC } from "../controls/keyboard.ts";
import { folderName } from "../folders/paths.ts";
import type { Panels } from "../layout/use-panels.ts";
import { useApp, useInfo } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { chatTitle } from "../sidebar/title.ts";
import { strings } from "../strings.ts";
import { useFrame, useLayout } from "./frame.ts";

interface ButtonProps {
  action: string;
  icon: LucideIcon;
  label: string;
  showsLabel?: boolean;
  isOpen?: boolean;
}

function ActionButton({ action, icon: Icon, label, showsLabel, isOpen }: ButtonProps): ReactNode {
  const { registry } = useFrame();
  const shortcut = useStore(registry.store, ({ actions }) => actions.find(({ id }) => id === action)?.shortcuts?.[0]);
  return (
    <button
      type="button"
      className={showsLabel ? "chip bare" : "icon-button"}
      aria-label={label}
      aria-expanded={isOpen}
      aria-keyshortcuts={shortcut?.replace("Ctrl", "Control").replace("Mod", IS_MAC ? "Meta" : "Control")}
      title={shortcut ? `${label} (${shortcutLabel(shortcut, IS_MAC)})` : label}
      onClick={() => registry.run(action)}
    >
      <Icon />
      {showsLabel && <span>{label}</span>}
    </button>
  );
}

export function Header({ panels: { browser, showsChanges } }: { panels: Panels }): ReactNode {
  const info = useInfo();
  const chat = useApp(selectOpenChat);
  const isSidebarOpen = useLayout((state) => state.isSidebarOpen);
  const isTerminalOpen = useLayout((state) => state.isTerminalOpen);
  const { actions, layout } = strings.frame;
  return (
    <header className="header">
      <ActionButton action="sidebar" icon={PanelLeft} label={strings.sidebar.toggle} isOpen={isSidebarOpen} />
      <h1 className="ellipsis">{chat ? chatTitle(chat) : strings.sidebar.newChat}</h1>
      {chat && (
        <span className="header-folder" title={chat.workspace}>
          <Folder />
          <span className="ellipsis">{folderName(chat.workspace, info)}</span>
        </span>
      )}
      <div className="header-actions">
        <ActionButton action="palette" icon={Search} label={actions.palette} />
        <ActionButton action="info" icon={Info} label={actions.info} />
        <ActionButton action="terminal" icon={SquareTerminal} label={layout.terminal} isOpen={isTerminalOpen} />
        {chat && window.tiller?.browser && (
          <ActionButton
            action="browser"
            icon={Globe}
            label={strings.browser.title}
            isOpen={browser.isOpen}
            showsLabel
          />
        )}
        {chat && (
          <ActionButton
            action="changes"
            icon={FileDiff}
            label={strings.changes.title}
            isOpen={showsChanges}
            showsLabel
          />
        )}
      </div>
    </header>
  );
}
