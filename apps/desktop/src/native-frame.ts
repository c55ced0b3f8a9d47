import type { NativeMenus, NativeWords } from "@tiller/client";
import type { BrowserWindow } from "electron";
import { showContextMenu } from "./context-menu.ts";
import { installFirstMenus, installMenus } from "./menu.ts";
import { askBeforeClosing } from "./quit-question.ts";
import type { SavedTexts } from "./saved-texts.ts";

/** The menus and dialogs around the page, which gives them their words. */
export interface NativeFrame {
  setMenus(menus: NativeMenus): void;
  setWorking(isWorking: boolean): void;
}

export function createNativeFrame(window: BrowserWindow, choices: SavedTexts): NativeFrame {
  let words: NativeWords | undefined;
  let isWorking = false;
  installFirstMenus();
  askBeforeClosing(window, () => (isWorking ? words : undefined));
  window.webContents.on("context-menu", (_, target) => words && showContextMenu(window, words, target));
  return {
    setMenus(menus) {
      installMenus(window, menus);
      words = menus.words;
      // A start that fails has no page to ask.
      choices.set("start-failed", words.startFailed);
    },
    setWorking(now) {
      isWorking = now;
    },
  };
}
