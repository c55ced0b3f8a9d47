import type { MenuEntry, NativeMenus, NativeWords } from "@tiller/client";
import { type BrowserWindow, type KeyboardEvent, Menu, type MenuItemConstructorOptions } from "electron";
import { CHANNELS } from "./channels.ts";

type Item = MenuItemConstructorOptions;

export const SEPARATOR: Item = { type: "separator" };

export function roleItems(words: NativeWords, ...roles: (keyof NativeWords & Item["role"])[]): Item[] {
  return roles.map((role) => ({ role, label: words[role] }));
}

function entryItem(window: BrowserWindow, { id, title, accelerator, isAvailable }: MenuEntry): Item {
  const { webContents } = window;
  return {
    id,
    label: title.replaceAll("&", "&&"),
    enabled: isAvailable,
    ...(accelerator && { accelerator }),
    click(_item, _window, event?: KeyboardEvent) {
      // The page has seen this key, and has acted on it or left it to the shell. The menu's keys serve the browser panel.
      if (event?.triggeredByAccelerator && process.platform !== "darwin" && webContents.isFocused()) return;
      webContents.focus();
      webContents.send(CHANNELS.menuCommand, id);
    },
  };
}

/** Until the page has said what the menus hold. On macOS, Cmd+Q works only through a menu. */
export function installFirstMenus(): void {
  Menu.setApplicationMenu(process.platform === "darwin" ? Menu.buildFromTemplate([{ role: "appMenu" }]) : null);
}

export function installMenus(window: BrowserWindow, { words, entries }: NativeMenus): void {
  const isMac = process.platform === "darwin";
  const roles = roleItems.bind(null, words);
  const listed = (menu: MenuEntry["menu"]): Item[] =>
    entries.filter((entry) => entry.menu === menu).map((entry) => entryItem(window, entry));
  const top = (label: string, ...groups: Item[][]): Item => ({
    label: isMac ? label : `&${label}`,
    submenu: groups
      .filter(({ length }) => length > 0)
      .flatMap((group, index) => (index ? [SEPARATOR, ...group] : group)),
  });
  // Not the role, which would quit without asking about a running turn.
  const quit: Item = { id: "quit", label: words.quit, accelerator: "CmdOrCtrl+Q", click: () => window.close() };

  const leading = isMac
    ? [
        top("Tiller", roles("about"), listed("app"), roles("services"), roles("hide", "hideOthers", "unhide"), [quit]),
        top(words.file, listed("file"), roles("close")),
      ]
    : [top(words.file, listed("file"), listed("app"), [quit])];
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...leading,
      top(words.edit, roles("undo", "redo"), roles("cut", "copy", "paste", "selectAll"), listed("edit")),
      top(words.view, listed("view"), listed("zoom"), roles("togglefullscreen"), roles("reload", "toggleDevTools")),
      isMac
        ? { ...top(words.window, roles("minimize", "zoom"), roles("front")), role: "window" }
        : top(words.window, roles("minimize", "close")),
      { ...top(words.help, listed("help"), isMac ? [] : roles("about")), role: "help" },
    ]),
  );
}
