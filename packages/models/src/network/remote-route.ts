import * as http from "node:http";
import * as https from "node:https";
import type { Socket } from "node:net";
import { proxyFor } from "./proxy.ts";
import { ACCEPTED_ENCODINGS } from "./response.ts";
import { type Route, SOCKET_TIMEOUT_MS } from "./route.ts";
import { createSecure, openProxy, openTcp, proxyHeaders, proxyRefusal, tunnel } from "./sockets.ts";

/** Node keeps a request's `signal` from the agent, so it travels under another name too. */
interface ConnectOptions extends http.RequestOptions {
  stop?: AbortSignal | undefined;
}

async function openInTime(open: (signal: AbortSignal) => Promise<Socket>, stop?: AbortSignal): Promise<Socket> {
  const late = new AbortController();
  const giveUp = (): void => late.abort(Object.assign(new Error("Connecting took too long."), { code: "ETIMEDOUT" }));
  const timer = setTimeout(giveUp, SOCKET_TIMEOUT_MS);
  try {
    return await open(stop ? AbortSignal.any([stop, late.signal]) : late.signal);
  } finally {
    clearTimeout(timer);
  }
}

/** The way to an origin that needs TLS, a proxy, or neither but is on another machine. */
export async function remoteRoute(origin: URL, env: NodeJS.ProcessEnv, pinned?: readonly string[]): Promise<Route> {
  const proxy = await proxyFor(origin, env);
  const secure = createSecure(env);
  const isSecure = origin.protocol === "https:";
  // Many proxies tunnel only to port 443, so plain HTTP is handed to them as it is.
  const forwarder = isSecure ? undefined : proxy;

  function open(signal: AbortSignal): Promise<Socket> {
    if (!isSecure) return proxy ? openProxy(proxy, secure, signal) : openTcp(origin, signal, pinned);
    const openPlain = async (): Promise<Socket> =>
      proxy ? tunnel(await openProxy(proxy, secure, signal), proxy, origin, signal) : openTcp(origin, signal, pinned);
    return secure(openPlain, origin, signal);
  }

  const client = isSecure ? https : http;
  const agent: http.Agent = new client.Agent({ keepAlive: true, timeout: SOCKET_TIMEOUT_MS });
  agent.createConnection = ({ stop }: ConnectOptions, done?: (error: Error | null, socket: Socket) => void) => {
    const fail = done as (error: Error) => void;
    openInTime(open, stop).then((socket) => done?.(null, socket), fail);
    return undefined;
  };

  return {
    begin({ url, method, headers, signal }) {
      const options: ConnectOptions = {
        agent,
        method,
        headers: { "accept-encoding": ACCEPTED_ENCODINGS, ...headers, ...(forwarder && proxyHeaders(forwarder)) },
        path: `${forwarder ? url.origin : ""}${url.pathname}${url.search}`,
        signal,
        stop: signal,
      };
      return client.request(url, options);
    },
    refusal: ({ statusCode }) => (forwarder && statusCode === 407 ? proxyRefusal(forwarder, origin, 407) : undefined),
  };
}
