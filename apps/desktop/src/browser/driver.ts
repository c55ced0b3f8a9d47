import { once } from "node:events";
import type { BrowserAction, BrowserReport, BrowserTarget } from "@tiller/protocol";
import { BrowserFailure, unlessGone } from "./failure.ts";
import { Input } from "./input.ts";
import type { Page } from "./page.ts";
import type { Pages } from "./pages.ts";
import { isWebAddress } from "./partition.ts";
import { screenshot } from "./screenshot.ts";
import { settle } from "./settle.ts";
import { snapshot } from "./snapshot.ts";
import { findTarget, type Target } from "./target.ts";

export interface Outcome extends BrowserReport {
  text: string;
  /** In base64. */
  jpeg?: string;
}

/** A held call is answered this often and made again, so that no timeout ends the wait. */
const HOLD_MS = 20_000;
const LOOKS = ["snapshot", "screenshot", "console"];
const AIMED = ["click", "type", "select"];

function hasTarget({ action, ref }: BrowserAction): boolean {
  return AIMED.includes(action) || (action === "scroll" && Boolean(ref));
}

function report(page: Page, body: string, problem?: BrowserFailure): Outcome {
  const [url, { title }] = [page.mask(page.url), page];
  const notes = page.notes.splice(0).map((note) => `Note: ${note}`);
  const loading = page.isLoading && "Note: The page is still loading.";
  const lines = [problem?.message, `Page: ${title} <${url}>`, ...notes, loading, body];
  return { url, title, failure: problem?.kind, text: page.mask(lines.filter(Boolean).join("\n")) };
}

async function show(page: Page, problem?: BrowserFailure): Promise<Outcome> {
  if (page.error) return report(page, "", new BrowserFailure("other", page.error));
  const body = await snapshot(page.devTools, page.refs, page.mask);
  return report(page, body, problem);
}

async function look(page: Page, { action }: BrowserAction): Promise<Outcome> {
  if (action === "console") return report(page, page.messages.join("\n") || "(The console is empty.)");
  if (action === "snapshot" || page.error) return show(page);
  const { base64, hidden } = await screenshot(page.devTools, page.mask);
  return { ...report(page, hidden ? "Password fields are left out of the picture." : ""), jpeg: base64 };
}

async function approvedTarget(page: Page, action: BrowserAction, approved: BrowserTarget): Promise<Target> {
  const target = await findTarget(page, action);
  if (page.mask(page.url) === approved.url && target.description === approved.element) return target;
  throw new BrowserFailure("stale", "Nothing was done: the page or the element has changed since this was approved.");
}

async function perform(page: Page, action: BrowserAction, approved: BrowserTarget, signal: AbortSignal): Promise<void> {
  if (action.action === "open") return page.open(approved.url);
  if (action.action === "back") {
    if (!page.state.canGoBack) throw new BrowserFailure("not_found", "There is no page to go back to.");
    return page.contents.navigationHistory.goBack();
  }
  const input = new Input(page, signal);
  const target = hasTarget(action) ? await approvedTarget(page, action, approved) : undefined;
  if (action.action === "scroll" || !target) return input.scroll(target, action.screens);
  const { text = "", submit = false } = action;
  if (action.action === "select" || (action.action === "type" && target.kind === "picker"))
    return input.choose(target, text);
  await input.click(target, async () => void (await approvedTarget(page, action, approved)));
  if (action.action === "type") await input.type(target, text, submit);
}

async function handedBack(page: Page, signal: AbortSignal): Promise<boolean> {
  const waiting = AbortSignal.any([signal, AbortSignal.timeout(HOLD_MS)]);
  while (page.driver === "user" && !page.contents.isDestroyed() && !waiting.aborted)
    await once(page.events, "change", { signal: waiting }).catch(() => {});
  return page.driver !== "user";
}

/** Carries out what the agent asks of a chat's page, one thing at a time. */
export class Driver {
  readonly #pages: Pages;
  readonly #queues = new WeakMap<Page, Promise<unknown>>();

  constructor(pages: Pages) {
    this.#pages = pages;
  }

  /** Changes nothing. */
  async aim(chatId: string, action: BrowserAction): Promise<Outcome> {
    const page = this.#opened(chatId);
    // Until it is answered, the page runs nothing.
    if (hasTarget(action) && page.hasQuestion)
      throw new BrowserFailure("stale", "The page is asking the user something. Take a snapshot.");
    const target = hasTarget(action) ? await findTarget(page, action) : undefined;
    return { text: "", url: page.mask(page.url), element: target?.description };
  }

  async act(chatId: string, action: BrowserAction, approved: BrowserTarget, signal: AbortSignal): Promise<Outcome> {
    const opens = action.action === "open";
    if (opens && !isWebAddress(approved.url))
      throw new BrowserFailure("invalid_arguments", "The browser opens only http and https addresses.");
    const page = opens ? this.#pages.ensure(chatId) : this.#opened(chatId);
    const outcome = (this.#queues.get(page) ?? Promise.resolve()).then(() => {
      signal.throwIfAborted();
      this.#pages.tell({ type: "used", chatId, insists: opens || (page.driver === "user" && !page.isAgentWaiting) });
      return this.#inTurn(page, action, approved, signal);
    });
    this.#queues.set(
      page,
      outcome.catch(() => {}),
    );
    return outcome;
  }

  #opened(chatId: string): Page {
    const page = this.#pages.get(chatId);
    if (!page?.url) throw new BrowserFailure("not_found", "No page is open in this chat. Use the action open first.");
    return page;
  }

  async #inTurn(page: Page, action: BrowserAction, approved: BrowserTarget, signal: AbortSignal): Promise<Outcome> {
    const held: Outcome = { text: "The user has taken over the browser.", failure: "held" };
    if (page.driver === "user") {
      page.isAgentWaiting = true;
      page.events.emit("change");
      const isBack = await handedBack(page, signal);
      if (!isBack && !signal.aborted) return held;
    }
    const hasWaited = page.isAgentWaiting;
    page.isAgentWaiting = false;
    page.events.emit("change");
    signal.throwIfAborted();
    page.setDriver("agent");

    let problem: BrowserFailure | undefined;
    const isLook = LOOKS.includes(action.action);
    try {
      if (hasWaited && !isLook && action.action !== "open")
        throw new BrowserFailure("stale", "Nothing was done, as the user had taken over. They have now handed back.");
      if (!isLook) await perform(page, action, approved, signal);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof BrowserFailure && error.kind === "timeout") throw error;
      problem =
        error instanceof BrowserFailure ? error : new BrowserFailure("stale", "The page changed during this action.");
    }
    if (!isLook || page.isLoading) await settle(page, signal);
    const outcome =
      page.driver === "user" ? undefined : await (isLook ? look(page, action) : show(page, problem)).catch(unlessGone);
    // What the user does after taking over is not the agent's to see.
    if (page.driver !== "user") return outcome ?? show(page, problem);
    if (isLook) return held;
    return {
      text: `${problem?.message ?? "Done."} The user has taken over: a snapshot waits until they hand back.`,
      failure: problem?.kind,
    };
  }
}
