/** "Mod+K", "Mod+Shift+F" or "Ctrl+`". `Mod` is Cmd on macOS and Ctrl elsewhere. */
export type Shortcut = `${"Mod" | "Ctrl"}+${string}`;

export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

const US_PUNCTUATION: Record<string, string> = {
  Backquote: "`",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
};

/** The keys that a press may stand for, the one printed on it first. */
function namesOf({ key, code }: KeyPress): string[] {
  const typed = key === "+" ? "=" : key.toLowerCase();
  const place = US_PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase();
  // A Latin letter is itself wherever it lies, and Dvorak's punctuation is not the letter whose place it has.
  const isItself = /^[a-z]$/.test(typed) || (/^[ -~]$/.test(typed) && code.startsWith("Key"));
  return isItself || place === undefined ? [typed] : [typed, place];
}

function parse(shortcut: Shortcut, isMac: boolean): { isCommand: boolean; isShifted: boolean; key: string } {
  const parts = shortcut.split("+");
  return { isCommand: isMac && parts[0] === "Mod", isShifted: parts.includes("Shift"), key: parts.at(-1) ?? "" };
}

/** Which of the shortcuts was pressed. With Alt none is, because Windows reports AltGr as Ctrl+Alt. */
export function findShortcut(shortcuts: readonly Shortcut[], press: KeyPress, isMac: boolean): Shortcut | undefined {
  if (press.altKey || press.ctrlKey === press.metaKey) return undefined;
  for (const name of namesOf(press)) {
    // Many layouts need Shift to type a digit, a slash or a plus.
    const mayNeedShift = name === (press.key === "+" ? "=" : press.key) && /^[^a-z]$/i.test(name);
    const found = shortcuts.find((shortcut) => {
      const { isCommand, isShifted, key } = parse(shortcut, isMac);
      const hasShift = isShifted === press.shiftKey || (mayNeedShift && !isShifted);
      return isCommand === press.metaKey && hasShift && key.toLowerCase() === name;
    });
    if (found) return found;
  }
  return undefined;
}

/** A shell reads Ctrl with a letter, a slash or a bracket, and has no use for Cmd or for Ctrl+Shift. */
export function belongsToShell(shortcut: Shortcut, isMac: boolean): boolean {
  const { isCommand, isShifted, key } = parse(shortcut, isMac);
  return !isCommand && !isShifted && /^[a-z/[\]]$/i.test(key);
}

export function shortcutLabel(shortcut: Shortcut, isMac: boolean): string {
  if (!isMac) return shortcut.replace("Mod", "Ctrl");
  const { isCommand, isShifted, key } = parse(shortcut, isMac);
  return `${isCommand ? "" : "⌃"}${isShifted ? "⇧" : ""}${isCommand ? "⌘" : ""}${key}`;
}
