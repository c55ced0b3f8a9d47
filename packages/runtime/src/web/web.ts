import type { ChatState } from "@tiller/agent";
import type { MethodResults } from "@tiller/protocol";
import type { Tool } from "@tiller/tools";
import { systemResolve } from "@tiller/tools/private-address";
import {
  BriefCache,
  firecrawl,
  type Hit,
  type KeptPage,
  type SearchProvider,
  type Send,
  searxng,
  tavily,
  webFetch,
  webSearch,
} from "@tiller/tools/web";
import type { BaseParts } from "../parts.ts";
import { following } from "../settings/following.ts";
import type { Settings } from "../settings/schema.ts";
import { roomFor } from "../toolbox/fit-to-window.ts";

const FIRECRAWL_CLOUD = "https://api.firecrawl.dev/v2";

/** The first that is set up. A query never goes to another, which the user may trust less. */
function providerOf(settings: Settings): SearchProvider | undefined {
  const { TAVILY_API_KEY, FIRECRAWL_URL, FIRECRAWL_API_KEY, SEARXNG_URL } = settings;
  if (TAVILY_API_KEY) return tavily(settings.TAVILY_URL, TAVILY_API_KEY);
  if (FIRECRAWL_URL || FIRECRAWL_API_KEY)
    return firecrawl(FIRECRAWL_URL ?? FIRECRAWL_CLOUD, FIRECRAWL_API_KEY, settings.FIRECRAWL_TIMEOUT);
  return SEARXNG_URL ? searxng(SEARXNG_URL) : undefined;
}

/** The web tools, and what they remember from one turn to the next. */
export class Web {
  readonly #parts: BaseParts;
  readonly #hits: () => BriefCache<Hit[]>;
  readonly #pages = new BriefCache<KeptPage>({ most: 16, minutes: 30 });
  readonly #privateHosts = new BriefCache<true>({ most: 500, minutes: 24 * 60 });
  readonly #send: Send = async (request, signal) => (await import("./send.ts")).send(request, this.#parts, signal);

  constructor(parts: BaseParts) {
    this.#parts = parts;
    this.#hits = following(parts.configuration, () => new BriefCache({ most: 100, minutes: 5 }));
  }

  async image(url: string): Promise<MethodResults["images.fetch"]> {
    const { remoteImage } = await import("./remote-image.ts");
    return remoteImage(url, { send: this.#send, resolve: systemResolve, privateHosts: this.#privateHosts });
  }

  /** `web_fetch`, and `web_search` if a provider is set up. */
  toolsFor(chat: { readonly state: ChatState }): Tool[] {
    const { settings } = this.#parts;
    const send = this.#send;
    const provider = providerOf(settings);
    const fetch = webFetch({
      send,
      resolve: systemResolve,
      privateHosts: this.#privateHosts,
      pages: this.#pages,
      chatId: chat.state.created.chatId,
      maxDownloadBytes: settings.MAX_FILE_SIZE,
      isGiven: (url) => chat.state.addresses.has(url),
      room: () => roomFor(chat.state),
    });
    return provider ? [webSearch({ provider, send, cache: this.#hits() }), fetch] : [fetch];
  }
}
