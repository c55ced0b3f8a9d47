import type { Client } from "@tiller/client";
import type { Session } from "../session/session.ts";
import { isWorking } from "../session/state.ts";
import { strings } from "../strings.ts";
import type { Library } from "./library.ts";
import { chatTitle } from "./title.ts";

/** A queued message starts its turn, and a rule answers an approval, within this time. */
const SETTLE_MS = 400;

/** A chat is idle however its turn ended, so only the log can tell. A notification never quotes the error. */
async function describeEnd(client: Client, chatId: string): Promise<string> {
  const page = await client.call("events.page", { chatId, size: 1 }).catch(() => undefined);
  const status = page?.events.findLast((event) => event.type === "turn.finished")?.status;
  return status === "failed" || status === "limit" ? strings.transcript[status] : strings.library.notifications.idle;
}

/** Marks and announces what happens in chats that the user is not looking at. Gives the function that stops it. */
export function watchBackgroundChats({ client, store: app, openChat }: Session, { store }: Library): () => void {
  const timers = new Map<string, number>();
  const shown = new Map<string, Notification>();
  const isInView = (id: string): boolean => app.getState().openId === id && document.hasFocus();

  function dismiss(id: string): void {
    clearTimeout(timers.get(id));
    timers.delete(id);
    shown.get(id)?.close();
    shown.delete(id);
    const { unseen } = store.getState();
    if (unseen.includes(id)) store.setState({ unseen: unseen.filter((other) => other !== id) });
  }

  async function announce(id: string): Promise<void> {
    const chat = app.getState().chats.find((other) => other.id === id);
    const { unseen, isMuted, dialog } = store.getState();
    if (!chat || chat.status === "running" || isInView(id) || (dialog?.kind === "delete" && dialog.chat.id === id))
      return;
    if (chat.status === "idle") store.setState({ unseen: [...unseen, id] });
    if (isMuted || globalThis.Notification?.permission !== "granted") return;
    const timer = timers.get(id);
    const body = chat.status === "idle" ? await describeEnd(client, id) : strings.library.notifications[chat.status];
    // It was dismissed meanwhile.
    if (timers.get(id) !== timer) return;
    // With a tag, several tabs show one notification between them.
    const notification = new Notification(chatTitle(chat), { body, tag: id });
    notification.onclick = () => {
      openChat(id);
      if (window.tiller) window.tiller.focusWindow();
      else window.focus();
    };
    shown.set(id, notification);
  }

  const onFocus = (): void => dismiss(app.getState().openId);
  const unsubscribe = app.subscribe((now, before) => {
    if (now.openId !== before.openId) dismiss(now.openId);
    if (now.deletedId && now.deletedId !== before.deletedId) dismiss(now.deletedId);
    if (now.chats === before.chats) return;
    const working = new Map(before.chats.filter(isWorking).map(({ id, status }) => [id, status]));
    for (const chat of now.chats) {
      const { id, status } = chat;
      if (working.has(id) ? working.get(id) === status : !isWorking(chat)) continue;
      dismiss(id);
      if (status !== "running" && !isInView(id)) timers.set(id, window.setTimeout(announce, SETTLE_MS, id));
    }
  });
  window.addEventListener("focus", onFocus);
  onFocus();
  return () => {
    unsubscribe();
    window.removeEventListener("focus", onFocus);
    for (const timer of timers.values()) clearTimeout(timer);
  };
}
