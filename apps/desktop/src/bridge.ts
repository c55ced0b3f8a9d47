import { realpath } from "node:fs/promises";
import { type BrowserWindow, dialog, type IpcMainEvent, type IpcMainInvokeEvent } from "electron";
import type { BuiltInBrowser } from "./browser/built-in-browser.ts";
import { CHANNELS } from "./channels.ts";
import type { DraftFile } from "./draft-file.ts";

/** Answers the preload script, and only for Tiller's own page in this window. */
export function serveBridge(
  window: BrowserWindow,
  origin: string,
  drafts: DraftFile,
  choices: DraftFile,
  browser: () => Promise<BuiltInBrowser>,
): void {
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

  handle(CHANNELS.pickFolder, async (startIn) => {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      properties: ["openDirectory", "createDirectory"],
      ...(typeof startIn === "string" && { defaultPath: startIn }),
    });
    const [path] = filePaths;
    // A folder's mode and rules are kept under its real path.
    return canceled || !path ? null : realpath(path).catch(() => path);
  });
  handle(CHANNELS.loadDrafts, () => drafts.all());
  handle(CHANNELS.browserCommand, async (request) => (await browser()).panel.command(request));
  handle(CHANNELS.browserPlace, async (request) => (await browser()).panel.place(request));
  handle(CHANNELS.browserState, async (chatId) => (await browser()).panel.state(chatId));
  handle(CHANNELS.browserHistory, async () => (await browser()).panel.history());
  handle(CHANNELS.browserClear, async (what) => (await browser()).panel.clear(what));
  webContents.ipc.on(CHANNELS.readChoice, (event, key: unknown) => {
    event.returnValue = (isOwnPage(event) && choices.all()[String(key)]) || null;
  });
  webContents.ipc.on(CHANNELS.saveChoice, (event, key: unknown, text: unknown) => {
    if (isOwnPage(event) && typeof key === "string" && typeof text === "string") choices.set(key, text);
  });
  webContents.ipc.on(CHANNELS.saveDraft, (event, key: unknown, text: unknown) => {
    if (isOwnPage(event) && typeof key === "string" && typeof text === "string") drafts.set(key, text);
  });
}
