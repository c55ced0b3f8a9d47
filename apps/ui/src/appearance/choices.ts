const PREFIX = "choice:";

/** A choice about the window that outlasts a restart. Anything may have been stored, so check what comes back. */
export function readChoice(key: string): string | undefined {
  if (typeof window === "undefined") return undefined;
  return window.tiller ? window.tiller.readChoice(key) : (localStorage.getItem(PREFIX + key) ?? undefined);
}

export function saveChoice(key: string, value: string): void {
  try {
    if (window.tiller) window.tiller.saveChoice(key, value);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    // The browser's quota is full. The choice holds until the page is closed.
  }
}
