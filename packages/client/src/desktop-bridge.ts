/** What the desktop app offers its window as `window.tiller`. A browser has none of it. */
export interface DesktopBridge {
  /** Opens the system's folder dialog; null if the user cancels. Absent with `--gateway`, as is `browser`. */
  pickFolder?(startIn: string | null): Promise<string | null>;
  /** Asks where to save the text, and writes it there. Cancelling is no error. */
  saveText(name: string, text: string): Promise<void>;
  /** Unsent text by chat. The window's origin changes with the port, so web storage cannot keep it. */
  loadDrafts(): Promise<Record<string, string>>;
  saveDraft(key: string, text: string): void;
  /** Choices about the window, such as its theme, which are kept likewise. Reading waits for the main process. */
  readChoice(key: string): string | undefined;
  saveChoice(key: string, value: string): void;
  /** Brings the window to the front, as after a click on a notification. */
  focusWindow(): void;
  setMenus(menus: NativeMenus): void;
  /** While a turn is under way, closing the window asks first. */
  setWorking(isWorking: boolean): void;
  /** Is told the id of the entry that was chosen. Gives the function that stops listening. */
  onMenuCommand(listener: (id: string) => void): () => void;
  browser?: BrowserBridge;
}

export interface MenuEntry {
  id: string;
  title: string;
  /** `app` is in the File menu except on macOS, and `zoom` is a group in the View menu. */
  menu: "app" | "file" | "edit" | "view" | "zoom" | "help";
  accelerator: string | undefined;
  isAvailable: boolean;
}

/** What native menus and dialogs say. An item that has a role in Electron goes by the role's name. */
export type NativeWords = Record<
  | "file"
  | "edit"
  | "view"
  | "window"
  | "help"
  | "about"
  | "services"
  | "hide"
  | "hideOthers"
  | "unhide"
  | "quit"
  | "close"
  | "undo"
  | "redo"
  | "cut"
  | "copy"
  | "paste"
  | "selectAll"
  | "reload"
  | "toggleDevTools"
  | "togglefullscreen"
  | "minimize"
  | "zoom"
  | "front"
  | "copyLink"
  | "noSuggestions"
  | "quitQuestion"
  | "quitDetail"
  | "keepWorking"
  | "startFailed",
  string
>;

export interface NativeMenus {
  words: NativeWords;
  entries: MenuEntry[];
}

/** The built-in browser. Each chat has a page of its own. */
export interface BrowserBridge {
  command(chatId: string, command: BrowserCommand): Promise<void>;
  /** Lays the chat's page over this part of the window, in CSS pixels. Null hides it. */
  place(chatId: string, area: { x: number; y: number; width: number; height: number } | null): void;
  state(chatId: string): Promise<BrowserPage | null>;
  history(): Promise<BrowserVisit[]>;
  clear(what: "history" | "site-data"): Promise<void>;
  /** Gives the function that stops listening. */
  onEvent(listener: (event: BrowserEvent) => void): () => void;
}

export type BrowserCommand =
  | { type: "open"; url: string }
  | { type: "answer"; isAccepted: boolean }
  | { type: "back" | "forward" | "reload" | "stop" | "take-over" | "hand-back" | "dismiss-notice" | "close" };

export interface BrowserPage {
  url: string;
  title: string;
  isLoading: boolean;
  canGoBack: boolean;
  canGoForward: boolean;
  /** Why there is no page to show. */
  error: string | null;
  /** `nobody` until the agent first uses the page. `user` holds the agent's calls back. */
  driver: "nobody" | "agent" | "user";
  isAgentWaiting: boolean;
  /** What the page last tried and was refused. */
  notice: string | null;
  /** A `confirm()` that waits for the user. */
  question: string | null;
}

export interface BrowserVisit {
  url: string;
  title: string;
  /** Milliseconds since 1970. */
  at: number;
}

export type BrowserEvent =
  | { type: "page"; chatId: string; page: BrowserPage | null }
  /** The agent uses the page. With `insists`, the panel opens even if the user had closed it. */
  | { type: "used"; chatId: string; insists: boolean };
