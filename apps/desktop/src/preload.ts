import type { BrowserEvent, DesktopBridge, MenuCommand } from "@tiller/client";
import { contextBridge, ipcRenderer } from "electron";
import { CHANNELS } from "./channels.ts";

const bridge: DesktopBridge = {
  pickFolder: (startIn) => ipcRenderer.invoke(CHANNELS.pickFolder, startIn),
  loadDrafts: () => ipcRenderer.invoke(CHANNELS.loadDrafts),
  saveDraft: (key, text) => ipcRenderer.send(CHANNELS.saveDraft, key, text),
  readChoice: (key) => ipcRenderer.sendSync(CHANNELS.readChoice, key) ?? undefined,
  saveChoice: (key, value) => ipcRenderer.send(CHANNELS.saveChoice, key, value),
  focusWindow: () => ipcRenderer.send(CHANNELS.focusWindow),
  onMenuCommand(listener) {
    ipcRenderer.on(CHANNELS.menuCommand, (_, command: MenuCommand) => listener(command));
  },
  browser: {
    command: (chatId, command) => ipcRenderer.invoke(CHANNELS.browserCommand, { chatId, command }),
    place: (chatId, area) => void ipcRenderer.invoke(CHANNELS.browserPlace, { chatId, area }),
    state: (chatId) => ipcRenderer.invoke(CHANNELS.browserState, chatId),
    history: () => ipcRenderer.invoke(CHANNELS.browserHistory),
    clear: (what) => ipcRenderer.invoke(CHANNELS.browserClear, what),
    onEvent(listener) {
      const relay = (_: unknown, event: BrowserEvent): void => listener(event);
      ipcRenderer.on(CHANNELS.browserEvent, relay);
      return () => void ipcRenderer.off(CHANNELS.browserEvent, relay);
    },
  },
};

contextBridge.exposeInMainWorld("tiller", bridge);
