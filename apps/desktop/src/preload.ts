import type { DesktopBridge } from "@tiller/client";
import { contextBridge, ipcRenderer } from "electron";
import { CHANNELS, OWN_GATEWAY_SWITCH } from "./channels.ts";

function listen<Value>(channel: string, listener: (value: Value) => void): () => void {
  const relay = (_: unknown, value: Value): void => listener(value);
  ipcRenderer.on(channel, relay);
  return () => void ipcRenderer.off(channel, relay);
}

/** Asks once for all, as the page stands still for each question. Only this page changes those that it reads. */
function keepChoices(): Pick<DesktopBridge, "readChoice" | "saveChoice"> {
  let choices: Map<string, string> | undefined;
  return {
    readChoice(key) {
      choices ??= new Map(Object.entries(ipcRenderer.sendSync(CHANNELS.loadChoices)));
      return choices.get(key) || undefined;
    },
    saveChoice(key, value) {
      choices?.set(key, value);
      ipcRenderer.send(CHANNELS.saveChoice, key, value);
    },
  };
}

const bridge: DesktopBridge = {
  saveText: (name, text) => ipcRenderer.invoke(CHANNELS.saveText, { name, text }),
  loadDrafts: () => ipcRenderer.invoke(CHANNELS.loadDrafts),
  saveDraft: (key, text) => ipcRenderer.send(CHANNELS.saveDraft, key, text),
  ...keepChoices(),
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
