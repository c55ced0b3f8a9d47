import type { ChatSummary } from "@tiller/protocol";
import { createStore, type StoreApi } from "zustand";
import { readChoice, saveChoice } from "../appearance/choices.ts";
import type { Session } from "../session/session.ts";
import { withChat } from "../session/state.ts";
import { download } from "./download.ts";

export interface LibraryState {
  /** The keys of the groups that are folded. */
  collapsed: readonly string[];
  /** Chats whose turn ended while the user was elsewhere. */
  unseen: readonly string[];
  isMuted: boolean;
  query: string;
  /** Set until the search field has taken the focus. */
  wantsSearch: boolean;
  dialog: { kind: "rename" | "delete"; chat: ChatSummary } | null;
}

/** The chat list's state, and what the user can do to any chat in it. */
export interface Library {
  store: StoreApi<LibraryState>;
  setGroupOpen(key: string, isOpen: boolean): void;
  ask(kind: "rename" | "delete", chat: ChatSummary): void;
  rename(chatId: string, title: string): Promise<void>;
  togglePin(chat: ChatSummary): void;
  exportChat(chatId: string): void;
}

const MAX_REMEMBERED = 100;

export function createLibrary({ client, store: app, attempt }: Session): Library {
  const readList = (key: string): string[] => readChoice(key)?.split("\n").filter(Boolean) ?? [];
  const store = createStore<LibraryState>(() => ({
    collapsed: readList("chats-collapsed"),
    unseen: readList("chats-unseen"),
    isMuted: readChoice("notifications") === "off",
    query: "",
    wantsSearch: false,
    dialog: null,
  }));
  store.subscribe((now, before) => {
    for (const list of ["collapsed", "unseen"] as const)
      if (now[list] !== before[list]) saveChoice(`chats-${list}`, now[list].slice(-MAX_REMEMBERED).join("\n"));
    if (now.isMuted !== before.isMuted) saveChoice("notifications", now.isMuted ? "off" : "on");
  });
  const remember = (chat: ChatSummary): void => app.setState(({ chats }) => ({ chats: withChat(chats, chat) }));

  return {
    store,
    setGroupOpen(key, isOpen) {
      const others = store.getState().collapsed.filter((other) => other !== key);
      store.setState({ collapsed: isOpen ? others : [...others, key] });
    },
    ask: (kind, chat) => store.setState({ dialog: { kind, chat } }),
    rename: (chatId, title) => client.call("chats.rename", { chatId, title }).then(remember),
    togglePin: ({ id, pinned }) =>
      void attempt(() => client.call("chats.pin", { chatId: id, pinned: !pinned }).then(remember)),
    exportChat: (chatId) =>
      void attempt(async () => {
        const { fileName, markdown } = await client.call("chats.export", { chatId });
        await (window.tiller?.saveText ?? download)(fileName, markdown);
      }),
  };
}
