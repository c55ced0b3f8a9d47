export function isTypingIn(selector: string): boolean {
  return document.activeElement?.matches(`:is(${selector}) :is(textarea, input)`) === true;
}

/** Moves the focus, unless the user is typing in a panel. */
export function offerFocus(element: HTMLElement | null): void {
  if (!isTypingIn("aside, nav, .terminal-region")) element?.focus();
}

/** To the card that waits for the user, or else to the message field. */
export function focusChat(): void {
  document.querySelector<HTMLElement>(".dock :is(.prompt[tabindex], .composer textarea)")?.focus();
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}
