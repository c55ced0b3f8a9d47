import { useEffect } from "react";
import { IS_MAC, isComposing } from "../controls/keyboard.ts";
import type { Registry } from "./registry.ts";
import { belongsToShell, findShortcut } from "./shortcut.ts";

/** Runs the action whose key is pressed, before anything else in the page hears of the key. */
export function useShortcuts(registry: Registry): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || isComposing(event)) return;
      const { actions } = registry.store.getState();
      const shortcut = findShortcut(
        actions.flatMap(({ shortcuts = [] }) => shortcuts),
        event,
        IS_MAC,
      );
      if (!shortcut) return;
      const isInTerminal = event.target instanceof Element && event.target.closest(".xterm") !== null;
      if (isInTerminal && belongsToShell(shortcut, IS_MAC)) return;
      // Features may share a key, of which one at a time is available.
      const action = actions.findLast(
        ({ shortcuts, isAvailable = true }) => isAvailable && shortcuts?.includes(shortcut),
      );
      if (!action) return;
      // This also keeps the key from the native menu.
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) registry.run(action.id);
    }
    window.addEventListener("keydown", onKeyDown, { capture: true });
    return () => window.removeEventListener("keydown", onKeyDown, { capture: true });
  }, [registry]);
}
