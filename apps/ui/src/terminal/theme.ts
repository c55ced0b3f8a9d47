import type { ISearchOptions } from "@xterm/addon-search";
import type { ITheme } from "@xterm/xterm";

const NAMES = ["Black", "Red", "Green", "Yellow", "Blue", "Magenta", "Cyan", "White"];
const ANSI = [...NAMES.map((name) => name.toLowerCase()), ...NAMES.map((name) => `bright${name}`)];

const LIGHT =
  "#1b1c1e #bd2c2c #177a3b #935a00 #1d5fc2 #8e3bb5 #0f766e #c9cbcf #62656b #d63b3b #1f9149 #ad6c00 #2f74dd #a44fcc #12897f #ffffff";
const DARK =
  "#25272a #f0736c #4fc47b #e0aa48 #6aa5f7 #c78bea #4fd1c0 #d0d2d6 #8a8d94 #f79c97 #7fdda1 #f2cb80 #97c1fa #dbb0f3 #86e3d7 #ffffff";

/** xterm cannot read `light-dark()`, so the colours are those that the element has been given. */
export function themeOf(element: HTMLElement): ITheme {
  const { color, backgroundColor } = getComputedStyle(element);
  const isDark = Number(/\d+/.exec(backgroundColor)) < 128;
  const colours = (isDark ? DARK : LIGHT).split(" ");
  return {
    ...Object.fromEntries(ANSI.map((name, index) => [name, colours[index]])),
    foreground: color,
    background: backgroundColor,
    cursor: color,
    cursorAccent: backgroundColor,
    selectionBackground: isDark ? "#4fd1c04d" : "#0f766e38",
  };
}

/** Outlines, which show in both themes. */
export const MATCHES: ISearchOptions["decorations"] = {
  matchBorder: "#c98a1b",
  matchOverviewRuler: "#c98a1b",
  activeMatchBorder: "#e5533d",
  activeMatchColorOverviewRuler: "#e5533d",
};
