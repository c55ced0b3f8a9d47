import { createStore, type StoreApi } from "zustand";
import { readChoice, saveChoice } from "./choices.ts";

export const THEMES = ["system", "light", "dark"] as const;
/** In percent. */
export const ZOOMS = [50, 67, 80, 90, 100, 110, 125, 150, 175, 200] as const;

type Theme = (typeof THEMES)[number];

export interface Appearance {
  store: StoreApi<{ theme: Theme; zoom: number }>;
  setTheme(theme: Theme): void;
  /** Only in the desktop app: a browser has a zoom of its own. */
  setZoom(percent: number): void;
  stepZoom(step: 1 | -1): void;
}

/** The desktop app applies both choices to its window as they are saved. */
export function createAppearance(): Appearance {
  const [storedTheme, storedZoom] = [readChoice("theme"), Number(readChoice("zoom"))];
  const store = createStore<{ theme: Theme; zoom: number }>(() => ({
    theme: THEMES.find((theme) => theme === storedTheme) ?? "system",
    zoom: ZOOMS.find((zoom) => zoom === storedZoom) ?? 100,
  }));
  document.documentElement.dataset.theme = store.getState().theme;

  function setZoom(zoom: number): void {
    saveChoice("zoom", String(zoom));
    store.setState({ zoom });
  }
  return {
    store,
    setTheme(theme) {
      saveChoice("theme", theme);
      document.documentElement.dataset.theme = theme;
      store.setState({ theme });
    },
    setZoom,
    stepZoom(step) {
      const { zoom } = store.getState();
      setZoom((step > 0 ? ZOOMS.find((next) => next > zoom) : ZOOMS.findLast((next) => next < zoom)) ?? zoom);
    },
  };
}
