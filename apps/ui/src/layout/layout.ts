import { createStore, type StoreApi } from "zustand";
import { readChoice, saveChoice } from "../appearance/choices.ts";

export interface LayoutState {
  isSidebarOpen: boolean;
  isTerminalOpen: boolean;
  popup: "palette" | "info" | "shortcuts" | null;
}

/** Which parts of the window show. The right panel's content is the chat's: see `Review` and `useBrowserPanel`. */
export interface Layout {
  store: StoreApi<LayoutState>;
  /** As the user's choice, which the next start remembers. */
  showSidebar(isOpen: boolean): void;
  /** Shows the chat list if the user wants it and there is room. */
  fitSidebar(hasRoom: boolean): void;
  showTerminal(isOpen: boolean): void;
  showPopup(popup: LayoutState["popup"]): void;
}

/** Below this the chat list floats over the chat, and the right panel no longer fits beside it. The CSS has it too. */
export const NARROW = "(width < 860px)";

export function createLayout(): Layout {
  const wantsSidebar = (): boolean => readChoice("sidebar") !== "closed";
  const store = createStore<LayoutState>(() => ({
    isSidebarOpen: wantsSidebar() && !matchMedia(NARROW).matches,
    isTerminalOpen: readChoice("terminal") === "open",
    popup: null,
  }));
  return {
    store,
    showSidebar(isSidebarOpen) {
      if (!matchMedia(NARROW).matches) saveChoice("sidebar", isSidebarOpen ? "open" : "closed");
      store.setState({ isSidebarOpen });
    },
    fitSidebar: (hasRoom) => store.setState({ isSidebarOpen: hasRoom && wantsSidebar() }),
    showTerminal(isTerminalOpen) {
      saveChoice("terminal", isTerminalOpen ? "open" : "closed");
      store.setState({ isTerminalOpen });
    },
    showPopup: (popup) => store.setState({ popup }),
  };
}
