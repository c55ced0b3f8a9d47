import type { EventEmitter } from "node:events";
import type { WebContents } from "electron";
import type { Page } from "./page.ts";
import { isWebAddress } from "./partition.ts";

const OTHER_SCHEME = "A link was blocked: the built-in browser opens only http and https addresses.";

/** Keeps a page inside its panel: it gets no window, no other program and none of the system's dialogs. */
export function confine(contents: WebContents, page: Page): void {
  contents.setWebRTCIPHandlingPolicy("disable_non_proxied_udp");
  contents.on("will-frame-navigate", (event) => {
    if (isWebAddress(event.url) || (!event.isMainFrame && /^(about|data|blob):/.test(event.url))) return;
    event.preventDefault();
    page.refuse(OTHER_SCHEME);
  });
  contents.setWindowOpenHandler(({ url, referrer, postBody }) => {
    if (!isWebAddress(url)) page.refuse("A pop-up was blocked: it has no http or https address.");
    // Loaded from here, it would count as the user's own and carry cookies that a page's request does not.
    else if (postBody) page.refuse("A form that opens a new window was blocked.");
    else contents.loadURL(url, { httpReferrer: referrer }).catch(() => {});
    return { action: "deny" };
  });
  contents.on("will-prevent-unload", (event) => event.preventDefault());
  contents.on("login", () =>
    page.refuse("The site asks for an HTTP sign-in, which the built-in browser does not offer."),
  );
  // Left alone, Electron would present the first certificate that the user has.
  contents.on("select-client-certificate", (event, _url, _list, choose) => {
    event.preventDefault();
    (choose as () => void)();
  });
  contents.on("select-bluetooth-device", (event, _devices, choose) => {
    event.preventDefault();
    choose("");
  });

  // Electron has no public event for alert() and confirm(). Should this one go, `disableDialogs` dismisses them.
  (contents as EventEmitter)
    .removeAllListeners("-run-dialog")
    .on(
      "-run-dialog",
      (dialog: { dialogType: string; messageText: string }, answer: (ok: boolean, text: string) => void) =>
        page.onDialog(dialog.dialogType, dialog.messageText, (isAccepted) => answer(isAccepted, "")),
    );
}
