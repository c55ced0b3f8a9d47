import type { IncomingMessage } from "node:http";
import { codeOf, isLoopback, LONGEST_TIMER_MS } from "@tiller/protocol";
import type { Connection } from "../profile.ts";
import { discard, toResponse } from "./response.ts";
import { directRoute, type Outgoing, type Route } from "./route.ts";

/** The `code` of the error for a server that took the request and then sent nothing. */
export const SILENCE = "TILLER_SILENCE";

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const MAX_REDIRECTS = 5;

async function toOutgoing(input: string | URL | Request, init: RequestInit): Promise<Outgoing> {
  const { method = "GET", body, signal } = init;
  // What the SDKs pass for a chat needs no `Request`, which would copy the body.
  if (!(input instanceof Request) && (body == null || typeof body === "string" || body instanceof Uint8Array)) {
    const headers = Object.fromEntries(new Headers(init.headers));
    return { url: new URL(input), method, headers, body: body ?? undefined, signal: signal ?? undefined };
  }
  const request = new Request(input, { ...init, duplex: "half" });
  return {
    url: new URL(request.url),
    method: request.method,
    headers: Object.fromEntries(request.headers),
    body: request.body ? new Uint8Array(await request.arrayBuffer()) : undefined,
    signal: signal ?? (input instanceof Request ? input.signal : undefined),
  };
}

export function exchange(route: Route, outgoing: Outgoing, silenceMs: number): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    outgoing.signal?.throwIfAborted();
    let answer: IncomingMessage | undefined;
    const request = route.begin(outgoing);
    request.setTimeout(Math.min(silenceMs, LONGEST_TIMER_MS), () => {
      const code = request.socket?.connecting ? "ETIMEDOUT" : SILENCE;
      (answer ?? request).destroy(Object.assign(new Error("The server is silent."), { code }));
    });
    request.on("response", (message) => {
      answer = message;
      const refusal = route.refusal?.(message);
      if (refusal) request.destroy(refusal);
      else resolve(message);
    });
    request.on("error", (error) => {
      // The server may close an idle connection just as it is used again.
      const wasStale = request.reusedSocket && !answer && ["ECONNRESET", "EPIPE"].includes(codeOf(error) ?? "");
      if (wasStale) resolve(exchange(route, outgoing, silenceMs));
      else reject(error);
    });
    request.end(outgoing.body);
  });
}

/** The request to make next. A redirect to another origin has none, because the headers hold the key. */
function redirected(outgoing: Outgoing, { statusCode = 0, headers }: IncomingMessage): Outgoing | undefined {
  if (!REDIRECT_STATUSES.includes(statusCode) || !headers.location) return undefined;
  const url = URL.parse(headers.location, outgoing.url.href);
  if (url?.origin !== outgoing.url.origin) return undefined;
  // Browsers turn a POST into a GET at 301 and 302 too, which no model server could answer.
  if (statusCode !== 303) return { ...outgoing, url };
  const kept = Object.entries(outgoing.headers).filter(([name]) => !name.startsWith("content-"));
  return { ...outgoing, url, method: "GET", headers: Object.fromEntries(kept), body: undefined };
}

async function routeTo(url: URL, env: NodeJS.ProcessEnv): Promise<Route> {
  if (url.protocol === "http:" && isLoopback(url)) return directRoute();
  return (await import("./remote-route.ts")).remoteRoute(url, env);
}

/**
 * The `fetch` that every SDK is given. Node's own gives up on a server that thinks for 300 s, compiles a
 * WebAssembly parser at first use, and knows neither the system's proxy nor its certificates.
 */
export function createHttpFetch({ env, timeoutMs }: Pick<Connection, "env" | "timeoutMs">): typeof fetch {
  const routes = new Map<string, Route>();

  return async (input, init = {}) => {
    let outgoing = await toOutgoing(input, init);
    const { origin } = outgoing.url;
    const route = routes.get(origin) ?? (await routeTo(outgoing.url, env));
    routes.set(origin, route);
    for (let redirects = 0; ; redirects++) {
      const answer = await exchange(route, outgoing, timeoutMs).catch((error: unknown) => {
        outgoing.signal?.throwIfAborted();
        // The proxy may be another by the next try, as when a laptop has left the office.
        routes.delete(origin);
        throw error;
      });
      const next = redirects < MAX_REDIRECTS && redirected(outgoing, answer);
      if (!next) return toResponse(answer);
      discard(answer);
      outgoing = next;
    }
  };
}
