import type { Client } from "@tiller/client";
import { type ChatSummary, codeOf, messageOf } from "@tiller/protocol";
import { type AppStore, NEW_CHAT, withChat } from "./state.ts";
import { firstView, isEnoughForFirstView, keepViewForReload } from "./view.ts";

/** The first screen waits for only this many chats, so that it opens as quickly with 10,000. */
const FIRST_CHATS = 100;

export function dropChat(store: AppStore, deletedId: string): void {
  store.setState(({ chats, openId }) => ({
    chats: chats.filter(({ id }) => id !== deletedId),
    deletedId,
    ...(openId === deletedId && { openId: NEW_CHAT, problem: null }),
  }));
}

/** Keeps the store in step with the gateway for as long as the page lives. */
export function syncWithGateway(client: Client, store: AppStore): void {
  const stop = new AbortController();
  /** What the stream said while the newest fetch of the list was under way. */
  let overtaking: ChatSummary[] | null = null;
  const deleted = new Set<string>();

  function fail(error: unknown): void {
    if (codeOf(error) === "unauthorized") store.setState({ link: { status: "unauthorized" } });
    // The stream reports an outage itself, and its next `ready` fetches again.
    else if (codeOf(error) !== "unavailable") store.setState({ link: { status: "failed", message: messageOf(error) } });
  }

  async function refresh(limit?: number): Promise<void> {
    const updates: ChatSummary[] = [];
    const openBefore = store.getState().openId;
    overtaking = updates;
    const [info, { chats: listed }, permissions, profiles, keys] = await Promise.all([
      client.call("runtime.info", {}),
      client.call("chats.list", { limit }),
      client.call("permissions.list", {}),
      client.call("profiles.list", {}),
      client.call("keys.status", {}),
    ]);
    if (overtaking !== updates) return;
    const hasMore = listed.length === limit;
    if (hasMore && !isEnoughForFirstView(listed)) return refresh();
    overtaking = null;
    const chats = updates.reduce<readonly ChatSummary[]>(withChat, listed).filter(({ id }) => !deleted.has(id));
    // Another runtime may have deleted the open chat.
    const isGone = (id: string): boolean => !chats.some((chat) => chat.id === id);
    store.setState((state) => ({
      info,
      chats,
      permissions,
      profiles,
      keys,
      ...(state.openId === openBefore && isGone(openBefore) && { openId: NEW_CHAT }),
      ...(state.info === null && firstView(info, chats)),
    }));
    if (hasMore) await refresh();
  }

  keepViewForReload(store);
  // The command line can add chats to the same data folder without this gateway hearing of it.
  window.addEventListener("focus", () => {
    if (store.getState().link.status === "ready") refresh().catch(fail);
  });
  client
    .followApp({
      signal: stop.signal,
      onDisconnect: () => store.setState({ link: { status: "reconnecting" } }),
      onEvent(event) {
        if (event.type === "chat.updated") {
          overtaking?.push(event.chat);
          store.setState(({ chats }) => ({ chats: withChat(chats, event.chat) }));
        } else if (event.type === "chat.deleted") {
          deleted.add(event.chatId);
          dropChat(store, event.chatId);
        } else if (event.type === "runtime.status") {
          store.setState({ link: { status: event.status, message: event.message } });
          if (event.status === "ready") refresh(store.getState().info ? undefined : FIRST_CHATS).catch(fail);
        }
      },
    })
    .catch(fail);
}
