import type { BrowserEvent } from "@tiller/client";
import type { BrowserWindow, Rectangle, Size } from "electron";
import { CHANNELS } from "../channels.ts";
import type { History } from "./history.ts";
import { Page, type PageParts } from "./page.ts";

/** Each page is a process. Past this, the one that has gone unused for longest is closed. */
const MAX_PAGES = 5;
/** The size of a page that has never been on show. */
const FIRST_SIZE = { width: 800, height: 700 };

function inPixels(area: Rectangle, zoom: number): Rectangle {
  const [x, y] = [Math.ceil(area.x * zoom), Math.ceil(area.y * zoom)];
  const [right, bottom] = [(area.x + area.width) * zoom, (area.y + area.height) * zoom];
  return { x, y, width: Math.round(right - x), height: Math.round(bottom - y) };
}

/** Out of sight but for one pixel: Chromium neither lays out nor paints a hidden view, and the agent still needs it. */
function parked({ width, height }: Size): Rectangle {
  return { x: 1 - width, y: 1 - height, width, height };
}

/** Each chat's page, and which of them lies over the window's panel. */
export class Pages {
  readonly #window: BrowserWindow;
  readonly #parts: PageParts;
  readonly #history: History;
  /** Least recently used first. */
  readonly #byChat = new Map<string, Page>();
  #shown: { chatId: string; area: Rectangle } | undefined;

  constructor(window: BrowserWindow, parts: PageParts, history: History) {
    this.#window = window;
    this.#parts = parts;
    this.#history = history;
    // A reload or a crash of the interface takes its panel away.
    window.webContents.on("did-start-loading", () => this.place("", null, { always: true }));
  }

  get(chatId: string): Page | undefined {
    const page = this.#byChat.get(chatId);
    if (page && this.#byChat.delete(chatId)) this.#byChat.set(chatId, page);
    return page;
  }

  withContents(id: number | undefined): Page | undefined {
    return [...this.#byChat.values()].find(({ contents }) => !contents.isDestroyed() && contents.id === id);
  }

  /** A page that hangs is replaced. */
  ensure(chatId: string): Page {
    const known = this.get(chatId);
    if (known && !known.devTools.isStuck) return known;
    if (known) this.close(chatId);
    const [oldest] = [...this.#byChat.keys()].filter((id) => id !== this.#shown?.chatId);
    if (oldest && this.#byChat.size >= MAX_PAGES) this.close(oldest);

    const page = new Page(this.#parts);
    this.#byChat.set(chatId, page);
    this.#window.contentView.addChildView(page.view);
    page.view.setBounds(parked(FIRST_SIZE));
    page.events.on("change", () => this.#onChange(chatId));
    page.events.on("visit", () => this.#history.add(page.mask(page.url), page.title));
    // A page can close itself.
    page.contents.on("destroyed", () => this.#byChat.get(chatId) === page && this.close(chatId));
    // Chromium gives the keyboard to a page that loads, which would take it from the middle of a message.
    page.contents.on("focus", () => {
      if (page.driver === "agent") setImmediate(() => page.driver === "agent" && this.#focusInterface());
    });
    return page;
  }

  /** `area` is in the interface's CSS pixels. Null hides the chat's page. */
  place(chatId: string, area: Rectangle | null, { always = false } = {}): void {
    if (area) this.#shown = { chatId, area };
    else if (always || this.#shown?.chatId === chatId) this.#shown = undefined;
    this.#arrange();
  }

  close(chatId: string): void {
    const page = this.#byChat.get(chatId);
    if (!page) return;
    this.#byChat.delete(chatId);
    page.events.emit("change");
    page.events.removeAllListeners();
    if (!this.#window.isDestroyed()) this.#window.contentView.removeChildView(page.view);
    if (!page.contents.isDestroyed()) page.contents.close();
  }

  closeAll(): void {
    for (const chatId of [...this.#byChat.keys()]) this.close(chatId);
  }

  tell(event: BrowserEvent): void {
    if (!this.#window.isDestroyed()) this.#window.webContents.send(CHANNELS.browserEvent, event);
  }

  #focusInterface(): void {
    if (!this.#window.isDestroyed() && this.#window.isFocused()) this.#window.webContents.focus();
  }

  #onChange(chatId: string): void {
    const page = this.#byChat.get(chatId);
    if (page?.contents.isDestroyed()) return;
    this.#arrange();
    this.tell({ type: "page", chatId, page: page?.state ?? null });
  }

  #arrange(): void {
    if (this.#window.isDestroyed()) return;
    const zoom = this.#window.webContents.getZoomFactor();
    for (const [chatId, { view, contents, url, error }] of this.#byChat) {
      const area = chatId === this.#shown?.chatId ? this.#shown.area : undefined;
      if (area && contents.getZoomFactor() !== zoom) contents.setZoomFactor(zoom);
      const bounds = area ? inPixels(area, zoom) : view.getBounds();
      view.setBounds(area && url && !error ? bounds : parked(bounds));
    }
  }
}
