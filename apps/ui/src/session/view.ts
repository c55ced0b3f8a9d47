import { type ChatSummary, MODES, type RuntimeInfo } from "@tiller/protocol";
import { type AppState, type AppStore, NEW_CHAT } from "./state.ts";

type View = Pick<AppState, "openId" | "newChat">;

const KEYS = { openId: "open-chat", workspace: "new-chat-folder", mode: "new-chat-mode" };

function isInFolder({ defaultWorkspace }: RuntimeInfo, { workspace }: ChatSummary): boolean {
  return defaultWorkspace === null || workspace === defaultWorkspace;
}

/** Only a reload waits for older chats. A start in a folder that has none of the latest opens a new chat there. */
export function isEnoughForFirstView(latest: readonly ChatSummary[]): boolean {
  const reloaded = sessionStorage.getItem(KEYS.openId) ?? NEW_CHAT;
  return reloaded === NEW_CHAT || latest.some(({ id }) => id === reloaded);
}

/** After a reload, the same as before; else the most recent chat, in the folder that Tiller was started for if any. */
export function firstView(info: RuntimeInfo, chats: readonly ChatSummary[]): View {
  const reloaded = sessionStorage.getItem(KEYS.openId);
  const chat = chats.find(({ id }) => id === reloaded) ?? chats.find((each) => isInFolder(info, each));
  return {
    openId: chat && reloaded !== NEW_CHAT ? chat.id : NEW_CHAT,
    newChat: {
      // An empty text is the choice of no folder.
      workspace: (sessionStorage.getItem(KEYS.workspace) ?? info.defaultWorkspace) || null,
      mode: MODES.find((mode) => mode === sessionStorage.getItem(KEYS.mode)) ?? null,
    },
  };
}

export function keepViewForReload(store: AppStore): void {
  store.subscribe(({ openId, newChat }, before) => {
    if (openId === before.openId && newChat === before.newChat) return;
    sessionStorage.setItem(KEYS.openId, openId);
    if (newChat === before.newChat) return;
    sessionStorage.setItem(KEYS.workspace, newChat.workspace ?? "");
    sessionStorage.setItem(KEYS.mode, newChat.mode ?? "");
  });
}
