import { expect, test } from "vitest";
import { belongsToShell, findShortcut, shortcutLabel } from "../src/actions/shortcut.ts";

const ALL = ["Mod+B", "Mod+Shift+B", "Mod+N", "Mod+Q", "Mod+,", "Mod+/", "Mod+=", "Mod+-", "Mod+0", "Ctrl+`"] as const;
const find = (key, code, more = {}, isMac = false) =>
  findShortcut(ALL, { key, code, ctrlKey: true, metaKey: false, shiftKey: false, altKey: false, ...more }, isMac);
const shift = { shiftKey: true };

test.for([
  ["US", "b", "KeyB", {}, "Mod+B"],
  ["Caps Lock", "B", "KeyB", {}, "Mod+B"],
  ["Shift", "B", "KeyB", shift, "Mod+Shift+B"],
  ["Shift where none is wanted", "N", "KeyN", shift, undefined],
  ["US plus", "+", "Equal", shift, "Mod+="],
  ["Russian", "и", "KeyB", {}, "Mod+B"],
  ["Russian with Shift", "И", "KeyB", shift, "Mod+Shift+B"],
  ["Russian backquote", "ё", "Backquote", {}, "Ctrl+`"],
  ["Russian comma", "б", "Comma", {}, "Mod+,"],
  ["Russian slash", ".", "Slash", {}, "Mod+/"],
  ["Dvorak's B", "b", "KeyN", {}, "Mod+B"],
  ["Dvorak's cut", "x", "KeyB", {}, undefined],
  ["Dvorak's undo", "z", "Slash", {}, undefined],
  ["Dvorak's apostrophe", "'", "KeyQ", {}, undefined],
  ["AZERTY's select all", "a", "KeyQ", {}, undefined],
  ["AZERTY's comma", ",", "KeyM", {}, "Mod+,"],
  ["AZERTY's zero", "à", "Digit0", {}, "Mod+0"],
  ["German slash", "/", "Digit7", shift, "Mod+/"],
  ["German minus", "-", "Slash", {}, "Mod+-"],
  ["a dead key", "Dead", "Backquote", {}, "Ctrl+`"],
  ["AltGr", "ń", "KeyN", { altKey: true }, undefined],
  ["the Windows key", "b", "KeyB", { ctrlKey: false, metaKey: true }, undefined],
])("%s", ([, key, code, more, wanted]) => expect(find(key, code, more)).toBe(wanted));

test("macOS uses Cmd, and leaves Ctrl to text fields and the shell", () => {
  expect(find("b", "KeyB", { ctrlKey: false, metaKey: true }, true)).toBe("Mod+B");
  expect(find("b", "KeyB", {}, true)).toBeUndefined();
  expect(find("`", "Backquote", {}, true)).toBe("Ctrl+`");
  expect(ALL.filter((shortcut) => belongsToShell(shortcut, true))).toEqual([]);
  expect(ALL.filter((shortcut) => belongsToShell(shortcut, false))).toEqual(["Mod+B", "Mod+N", "Mod+Q", "Mod+/"]);
  expect(shortcutLabel("Mod+Shift+B", true)).toBe("⇧⌘B");
});
