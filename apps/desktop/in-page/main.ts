// Runs in an isolated world of every frame of the built-in browser, before the page's own scripts.
import type { ElementFacts, Inspector } from "../src/browser/inspector.ts";
import { watchPasswords } from "./passwords.ts";
import { clickPoint, throughFrame } from "./pointing.ts";

const QUIET_MS = 150;
const MAX_QUIET_WAIT_MS = 1500;
const MAX_PAINT_WAIT_MS = 150;

const isPassword = watchPasswords();

function kindOf(element: HTMLElement): ElementFacts["kind"] {
  if (isPassword(element)) return "password";
  if (element instanceof HTMLSelectElement) return "select";
  if (element instanceof HTMLTextAreaElement || element.isContentEditable) return "text";
  if (!(element instanceof HTMLInputElement)) return "other";
  if (/^(text|search|email|url|tel|number)$/.test(element.type)) return "line";
  if (/^(date|datetime-local|month|week|time|color|range)$/.test(element.type)) return "picker";
  return element.type === "file" ? "file" : "other";
}

function formAddress(element: HTMLElement): string | undefined {
  const { form, type } = element as HTMLInputElement;
  if (!form || !(kindOf(element) === "line" || type === "submit" || type === "image")) return undefined;
  // A field named "action" hides the form's own property.
  const action = element.getAttribute("formaction") ?? Element.prototype.getAttribute.call(form, "action");
  return URL.parse(action || location.href, document.baseURI)?.href;
}

function takesKeys(node: Node): boolean {
  return node instanceof Element && node.matches(":focus") && !isPassword(node);
}

function choose(element: HTMLElement, text: string): boolean {
  if (element instanceof HTMLSelectElement) {
    const options = [...element.options].filter((option) => !option.matches(":disabled"));
    const option =
      options.find(({ label }) => label.trim() === text.trim()) ?? options.find((one) => one.value === text);
    if (!option) return false;
    element.selectedIndex = option.index;
  } else if (element instanceof HTMLInputElement) {
    const before = element.value;
    element.value = text;
    if (element.value !== text.toLowerCase() && element.value !== text) {
      element.value = before;
      return false;
    }
  }
  element.focus();
  for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  return true;
}

function quiet(): Promise<void> {
  return new Promise((resolve) => {
    let timer = setTimeout(finish, QUIET_MS);
    const observer = new MutationObserver(wait);
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(finish, QUIET_MS);
    }
    function finish(): void {
      observer.disconnect();
      removeEventListener("scroll", wait, true);
      resolve();
    }
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    addEventListener("scroll", wait, true);
    setTimeout(finish, MAX_QUIET_WAIT_MS);
  });
}

function createInspector(): Inspector & ThisType<HTMLElement> {
  const styles = new WeakMap<Element, string>();
  let typingInto: Node | undefined;
  addEventListener("beforeinput", (event) => typingInto && !takesKeys(typingInto) && event.preventDefault(), true);

  return {
    facts() {
      if (!this.isConnected) return null;
      const isDisabled = this.matches(":disabled, [aria-disabled=true]");
      return { kind: kindOf(this), isDisabled, link: this.closest("a")?.href || undefined, form: formAddress(this) };
    },
    isPassword() {
      return isPassword(this);
    },
    cover() {
      if (!styles.has(this)) styles.set(this, this.style.cssText);
      this.style.cssText += ";transition:none!important;opacity:0!important";
    },
    uncover() {
      this.style.cssText = styles.get(this) ?? this.style.cssText;
      styles.delete(this);
    },
    bringIntoView() {
      if (window !== top || !clickPoint(this))
        this.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      // Input is routed by what was last painted.
      return new Promise((resolve) => {
        requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
        setTimeout(resolve, MAX_PAINT_WAIT_MS);
      });
    },
    clickPoint() {
      return clickPoint(this);
    },
    throughFrame(point) {
      return throughFrame(this, point);
    },
    takesKeys() {
      return takesKeys(this);
    },
    guardTyping(isOn) {
      typingInto = isOn ? this : undefined;
    },
    selectAll() {
      if (this instanceof HTMLInputElement || this instanceof HTMLTextAreaElement) this.select();
      else getSelection()?.selectAllChildren(this);
    },
    choose(text) {
      return choose(this, text);
    },
    quiet,
  };
}

Reflect.set(globalThis, "inspector", createInspector());
