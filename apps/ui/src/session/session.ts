import type { Client } from "@tiller/client";
import { type ChatSummary, codeOf, isImage, type Mode, messageOf } from "@tiller/protocol";
import { cleanText, LONG_TEXT_CHARS } from "../composer/clean-text.ts";
import { type Composing, createComposing } from "../composer/composing.ts";
import { isScratch } from "../folders/paths.ts";
import { createKeys, type Keys, unlockingOnNeed } from "../keys/keys.ts";
import type { Drafts } from "./drafts.ts";
import { createModels, type Models, selectProfile } from "./models.ts";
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
  composer: Composing;
  review: Review;
  models: Models;
  keys: Keys;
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

export function startSession(gateway: Client, drafts: Drafts): Session {
  const store = createAppStore();
  const keys = createKeys(gateway, store);
  const client = unlockingOnNeed(gateway, keys);
  const review = createReview(client, store);
  const composer = createComposing(client, store, drafts);
  const remember = (chat: ChatSummary): void => store.setState(({ chats }) => ({ chats: withChat(chats, chat) }));
  const openChat = (openId: string): void => store.setState({ openId, problem: null });
  const showSettings = (settings: SettingsSection | null): void => store.setState({ settings });
  const loadPermissions = async (): Promise<void> =>
    store.setState({ permissions: await client.call("permissions.list", {}) });

  function loadNotices(): void {
    client.call("runtime.info", {}).then(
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
    if (current === workspace) void dropFolderIfMissing(state.openId);
  }

  /** A new chat takes the folder of the one before it, which may have moved. */
  async function dropFolderIfMissing(chatId: string): Promise<void> {
    const found = await client.call("chats.getWorkspace", { chatId }).catch(() => undefined);
    if (found?.missing && store.getState().newChat.workspace === found.workspace)
      store.setState({ newChat: { workspace: null, mode: null } });
  }

  function setMode(mode: Mode): void {
    const { openId, newChat } = store.getState();
    if (openId === NEW_CHAT) store.setState({ newChat: { ...newChat, mode } });
    else
      void attempt(async () => {
        const chat = await client.call("chats.setMode", { chatId: openId, mode });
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
    const chat = await client.call("chats.create", {
      workspace: workspace ?? undefined,
      mode,
      profileId,
      effort,
      agent,
      ...newOptions,
    });
    remember(chat);
    composer.restore(chat.id, composer.draftOf(NEW_CHAT));
    if (store.getState().openId === NEW_CHAT) openChat(chat.id);
    composer.discard(NEW_CHAT);
    store.setState({ newChat: { workspace, mode: null }, newOptions: {}, newAgent: undefined });
    await loadPermissions();
    return chat.id;
  }

  /** What stands in the way is shown in the composer. */
  async function isReadyToSend(chatId: string): Promise<boolean> {
    if (!(await composer.uploaded(chatId))) return false;
    if (drafts.get(chatId).length > LONG_TEXT_CHARS && !(await composer.attachDraft(chatId))) return false;
    const state = store.getState();
    const hasImages = composer.draftOf(chatId).attachments.some(isImage);
    return state.openId === chatId && !(hasImages && selectProfile(state)?.takesImages === false);
  }

  async function sendDraft(delivery: Delivery): Promise<void> {
    const { openId, isSending } = store.getState();
    if (isSending) return;
    store.setState({ isSending: true });
    const isReady = await isReadyToSend(openId);
    const { text, attachments } = composer.draftOf(openId);
    const message = { text: cleanText(text), attachments: attachments.length ? attachments : undefined };
    if (isReady && (message.text.trim() || message.attachments)) {
      await attempt(async () => {
        const chatId = openId === NEW_CHAT ? await createChat() : openId;
        if (delivery === "start") await client.call("turns.start", { chatId, ...message });
        else await client.call("queue.add", { chatId, ...message, steer: delivery === "steer" });
        review.dismissReport();
        // What was typed or attached while the request was on its way stays.
        const now = drafts.get(chatId);
        if (now.startsWith(text)) drafts.set(chatId, now.slice(text.length));
        composer.detach(chatId, attachments);
      });
    }
    store.setState({ isSending: false });
  }

  syncWithGateway(client, store);
  return {
    client,
    store,
    drafts,
    composer,
    review,
    models: createModels(client, store),
    keys,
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
