import type { MenuEntry } from "@tiller/client";
import type { LucideIcon } from "lucide-react";
import { createStore, type StoreApi } from "zustand";
import { isDialogOpen } from "../controls/focus.ts";
import type { Shortcut } from "./shortcut.ts";

/** Something the user can do from the palette, and perhaps from a key or a native menu. */
export interface Action {
  id: string;
  title: string;
  icon?: LucideIcon;
  /** The first is the one that menus show. */
  shortcuts?: readonly Shortcut[];
  /** The native menu that lists it. */
  menu?: MenuEntry["menu"];
  /** True if left out. */
  isAvailable?: boolean;
  /** Most actions wait while a dialog is open, because they would act behind it. */
  worksInDialog?: boolean;
  run(): void;
}

export interface Registry {
  store: StoreApi<{ actions: readonly Action[] }>;
  /** Gives the function that takes them out again. */
  register(actions: readonly Action[]): () => void;
  run(id: string): void;
}

export function createRegistry(): Registry {
  const store = createStore<{ actions: readonly Action[] }>(() => ({ actions: [] }));
  return {
    store,
    register(added) {
      store.setState(({ actions }) => ({ actions: [...actions, ...added] }));
      return () => store.setState(({ actions }) => ({ actions: actions.filter((action) => !added.includes(action)) }));
    },
    run(id) {
      const action = store.getState().actions.findLast((candidate) => candidate.id === id);
      if (!action || action.isAvailable === false) return;
      if (action.worksInDialog || !isDialogOpen()) action.run();
    },
  };
}
