import { locate, looksPrivate } from "@tiller/runtime/private-address";
import { type OnBeforeRequestListenerDetails, type Session, session } from "electron";
import type { Page } from "./page.ts";

const NETWORK_SCHEMES = ["http:", "https:", "ws:", "wss:"];
/** What a page makes itself. */
const INLINE_SCHEMES = ["data:", "blob:", "about:"];

export function isWebAddress(address: string): boolean {
  return ["http:", "https:"].includes(URL.parse(address)?.protocol ?? "");
}

/** The storage that all pages share, apart from the app's own, and what no page may do. */
export class Partition {
  readonly session: Session = session.fromPartition("persist:browser");
  /** Refused on every host, since any name can be made to lead to this computer. */
  readonly closedPorts = new Set<string>();

  constructor(pageOf: (webContentsId: number | undefined) => Page | undefined) {
    const { session } = this;
    session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    session.setPermissionCheckHandler(() => false);
    session.setDevicePermissionHandler(() => false);
    // On Windows and Linux the spell checker would download its dictionaries from Google.
    if (process.platform !== "darwin") session.setSpellCheckerLanguages([]);
    session.on("will-download", (event, _item, contents) => {
      event.preventDefault();
      pageOf(contents?.id)?.refuse("A download was blocked: the built-in browser saves no files.");
    });
    session.webRequest.onBeforeRequest((request, answer) => {
      const page = pageOf(request.webContentsId);
      this.#objection(request, page).then(
        (why) => {
          if (why && request.resourceType === "mainFrame") page?.refuseLoad(why);
          answer({ cancel: why !== undefined });
        },
        () => answer({ cancel: true }),
      );
    });
  }

  async clearSiteData(): Promise<void> {
    await Promise.all([this.session.clearData(), this.session.clearAuthCache()]);
  }

  async #objection(
    { url: address, resourceType }: OnBeforeRequestListenerDetails,
    page?: Page,
  ): Promise<string | undefined> {
    const url = new URL(address);
    if (INLINE_SCHEMES.includes(url.protocol) && resourceType !== "mainFrame") return undefined;
    if (!NETWORK_SCHEMES.includes(url.protocol)) return "The built-in browser opens only http and https addresses.";
    if (this.closedPorts.has(url.port)) return "That port is Tiller's own, and closed to the built-in browser.";

    // The agent reads whatever is shown, so a link, a redirect or a frame must not take it to a private page unasked.
    if (page?.driver !== "agent" || (resourceType !== "mainFrame" && resourceType !== "subFrame")) return undefined;
    if (page.openedOrigins.has(url.origin) || !(await this.#isPrivate(url))) return undefined;
    if (resourceType === "subFrame" && (await this.#isPrivate(new URL(page.url)))) return undefined;
    return `The page led to ${url.origin}, on this computer or a private network. It has to be opened directly.`;
  }

  async #isPrivate(url: URL): Promise<boolean> {
    if (looksPrivate(url)) return true;
    const resolve = async (host: string): Promise<string[]> =>
      (await this.session.resolveHost(host)).endpoints.map(({ address }) => address);
    // A name with no address either fails to load, or is the proxy's to resolve.
    return (await locate(url, resolve).catch(() => undefined))?.isPrivate ?? false;
  }
}
