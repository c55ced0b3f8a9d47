import type {
  ChatOptions,
  ChatSummary,
  Effort,
  KeyStatus,
  MethodResults,
  Mode,
  ProfileList,
  RuntimeInfo,
} from "@tiller/protocol";
import { createStore, type StoreApi } from "zustand";
import type { strings } from "../strings.ts";

/** Stands in for the id of the chat that is created when its first message is sent. */
export const NEW_CHAT = "new";

export type SettingsSection = keyof typeof strings.settings.sections;

export interface AppState {
  /** Opens find in that chat, once it is on show, at this message if one is named. */
  sought?: { chatId: string; query: string; messageId?: string };
  /** Null until the first answer. */
  info: RuntimeInfo | null;
  link: { status: "ready" | "reconnecting" | "restarting" | "failed" | "unauthorized"; message?: string };
  /** Most recently used first. */
  chats: readonly ChatSummary[];
  openId: string;
  /** The chat that was deleted last, for those who keep something by chat. */
  deletedId?: string;
  /** `mode` is null until the user picks one for this chat. */
  newChat: { workspace: string | null; mode: Mode | null };
  profiles: ProfileList;
  keys: KeyStatus;
  /** Set while the passphrase is asked for. */
  answerUnlock?: ((isOpen: boolean) => void) | undefined;
  /** The effort that a new chat starts with. */
  newEffort: Effort | undefined;
  /** What the user has chosen for the chat that does not exist yet. */
  newOptions: ChatOptions;
  /** The agent profile of that chat, if it is not the default one. */
  newAgent: string | undefined;
  permissions: MethodResults["permissions.list"];
  /** Why the user's last action in the open chat did not go through. */
  problem: { message: string; code?: string; isCalm?: boolean } | null;
  isSending: boolean;
  settings: SettingsSection | null;
}

export type AppStore = StoreApi<AppState>;

export function createAppStore(): AppStore {
  return createStore<AppState>(() => ({
    info: null,
    link: { status: "ready" },
    chats: [],
    openId: NEW_CHAT,
    newChat: { workspace: null, mode: null },
    profiles: { profiles: [], activeId: null },
    keys: { passphrase: "none", saved: 0 },
    newEffort: undefined,
    newOptions: {},
    newAgent: undefined,
    permissions: { rules: [], workspaces: [] },
    problem: null,
    isSending: false,
    settings: null,
  }));
}

export function selectOpenChat({ chats, openId }: AppState): ChatSummary | undefined {
  return chats.find(({ id }) => id === openId);
}

/** Whether its turn runs or waits for the user. */
export function isWorking(chat: ChatSummary | undefined): boolean {
  return chat?.status === "running" || chat?.status === "waiting";
}

/** The folder of the open chat, or the one chosen for a new chat. */
export function selectWorkspace(state: AppState): string | undefined {
  return selectOpenChat(state)?.workspace ?? state.newChat.workspace ?? undefined;
}

/** The open chat's mode. A new chat starts in the one last chosen for its folder. */
export function selectMode(state: AppState): Mode {
  const { newChat, permissions } = state;
  const remembered = permissions.workspaces.find(({ path }) => path === newChat.workspace);
  return selectOpenChat(state)?.mode ?? newChat.mode ?? remembered?.mode ?? "ask";
}

/** Summaries come from the stream and from answers, which can overtake each other: the later one stays. */
export function withChat(chats: readonly ChatSummary[], chat: ChatSummary): readonly ChatSummary[] {
  if (chats.some(({ id, updatedAt }) => id === chat.id && updatedAt > chat.updatedAt)) return chats;
  const others = chats.filter(({ id }) => id !== chat.id);
  const place = others.findIndex(({ updatedAt }) => updatedAt <= chat.updatedAt);
  return others.toSpliced(place === -1 ? others.length : place, 0, chat);
}
