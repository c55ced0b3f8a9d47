import type { DesktopBridge } from "@tiller/client";
import { contextBridge, ipcRenderer } from "electron";
import { CHANNELS, OWN_GATEWAY_SWITCH } from "./channels.ts";

function listen<Value>(channel: string, listener: (value: Value) => void): () => void {
  const relay = (_: unknown, value: Value): void => listener(value);
  ipcRenderer.on(channel, relay);
  return () => void ipcRenderer.off(channel, relay);
}

const bridge: DesktopBridge = {
  saveText: (name, text) => ipcRenderer.invoke(CHANNELS.saveText, { name, text }),
  loadDrafts: () => ipcRenderer.invoke(CHANNELS.loadDrafts),
  saveDraft: (key, text) => ipcRenderer.send(CHANNELS.saveDraft, key, text),
  readChoice: (key) => ipcRenderer.sendSync(CHANNELS.readChoice, key) ?? undefined,
  saveChoice: (key, value) => ipcRenderer.send(CHANNELS.saveChoice, key, value),
  focusWindow: () => ipcRenderer.send(CHANNELS.focusWindow),
  setMenus: (menus) => ipcRenderer.send(CHANNELS.setMenus, menus),
  setWorking: (isWorking) => ipcRenderer.send(CHANNELS.setWorking, isWorking),
  onMenuCommand: (listener) => listen(CHANNELS.menuCommand, listener),
};

const thisMachine: Pick<DesktopBridge, "pickFolder" | "browser"> = {
  pickFolder: (startIn) => ipcRenderer.invoke(CHANNELS.pickFolder, startIn),
  browser: {
    command: (chatId, command) => ipcRenderer.invoke(CHANNELS.browserCommand, { chatId, command }),
    place: (chatId, area) => void ipcRenderer.invoke(CHANNELS.browserPlace, { chatId, area }),
    state: (chatId) => ipcRenderer.invoke(CHANNELS.browserState, chatId),
    history: () => ipcRenderer.invoke(CHANNELS.browserHistory),
    clear: (what) => ipcRenderer.invoke(CHANNELS.browserClear, what),
    onEvent: (listener) => listen(CHANNELS.browserEvent, listener),
  },
};

contextBridge.exposeInMainWorld("tiller", { ...bridge, ...(process.argv.includes(OWN_GATEWAY_SWITCH) && thisMachine) });
