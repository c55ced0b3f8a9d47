import type { Client } from "@tiller/client";
import { type ChatSummary, codeOf, MAX_MESSAGE_CHARS, type Mode, messageOf, TillerError } from "@tiller/protocol";
import { isScratch } from "../folders/paths.ts";
import { strings } from "../strings.ts";
import type { Drafts } from "./drafts.ts";
import { createModels, type Models } from "./models.ts";
import { createReview, type Review } from "./review.ts";
import {
  type AppStore,
  createAppStore,
  NEW_CHAT,
  type SettingsSection,
  selectMode,
  selectOpenChat,
  withChat,
} from "./state.ts";
import { syncWithGateway } from "./sync.ts";

/** As a new turn, after the running one, or at its next step. */
export type Delivery = "start" | "queue" | "steer";

/** The page's state and what the user can do to it. Actions apply to the open chat. */
export interface Session {
  client: Client;
  store: AppStore;
  drafts: Drafts;
  review: Review;
  models: Models;
  /** Runs a request, shows its failure by the composer, and says whether it went through. */
  attempt(action: () => Promise<unknown>): Promise<boolean>;
  openChat(id: string): void;
  /** Opens a chat that has just been made, and may not be in the list yet. */
  adoptChat(chat: ChatSummary): void;
  newChat(): void;
  showSettings(section: SettingsSection | null): void;
  loadPermissions(): Promise<void>;
  /** The database may be repaired at any read, which adds a notice. */
  loadNotices(): void;
  setWorkspace(workspace: string | null): void;
  setMode(mode: Mode): void;
  sendDraft(delivery: Delivery): Promise<void>;
}

export function startSession(client: Client, drafts: Drafts): Session {
  const store = createAppStore();
  const review = createReview(client, store);
  const remember = (chat: ChatSummary): void => store.setState(({ chats }) => ({ chats: withChat(chats, chat) }));
  const openChat = (openId: string): void => store.setState({ openId, problem: null });
  const showSettings = (settings: SettingsSection | null): void => store.setState({ settings });
  const loadPermissions = async (): Promise<void> => store.setState({ permissions: await client.listPermissions() });

  function loadNotices(): void {
    client.info().then(
      (info) => info.notices.length !== store.getState().info?.notices.length && store.setState({ info }),
      // A lost connection has its own banner.
      () => {},
    );
  }

  async function attempt(action: () => Promise<unknown>): Promise<boolean> {
    store.setState({ problem: null });
    try {
      await action();
      return true;
    } catch (error) {
      store.setState({ problem: { message: messageOf(error), code: codeOf(error) } });
      if (codeOf(error) === "storage") loadNotices();
      return false;
    }
  }

  function newChat(): void {
    const state = store.getState();
    const current = selectOpenChat(state)?.workspace;
    const workspace = current && state.info && !isScratch(current, state.info) ? current : state.newChat.workspace;
    if (current) store.setState({ newChat: { workspace, mode: null } });
    openChat(NEW_CHAT);
  }

  function setMode(mode: Mode): void {
    const { openId, newChat } = store.getState();
    if (openId === NEW_CHAT) store.setState({ newChat: { ...newChat, mode } });
    else
      void attempt(async () => {
        const chat = await client.setMode(openId, mode);
        await loadPermissions();
        remember(chat);
      });
  }

  async function createChat(): Promise<string> {
    const { workspace } = store.getState().newChat;
    // The mode on show is sent, in case another client has since chosen a looser one for this folder.
    const mode = selectMode(store.getState());
    const { profiles, newEffort: effort, newOptions, newAgent: agent } = store.getState();
    const profileId = profiles.activeId ?? undefined;
    const chat = await client.createChat({
      workspace: workspace ?? undefined,
      mode,
      profileId,
      effort,
      agent,
      ...newOptions,
    });
    remember(chat);
    drafts.set(chat.id, drafts.get(NEW_CHAT));
    if (store.getState().openId === NEW_CHAT) openChat(chat.id);
    drafts.set(NEW_CHAT, "");
    store.setState({ newChat: { workspace, mode: null }, newOptions: {}, newAgent: undefined });
    await loadPermissions();
    return chat.id;
  }

  async function sendDraft(delivery: Delivery): Promise<void> {
    const { openId, isSending } = store.getState();
    const text = drafts.get(openId);
    if (isSending || !text.trim()) return;
    store.setState({ isSending: true });
    await attempt(async () => {
      if (text.length > MAX_MESSAGE_CHARS)
        throw new TillerError("too_large", strings.composer.tooLong(MAX_MESSAGE_CHARS));
      const chatId = openId === NEW_CHAT ? await createChat() : openId;
      if (delivery === "start") await client.startTurn(chatId, text);
      else await client.queueMessage(chatId, { text, steer: delivery === "steer" });
      review.dismissReport();
      // What was typed while the request was on its way stays.
      const now = drafts.get(chatId);
      if (now.startsWith(text)) drafts.set(chatId, now.slice(text.length));
    });
    store.setState({ isSending: false });
  }

  syncWithGateway(client, store);
  window.tiller?.onMenuCommand((command) => (command === "new-chat" ? newChat() : showSettings("model")));
  return {
    client,
    store,
    drafts,
    review,
    models: createModels(client, store),
    attempt,
    openChat,
    adoptChat(chat) {
      remember(chat);
      openChat(chat.id);
    },
    newChat,
    showSettings,
    loadPermissions,
    loadNotices,
    setWorkspace: (workspace) =>
      store.setState(({ newChat }) => ({ newChat: { ...newChat, workspace }, problem: null })),
    setMode,
    sendDraft,
  };
}
