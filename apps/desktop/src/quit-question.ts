import type { NativeWords } from "@tiller/client";
import { app, type BrowserWindow, dialog } from "electron";

/**
 * Asks before the user closes the window during a turn. A signal or the end of the system's session quits the app
 * instead, and that is never held up.
 */
export function askBeforeClosing(window: BrowserWindow, wordsIfWorking: () => NativeWords | undefined): void {
  const quitting = new AbortController();
  let isAsking = false;
  app.on("before-quit", () => quitting.abort());
  window.on("session-end", () => app.quit());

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
    if (response === 1) app.quit();
  }

  window.on("close", (event) => {
    const words = quitting.signal.aborted ? undefined : wordsIfWorking();
    if (!words) return;
    event.preventDefault();
    if (!isAsking) void ask(words);
  });
}
