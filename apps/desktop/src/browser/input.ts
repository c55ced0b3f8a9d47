import type { DevTools, NodeAt } from "./devtools.ts";
import { BrowserFailure, unlessGone } from "./failure.ts";
import type { Point } from "./inspector.ts";
import type { Page } from "./page.ts";
import type { Target } from "./target.ts";

/** Of a longer text, all but the end is entered in one piece. */
const MAX_KEYS = 40;
const MAX_SCREENS = 1000;
const ENTER = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
const DELETE = { key: "Delete", code: "Delete", windowsVirtualKeyCode: 46 };

async function pointOf(devTools: DevTools, target: NodeAt): Promise<Point> {
  let point = await devTools.inspect(target, "clickPoint");
  for (let owner = await devTools.ownerOf(target.frame); point && owner; owner = await devTools.ownerOf(owner.frame))
    point = await devTools.inspect(owner, "throughFrame", point);
  if (!point) throw new BrowserFailure("stale", "Nothing was done: the element is hidden, or something covers it.");
  return point;
}

function keyOf(character: string): object {
  const upper = character.toUpperCase();
  const code = /^[A-Z]$/.test(upper) ? `Key${upper}` : /^\d$/.test(upper) ? `Digit${upper}` : undefined;
  return { key: character, code, windowsVirtualKeyCode: code || character === " " ? upper.charCodeAt(0) : 0 };
}

/** The agent's mouse and keyboard for one action. They stop as soon as the call is cancelled or the user takes over. */
export class Input {
  readonly #page: Page;
  readonly #signal: AbortSignal;

  constructor(page: Page, signal: AbortSignal) {
    this.#page = page;
    this.#signal = signal;
  }

  /** `recheck` runs with the pointer on the element, as hovering can change a page. */
  async click(target: Target, recheck: () => Promise<void>): Promise<void> {
    const { devTools } = this.#page;
    await devTools.inspect(target, "bringIntoView");
    await this.#send("dispatchMouseEvent", { type: "mouseMoved", ...(await pointOf(devTools, target)) });
    await recheck();
    const press = { ...(await pointOf(devTools, target)), button: "left", clickCount: 1 };
    await this.#send("dispatchMouseEvent", { type: "mousePressed", ...press, buttons: 1 });
    await this.#send("dispatchMouseEvent", { type: "mouseReleased", ...press });
  }

  /** Replaces the text of a field that has been clicked. */
  async type(field: Target, text: string, submit: boolean): Promise<void> {
    const { devTools } = this.#page;
    const others = (await devTools.frames()).filter(({ id }) => id !== field.frame.id).map((frame) => ({ frame }));
    const guard = (isOn: boolean): Promise<unknown> =>
      Promise.allSettled([field, ...others].map((at) => devTools.inspect(at, "guardTyping", isOn)));
    await guard(true);
    try {
      await this.#checkFocus(field);
      await devTools.inspect(field, "selectAll");
      if (!text) await this.#press(field, DELETE);
      const characters = [...text];
      // A line break as a key could send a message.
      const keysFrom = Math.max(0, characters.length - MAX_KEYS, characters.findLastIndex((one) => one < " ") + 1);
      if (keysFrom) await this.#send("insertText", { text: characters.slice(0, keysFrom).join("") });
      for (const character of characters.slice(keysFrom)) await this.#press(field, keyOf(character), character);
      if (submit) await this.#press(field, ENTER, "\r");
    } finally {
      await guard(false);
    }
  }

  async choose(target: Target, text: string): Promise<void> {
    await this.#page.devTools.inspect(target, "bringIntoView");
    this.#checkAllowed();
    if (await this.#page.devTools.inspect(target, "choose", text)) return;
    const why =
      target.kind === "select"
        ? "The list has no such option."
        : "The field does not take that value. Write a date as 2030-12-31 and a time as 23:59.";
    throw new BrowserFailure("invalid_arguments", why);
  }

  /** Turns the wheel over the element, or the middle of the page. An element alone is brought into view. */
  async scroll(target: Target | undefined, screens = target ? 0 : 1): Promise<void> {
    const { devTools } = this.#page;
    if (target) await devTools.inspect(target, "bringIntoView");
    if (!screens) return;
    const { cssLayoutViewport: view } = await devTools.send<{
      cssLayoutViewport: { clientWidth: number; clientHeight: number };
    }>("Page.getLayoutMetrics");
    const point = target ? await pointOf(devTools, target) : { x: view.clientWidth / 2, y: view.clientHeight / 2 };
    const deltaY = Math.max(-MAX_SCREENS, Math.min(MAX_SCREENS, screens)) * view.clientHeight;
    await this.#send("dispatchMouseEvent", { type: "mouseWheel", ...point, deltaX: 0, deltaY });
  }

  async #press(field: Target, key: object, text?: string): Promise<void> {
    await this.#checkFocus(field);
    // A page that cancels the key down also cancels its character.
    await this.#send("dispatchKeyEvent", { type: text ? "keyDown" : "rawKeyDown", ...key, text });
    await this.#send("dispatchKeyEvent", { type: "keyUp", ...key });
  }

  async #checkFocus(field: Target): Promise<void> {
    if (await this.#page.devTools.inspect(field, "takesKeys").catch(unlessGone)) return;
    const why = "Typing stopped: the focus left the field, or it became a password field. No text went anywhere else.";
    throw new BrowserFailure("blocked", why);
  }

  #checkAllowed(): void {
    this.#signal.throwIfAborted();
    if (this.#page.driver === "user")
      throw new BrowserFailure("stale", "The user took over in the middle of this action.");
  }

  #send(method: string, params: object): Promise<unknown> {
    this.#checkAllowed();
    return this.#page.asAgent(() => this.#page.devTools.send(`Input.${method}`, params));
  }
}
