import { EventEmitter } from "node:events";
import type { BrowserPage } from "@tiller/client";
import { type Session, type WebContents, WebContentsView } from "electron";
import { confine } from "./confine.ts";
import { DevTools } from "./devtools.ts";
import { explainLoadError } from "./load-errors.ts";
import { shorten } from "./outline.ts";
import type { Passwords } from "./passwords.ts";
import { Refs } from "./refs.ts";

export interface PageParts {
  session: Session;
  /** The source of `in-page/`. */
  script: string;
  passwords: Passwords;
}

const BLANK = "about:blank";
const ABORTED = -3;
const MAX_MESSAGES = 50;
const MAX_NOTES = 5;
const MAX_MESSAGE_CHARS = 400;
const MAX_TITLE_CHARS = 200;

/** One chat's page: its view, who drives it, and what has happened on it. */
export class Page {
  readonly events = new EventEmitter<{ change: []; visit: [] }>();
  readonly view: WebContentsView;
  readonly contents: WebContents;
  readonly devTools: DevTools;
  readonly refs = new Refs();
  /** What the user has opened or allowed the agent to open. */
  readonly openedOrigins = new Set<string>();
  /** The console since the page loaded. */
  messages: string[] = [];
  /** What the agent has yet to be told. */
  notes: string[] = [];
  driver: BrowserPage["driver"] = "nobody";
  /** A call of the agent has been held back since the user took over. */
  isAgentWaiting = false;
  error: string | null = null;
  /** Where the page is going, or failed to go. */
  #destination: string | undefined;
  #objection: string | undefined;
  #notice: string | null = null;
  #question: { text: string; answer(isAccepted: boolean): void } | undefined;
  #agentInputs = 0;
  readonly #passwords: Passwords;

