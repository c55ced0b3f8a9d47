import { createStore, type StoreApi } from "zustand";

/** Unsent text by chat. It has a store of its own, so that typing reaches only the composer. */
export interface Drafts {
  store: StoreApi<Record<string, string>>;
  get(key: string): string;
  set(key: string, text: string): void;
  /** Hands text back to the user without losing what they have typed since. */
  restore(key: string, text: string): void;
}

const PREFIX = "draft:";

function loadFromBrowser(): Record<string, string> {
  const saved = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(saved.map(([key, text]) => [key.slice(PREFIX.length), text]));
}

function saveInBrowser(key: string, text: string): void {
  try {
    if (text) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
  } catch {
    // The browser's quota is full. The draft is still in the composer.
  }
}

export async function loadDrafts(): Promise<Drafts> {
  const saved = (await window.tiller?.loadDrafts()) ?? loadFromBrowser();
  const save = window.tiller?.saveDraft ?? saveInBrowser;
  const store = createStore<Record<string, string>>(() => saved);
  const get = (key: string): string => store.getState()[key] ?? "";
  function set(key: string, text: string): void {
    store.setState({ [key]: text });
    save(key, text);
  }
  return { store, get, set, restore: (key, text) => set(key, get(key).trim() ? `${get(key)}\n\n${text}` : text) };
}
