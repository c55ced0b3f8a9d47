import type { NativeWords } from "@tiller/client";
import { type BrowserWindow, type ContextMenuParams, clipboard, Menu, type MenuItemConstructorOptions } from "electron";
import { roleItems, SEPARATOR } from "./menu.ts";

export function showContextMenu(window: BrowserWindow, words: NativeWords, target: ContextMenuParams): void {
  const { webContents } = window;
  const { misspelledWord, dictionarySuggestions, linkURL, isEditable, selectionText, editFlags } = target;
  const items: MenuItemConstructorOptions[] = [];
  if (misspelledWord) {
    for (const label of dictionarySuggestions)
      items.push({ label, click: () => webContents.replaceMisspelling(label) });
    if (items.length === 0) items.push({ label: words.noSuggestions, enabled: false });
    items.push(SEPARATOR);
  }
  if (linkURL) items.push({ label: words.copyLink, click: () => clipboard.writeText(linkURL) });
  if (isEditable) {
    const enabled = [editFlags.canCut, editFlags.canCopy, editFlags.canPaste, editFlags.canSelectAll];
    const edits = roleItems(words, "cut", "copy", "paste", "selectAll");
    items.push(...edits.map((item, index) => ({ ...item, enabled: enabled[index] === true })));
  } else if (selectionText) items.push(...roleItems(words, "copy"));
  if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
}
