import type { NativeWords } from "@tiller/client";
import { app, type BrowserWindow, dialog, powerMonitor } from "electron";
import { raise } from "./window.ts";

/**
 * Asks before the user closes the window or quits during a turn. A signal or the end of the system's session is never
 * held up.
 */
export function askBeforeClosing(window: BrowserWindow, wordsIfWorking: () => NativeWords | undefined): void {
  const quitting = new AbortController();
  let isAsking = false;

  function quit(): void {
    quitting.abort();
    app.quit();
  }

  async function ask(words: NativeWords): Promise<void> {
    isAsking = true;
    const { response } = await dialog.showMessageBox(window, {
      type: "question",
      message: words.quitQuestion,
      detail: words.quitDetail,
      buttons: [words.keepWorking, words.quit],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
      signal: quitting.signal,
    });
    isAsking = false;
    if (response === 1) quit();
  }

  function holdIfWorking(event: { preventDefault(): void }): boolean {
    const words = quitting.signal.aborted || window.isDestroyed() ? undefined : wordsIfWorking();
    if (!words) return false;
    event.preventDefault();
    if (!isAsking) void ask(words);
    return true;
  }

  window.on("close", holdIfWorking);
  window.on("session-end", quit);
  // On macOS the Dock and the app switcher quit without closing the window first, just as a shutdown does.
  app.on("before-quit", (event) => {
    if (process.platform === "darwin" && holdIfWorking(event)) raise(window);
    else quitting.abort();
  });
  if (process.platform === "darwin") powerMonitor.on("shutdown", quit);
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.prependListener(signal, () => quitting.abort());
}
