import { app, type BrowserWindow, nativeTheme } from "electron";
import type { SavedTexts } from "./saved-texts.ts";

/** Title bars, menus, dialogs and the built-in browser's pages all follow this. */
export function applyTheme(choices: SavedTexts): void {
  const theme = choices.get("theme");
  nativeTheme.themeSource = theme === "light" || theme === "dark" ? theme : "system";
}

/** The interface's `--surface`, so that nothing flashes before the page is painted. */
export function surfaceColor(): string {
  return nativeTheme.shouldUseDarkColors ? "#1b1c1e" : "#ffffff";
}

export function zoomFactor(choices: SavedTexts): number {
  const percent = Number(choices.get("zoom"));
  return percent >= 50 && percent <= 200 ? percent / 100 : 1;
}

/** macOS has a checker of its own. Elsewhere Chromium may download dictionaries from Google, so it is opt-in. */
export function applySpelling({ webContents: { session } }: BrowserWindow, choices: SavedTexts): void {
  if (process.platform === "darwin") return;
  const known = session.availableSpellCheckerLanguages;
  const wanted = choices.get("spelling") === "on" ? [...app.getPreferredSystemLanguages(), "en-US"] : [];
  const languages = wanted.flatMap((tag) => [tag, tag.slice(0, 2)].find((name) => known.includes(name)) ?? []);
  session.setSpellCheckerLanguages([...new Set(languages)]);
}

export function applyChoice(window: BrowserWindow, choices: SavedTexts, key: string): void {
  if (key === "theme") applyTheme(choices);
  if (key === "zoom") window.webContents.setZoomFactor(zoomFactor(choices));
  if (key === "spelling") applySpelling(window, choices);
}
