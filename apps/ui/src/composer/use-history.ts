import { type KeyboardEvent, useState } from "react";
import { useSession } from "../session/context.ts";
import { NEW_CHAT } from "../session/state.ts";

interface History {
  /** The composer shows an earlier message, untouched. */
  isWalking: boolean;
  /** Says whether it has used the key. */
  takeKey(event: KeyboardEvent<HTMLTextAreaElement>): boolean;
}

/** ↑ and ↓ walk the chat's earlier messages. A new chat has those of the one last used. */
export function useHistory(chatId: string, text: string): History {
  const { client, drafts, store, attempt } = useSession();
  const [walk, setWalk] = useState<{ chatId: string; texts: readonly string[]; index: number }>();
  const isWalking = walk?.chatId === chatId && walk.texts[walk.index] === text;

  function show(texts: readonly string[], index: number): void {
    setWalk({ chatId, texts, index });
    drafts.set(chatId, texts[index] ?? "");
  }

  async function begin(): Promise<void> {
    const source = chatId === NEW_CHAT ? store.getState().chats[0]?.id : chatId;
    if (source === undefined) return;
    const { texts } = await client.call("chats.sent", { chatId: source });
    if (!drafts.get(chatId)) show(texts, 0);
  }

  function takeKey({
    key,
    currentTarget,
    shiftKey,
    altKey,
    ctrlKey,
    metaKey,
  }: KeyboardEvent<HTMLTextAreaElement>): boolean {
    if ((key !== "ArrowUp" && key !== "ArrowDown") || shiftKey || altKey || ctrlKey || metaKey) return false;
    if (!text && key === "ArrowUp") void attempt(begin);
    // Once the caret has been moved into the message, the arrows move it.
    else if (!isWalking || currentTarget.selectionStart < text.length) return false;
    else show(walk.texts, key === "ArrowUp" ? Math.min(walk.index + 1, walk.texts.length - 1) : walk.index - 1);
    return true;
  }
  return { isWalking, takeKey };
}
