import type { Logger } from "@tiller/diagnostics";
import type { Notification } from "@tiller/protocol";
import type { Store } from "@tiller/store";
import { withoutTokens } from "../masking.ts";
import type { Chats } from "./chats.ts";
import { markIfDrivenElsewhere } from "./driven-elsewhere.ts";
import { lastEvent, savedAnswer } from "./saved-answer.ts";

/** A process that is killed leaves no note, so it is looked for, but only while it holds a chat. */
const LIFE_CHECK_MS = 2000;

/** How much of a working chat has been passed on. */
interface Shown {
  summary: string;
  seq: number;
  answerChars: number;
}

/**
 * Shows what other runtimes on the data folder do. Of their events only the newest is shown: a stream that
 * sees a gap reads the rest from the log. Gives the function that stops it.
 */
export function watchOthers(
  store: Store,
  chats: Chats,
  logger: Logger,
  show: (notification: Notification) => void,
): () => void {
  const working = new Map<string, Shown>();
  let lifeCheck: NodeJS.Timeout | undefined;

  function warn(error: unknown): void {
    logger.warn("What other Tiller processes do cannot be followed", { error });
  }

  function checkLives(): void {
    lifeCheck = undefined;
    try {
      // Reading a chat marks the turns of dead runtimes as interrupted.
      for (const chatId of store.leases.heldByOthers()) chats.get(chatId);
      scheduleLifeCheck();
    } catch (error) {
      warn(error);
    }
  }

  function scheduleLifeCheck(): void {
    if (lifeCheck) return;
    if (store.leases.heldByOthers().length) lifeCheck = setTimeout(checkLives, LIFE_CHECK_MS).unref();
    else working.clear();
  }

  function look(chatId: string): void {
    const chat = store.log.findChat(chatId);
    const last = chat && lastEvent(store, chatId);
    const before = working.get(chatId);
    working.delete(chatId);
    if (!chat || !last) {
      show({ method: "deleted", params: { chatId } });
      return;
    }
    const summary = JSON.stringify(chat);
    const isNew = before?.seq !== last.seq;
    if (isNew) show(withoutTokens({ method: "event", params: last }));
    if (before?.summary !== summary)
      show({ method: "chat", params: markIfDrivenElsewhere(chat, chats.isHeld(chatId)) });
    const answer = chats.isHeld(chatId) ? undefined : savedAnswer(store, last);
    const offset = isNew ? 0 : before.answerChars;
    const text = answer?.text.slice(offset) ?? "";
    if (answer && text) show({ method: "event", params: { ...answer, offset, text } });
    if (chat.status === "running") working.set(chatId, { summary, seq: last.seq, answerChars: offset + text.length });
    scheduleLifeCheck();
  }

  let stop = (): void => {};
  try {
    stop = store.watchers.watch(look, warn);
    scheduleLifeCheck();
  } catch (error) {
    // As when the system has no watches left. The app works without, and shows the rest on a reload.
    warn(error);
  }
  return () => {
    clearTimeout(lifeCheck);
    stop();
  };
}