  constructor({ session, script, passwords }: PageParts) {
    this.#passwords = passwords;
    this.view = new WebContentsView({
      webPreferences: {
        session,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        disableDialogs: true,
        spellcheck: false,
        backgroundThrottling: false,
        autoplayPolicy: "document-user-activation-required",
      },
    });
    this.view.setBackgroundColor("#ffffff");
    this.contents = this.view.webContents;
    confine(this.contents, this);
    // DevTools has nothing to talk to until something has been loaded.
    this.contents.loadURL(BLANK).catch(() => {});
    this.devTools = new DevTools(this.contents.debugger, script, {
      onPassword: (field, value) => passwords.note(field, value),
      onFilePicker: () => this.refuse("A file picker was blocked: the built-in browser uploads no files."),
    });
    this.#followLoads();
    this.contents.on("console-message", ({ level, message, sourceId, lineNumber }) => {
      // Electron's advice to the developers of an app is not the page's.
      if (message.startsWith("%cElectron Security Warning")) return;
      const text = shorten(this.mask(`${message} (${sourceId}:${lineNumber})`), MAX_MESSAGE_CHARS);
      this.messages = [...this.messages, `${level}: ${text}`].slice(-MAX_MESSAGES);
    });
    this.contents.on("before-mouse-event", (_, { type }) => type === "mouseDown" && this.#onPress());
  }

  get url(): string {
    const url = (this.error && this.#destination) || this.contents.getURL();
    return url === BLANK ? "" : url;
  }

  get title(): string {
    return this.error ? "" : shorten(this.mask(this.contents.getTitle()), MAX_TITLE_CHARS);
  }

  get isLoading(): boolean {
    return this.contents.isLoading();
  }

  get isAwaitingServer(): boolean {
    return !this.error && this.isLoading && this.#destination !== undefined;
  }

  get state(): BrowserPage {
    const { title, isLoading, error, driver } = this;
    return {
      url: this.#destination ?? this.url,
      title,
      isLoading,
      canGoBack: this.contents.navigationHistory.canGoBack(),
      canGoForward: this.contents.navigationHistory.canGoForward(),
      error,
      driver,
      isAgentWaiting: this.isAgentWaiting && driver === "user",
      notice: this.#notice,
      question: this.#question?.text ?? null,
    };
  }

  readonly mask = (text: string): string => this.#passwords.mask(text);

  /** Resolves once loading has begun. A failure shows in `error`. */
  async open(url: string): Promise<void> {
    await this.devTools.ready;
    this.answer(false);
    this.openedOrigins.add(new URL(url).origin);
    this.contents.loadURL(url).catch(() => {});
  }

  setDriver(driver: "agent" | "user"): void {
    if (driver === "agent") this.answer(false);
    if (this.driver === "user" || this.driver === "nobody") this.openedOrigins.add(URL.parse(this.url)?.origin ?? "");
    this.driver = driver;
    this.events.emit("change");
  }

  /** The user's own use of the page holds the agent back, if it has been at work here. */
  touch(): void {
    if (this.driver === "agent") this.setDriver("user");
  }

  /** Chromium reports the agent's input like the user's. */
  async asAgent<Result>(send: () => Promise<Result>): Promise<Result> {
    this.#agentInputs++;
    return send().finally(() => this.#agentInputs--);
  }

  /** Tells the user and the agent what the page tried. */
  refuse(notice: string): void {
    this.notes = [...this.notes.filter((note) => note !== notice), notice].slice(-MAX_NOTES);
    this.setNotice(notice);
  }

  /** The reason for the failure that is about to be reported. */
  refuseLoad(why: string): void {
    this.#objection = why;
  }

  giveUpLoading(): void {
    this.contents.stop();
    this.refuse("Loading was stopped, as the server did not answer in time.");
  }

  setNotice(notice: string | null): void {
    this.#notice = notice;
    this.events.emit("change");
  }

  /** Only the user can agree to what a page asks. */
  onDialog(type: string, message: string, answer: (isAccepted: boolean) => void): void {
    const text = shorten(this.mask(message), MAX_MESSAGE_CHARS);
    if (type === "confirm" && this.driver !== "agent") {
      this.answer(false);
      this.#question = { text, answer };
      this.events.emit("change");
      return;
    }
    answer(type === "alert");
    const declined = "It was declined: the user can take over and answer it.";
    this.refuse(type === "alert" ? `The page says: “${text}”` : `The page asked: “${text}” ${declined}`);
  }

  get hasQuestion(): boolean {
    return this.#question !== undefined;
  }

  answer(isAccepted: boolean): void {
    const question = this.#question;
    this.#question = undefined;
    question?.answer(isAccepted);
    if (question) this.events.emit("change");
  }

  #onPress(): void {
    if (!this.#agentInputs) this.touch();
  }

  #followLoads(): void {
    const { contents } = this;
    const change = (): void => void this.events.emit("change");
    const visit = (): void => void (this.url && !this.error && this.events.emit("visit"));
    contents.on("did-start-navigation", ({ url, isMainFrame, isSameDocument }) => {
      if (!isMainFrame || isSameDocument || url === BLANK) return;
      [this.#destination, this.#objection, this.error] = [url, undefined, null];
      change();
    });
    contents.on("did-navigate", (_, url, status) => {
      if (url === BLANK) return;
      [this.#destination, this.#notice, this.#question, this.error] = [undefined, null, undefined, null];
      this.messages = [];
      if (status >= 400) this.notes.push(`The server answered with status ${status}.`);
      visit();
    });
    contents.on("did-fail-load", (_, code, description, url, isMainFrame) => {
      if (!isMainFrame || code === ABORTED) return;
      [this.#destination, this.error] = [url, this.#objection ?? explainLoadError(description)];
    });
    contents.on("did-stop-loading", () => {
      if (!this.error) this.#destination = undefined;
      const { navigationHistory } = contents;
      if (navigationHistory.getActiveIndex() > 0 && navigationHistory.getEntryAtIndex(0).url === BLANK)
        navigationHistory.removeEntryAtIndex(0);
      change();
    });
    contents.on("render-process-gone", () => {
      this.error = "The page crashed. Open it again.";
      change();
    });
    contents.on("did-navigate-in-page", (_event, _url, isMainFrame) => isMainFrame && visit());
    contents.on("page-title-updated", visit);
    this.events.on("visit", change);
  }
}
