/** Whether the key belongs to an input method. Safari ends the composition first, and leaves only code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

export const IS_MAC: boolean = navigator.userAgent.includes("Mac");
export const MODIFIER_LABEL: string = IS_MAC ? "⌘" : "Ctrl";
export const ALT_LABEL: string = IS_MAC ? "⌥" : "Alt";
