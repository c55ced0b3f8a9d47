import { REPORT_PASSWORD } from "../src/browser/inspector.ts";

const NOT_TYPED = /^(button|submit|reset|image|checkbox|radio|file|hidden|range|color)$/;
const PASSWORD_NAME = /passw(or[dt]|d)|passphrase|passcode/i;

function looksLikePassword(field: HTMLInputElement): boolean {
  if (field.type === "password") return true;
  if (NOT_TYPED.test(field.type)) return false;
  const labels = [...(field.labels ?? [])].map((label) => label.textContent);
  const isCalledSo = [...labels, field.ariaLabel, field.placeholder].some((label) =>
    /^\W*(\w+ )?pass(word|phrase|code)\W*$/i.test(label ?? ""),
  );
  const dots = getComputedStyle(field).getPropertyValue("-webkit-text-security");
  const names = `${field.name} ${field.id} ${field.getAttribute("autocomplete")}`;
  return isCalledSo || PASSWORD_NAME.test(names) || !["", "none"].includes(dots);
}

/** Gives the test for a password field. A field stays one when the page reveals it, or swaps it for a text field. */
export function watchPasswords(): (node: unknown) => boolean {
  const known = new WeakMap<Node, number>();
  const values = new Map<number, string>();
  const prefix = Math.random();

  function remember(field: HTMLInputElement): void {
    const id = known.get(field) ?? values.size;
    known.set(field, id);
    // A page may empty the field as it sends the form, and repeat the password afterwards.
    if (values.has(id) && (!field.value || values.get(id) === field.value)) return;
    values.set(id, field.value);
    Reflect.get(globalThis, REPORT_PASSWORD)?.(JSON.stringify([`${prefix}/${id}`, field.value]));
  }

  function isPassword(node: unknown): boolean {
    if (!(node instanceof HTMLInputElement)) return false;
    const repeatsOne = node.value !== "" && !NOT_TYPED.test(node.type) && [...values.values()].includes(node.value);
    if (known.has(node) || looksLikePassword(node)) remember(node);
    else if (!repeatsOne) return false;
    return true;
  }

  const observer = new MutationObserver((changes) => {
    for (const { target, oldValue } of changes)
      if (oldValue?.toLowerCase() === "password" && target instanceof HTMLInputElement) remember(target);
  });
  const observe = (root: Node): void =>
    observer.observe(root, { subtree: true, attributeFilter: ["type"], attributeOldValue: true });
  observe(document);
  for (const type of ["pointerdown", "focusin", "input"]) {
    addEventListener(
      type,
      (event) => {
        for (const passed of event.composedPath()) if (passed instanceof ShadowRoot) observe(passed);
        isPassword(event.composedPath()[0]);
      },
      true,
    );
  }
  return isPassword;
}
