import { useEffect, useEffectEvent, useState } from "react";
import { useApp, useReview, useSession } from "../session/context.ts";

export interface BrowserPanelState {
  isOpen: boolean;
  toggle(): void;
}

/** Whether the open chat shows its browser. Changes share the panel, and lie over it while they are open. */
export function useBrowserPanel(narrow: string): BrowserPanelState {
  const { review } = useSession();
  const chatId = useApp((state) => state.openId);
  const showsChanges = useReview((state) => state.panel !== null);
  /** False where the user has closed it. */
  const [byChat, setByChat] = useState<Record<string, boolean>>({});
  const isOpen = byChat[chatId] === true && !showsChanges;

  const onUsed = useEffectEvent((usedId: string, insists: boolean): void => {
    // In a narrow window the panel would take too much of the chat's room.
    if (matchMedia(narrow).matches || (byChat[usedId] !== undefined && !insists)) return;
    setByChat((chats) => ({ ...chats, [usedId]: true }));
    if (insists && usedId === chatId) review.showPanel(null);
  });
  useEffect(
    () => window.tiller?.browser?.onEvent((event) => event.type === "used" && onUsed(event.chatId, event.insists)),
    [],
  );

  function toggle(): void {
    review.showPanel(null);
    setByChat({ ...byChat, [chatId]: !isOpen });
  }
  return { isOpen, toggle };
}
