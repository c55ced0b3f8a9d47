import { type FetchEffect, untilAborted } from "@tiller/protocol";
import { ToolError } from "../tool-error.ts";
import type { BriefCache } from "./brief-cache.ts";
import { kindOfStatus, type Reply, type Send, type WebRequest } from "./exchange.ts";
import { locate, looksPrivate, type Resolve } from "./private-address.ts";

const MAX_REDIRECTS = 8;
const MAX_ADDRESS_CHARS = 8000;
const LOOKUP_MS = 10_000;
const REDIRECTS = [301, 302, 303, 307, 308];
const ACCEPT = "text/markdown, text/html;q=0.9, text/plain;q=0.8, */*;q=0.7";

export interface Network {
  readonly send: Send;
  readonly resolve: Resolve;
  /** The names that have turned out to be private, so that the next call for one asks as such. */
  readonly privateHosts: BriefCache<true>;
}

/** A failure whose message quotes what a server chose. */
export class RedirectError extends ToolError {}

/** Why an address is never requested. */
export function flawOf(url: URL): string | undefined {
  if (!/^https?:$/.test(url.protocol)) return "only http and https can be fetched";
  if (url.username || url.password) return "it holds a user name or a password";
  return url.href.length > MAX_ADDRESS_CHARS ? `it has over ${MAX_ADDRESS_CHARS} characters` : undefined;
}

/** A name that cannot be looked up has no addresses to connect to, but a proxy may still know it. */
export async function look(
  url: URL,
  { resolve, privateHosts }: Network,
  signal: AbortSignal,
): ReturnType<typeof locate> {
  signal.throwIfAborted();
  const unknown = { addresses: [], isPrivate: looksPrivate(url) };
  const place = await untilAborted(locate(url, resolve), signal).catch(() => unknown);
  if (place.isPrivate) privateHosts.set(url.hostname, true);
  return place;
}

/** Gets what was allowed. Each address on the way is judged, and the connection is held to what was judged. */
export async function follow(
  allowed: FetchEffect,
  limits: Pick<WebRequest, "maxBytes" | "maxSeconds">,
  network: Network,
  signal: AbortSignal,
): Promise<Reply & { url: URL }> {
  let url = new URL(allowed.url);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const { addresses, isPrivate } = await look(
      url,
      network,
      AbortSignal.any([signal, AbortSignal.timeout(LOOKUP_MS)]),
    );
    if (isPrivate && !(allowed.private && url.origin === allowed.origin)) {
      const why =
        "is on this computer or a private network, so nothing was sent there. Calling web_fetch with that address asks the user.";
      throw redirects
        ? new RedirectError(`It redirects to ${url.href} which ${why}`, "other")
        : new ToolError(`${url.href} ${why}`, "other");
    }
    const reply = await network.send({ url, headers: { accept: ACCEPT }, pinned: addresses, ...limits }, signal);
    const { status, headers } = reply;
    if (status < 300) return { ...reply, url };
    const next = REDIRECTS.includes(status) && headers.has("location") && URL.parse(locationIn(headers), url.href);
    if (!next) {
      const hint = status === 401 || status === 403 ? " It may need a sign-in, or a real browser." : "";
      throw new ToolError(`The server answered with status ${status}.${hint}`, kindOfStatus(status));
    }
    const flaw = flawOf(next);
    if (flaw) throw new ToolError(`It redirects to an address that was not followed: ${flaw}.`, "blocked");
    url = next;
    url.hash = "";
  }
  throw new ToolError(`It redirects more than ${MAX_REDIRECTS} times. It may need cookies.`, "blocked");
}

/** Servers send UTF-8 there, and Node reads headers as Latin-1. */
function locationIn(headers: Headers): string {
  return (headers.get("location") ?? "").replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
}
