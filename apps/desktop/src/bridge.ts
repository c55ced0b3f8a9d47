import { realpath } from "node:fs/promises";
import type { NativeMenus } from "@tiller/client";
import { messageOf } from "@tiller/protocol";
import { type BrowserWindow, dialog, type IpcMainEvent, type IpcMainInvokeEvent } from "electron";
import { applyChoice } from "./appearance.ts";
import type { BuiltInBrowser } from "./browser/built-in-browser.ts";
import { CHANNELS } from "./channels.ts";
import type { NativeFrame } from "./native-frame.ts";
import { saveText } from "./save-dialog.ts";
import type { SavedTexts } from "./saved-texts.ts";
import { raise } from "./window.ts";

interface Parts {
  drafts: SavedTexts;
  choices: SavedTexts;
  frame: NativeFrame;
  /** Undefined for a page from a gateway that is not the app's own. */
  browser: (() => Promise<BuiltInBrowser>) | undefined;
}

/** Answers the preload script, and only for Tiller's own page in this window. */
export function serveBridge(window: BrowserWindow, origin: string, { drafts, choices, frame, browser }: Parts): void {
  const { webContents } = window;

  function isOwnPage({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
    return senderFrame?.parent === null && senderFrame.origin === origin;
  }

  function handle(channel: string, answer: (argument: unknown) => unknown): void {
    webContents.ipc.handle(channel, (event, argument: unknown) => {
      if (!isOwnPage(event)) throw new Error("Only Tiller's own page may ask this.");
      return answer(argument);
    });
  }

  function hear(channel: string, act: (...values: unknown[]) => void): void {
    webContents.ipc.on(channel, (event, ...values: unknown[]) => {
      try {
        if (isOwnPage(event)) act(...values);
      } catch (error) {
        console.error(`${channel} failed: ${messageOf(error)}`);
      }
    });
  }

  handle(CHANNELS.saveText, (request) => saveText(window, request));
  handle(CHANNELS.loadDrafts, () => drafts.all());
  webContents.ipc.on(CHANNELS.loadChoices, (event) => {
    event.returnValue = isOwnPage(event) ? choices.all() : {};
  });
  hear(CHANNELS.saveChoice, (key, text) => {
    if (typeof key !== "string" || typeof text !== "string") return;
    choices.set(key, text);
    applyChoice(window, choices, key);
  });
  hear(CHANNELS.saveDraft, (key, text) => typeof key === "string" && typeof text === "string" && drafts.set(key, text));
  hear(CHANNELS.setMenus, (menus) => frame.setMenus(menus as NativeMenus));
  hear(CHANNELS.focusWindow, () => raise(window));

  // Another gateway's page may come from another machine. It gets neither this one's folders nor the browser with
  // the user's cookies, and closing it interrupts nothing.
  if (!browser) return;
  hear(CHANNELS.setWorking, (isWorking) => frame.setWorking(isWorking === true));
  handle(CHANNELS.pickFolder, async (startIn) => {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      properties: ["openDirectory", "createDirectory"],
      ...(typeof startIn === "string" && { defaultPath: startIn }),
    });
    const [path] = filePaths;
    // A folder's mode and rules are kept under its real path.
    return canceled || !path ? null : realpath(path).catch(() => path);
  });
  handle(CHANNELS.browserCommand, async (request) => (await browser()).panel.command(request));
  handle(CHANNELS.browserPlace, async (request) => (await browser()).panel.place(request));
  handle(CHANNELS.browserState, async (chatId) => (await browser()).panel.state(chatId));
  handle(CHANNELS.browserHistory, async () => (await browser()).panel.history());
  handle(CHANNELS.browserClear, async (what) => (await browser()).panel.clear(what));
}
