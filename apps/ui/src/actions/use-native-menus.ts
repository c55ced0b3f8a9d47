import type { MenuEntry } from "@tiller/client";
import { useEffect } from "react";
import { useApp } from "../session/context.ts";
import { isWorking } from "../session/state.ts";
import { strings } from "../strings.ts";
import type { Registry } from "./registry.ts";

/** Building menus holds up the gateway's thread. Only a start that is slow or has failed gets them without actions. */
const WITHOUT_ACTIONS_MS = 500;

/** Tells the desktop app what its menus hold, and whether quitting would interrupt a turn. */
export function useNativeMenus(registry: Registry): void {
  const hasWork = useApp(({ chats }) => chats.some((chat) => !chat.drivenElsewhere && isWorking(chat)));
  useEffect(() => window.tiller?.setWorking(hasWork), [hasWork]);

  useEffect(() => {
    const bridge = window.tiller;
    if (!bridge) return;
    const ranks = new Map<string, number>();
    let timer = window.setTimeout(send, WITHOUT_ACTIONS_MS);
    let sent = "";
    function send(): void {
      const entries = registry.store.getState().actions.flatMap((action): MenuEntry[] => {
        const { id, title, menu, shortcuts, isAvailable = true } = action;
        // An action that is registered again keeps its place.
        ranks.set(id, ranks.get(id) ?? ranks.size);
        return menu ? [{ id, title, menu, isAvailable, accelerator: shortcuts?.[0]?.replace("Mod", "CmdOrCtrl") }] : [];
      });
      const rank = ({ id, accelerator }: MenuEntry): number => (ranks.get(id) ?? 0) + (accelerator ? 0 : ranks.size);
      entries.sort((a, b) => rank(a) - rank(b));
      if (JSON.stringify(entries) !== sent) bridge?.setMenus({ words: strings.frame.native, entries });
      sent = JSON.stringify(entries);
    }
    const stopWatching = registry.store.subscribe(() => {
      clearTimeout(timer);
      timer = window.setTimeout(send);
    });
    const stopListening = bridge.onMenuCommand(registry.run);
    return () => {
      clearTimeout(timer);
      stopWatching();
      stopListening();
    };
  }, [registry]);
}
