import { extractWWWAuthenticateParams } from "@modelcontextprotocol/sdk/client/auth.js";
import type { FetchLike } from "@modelcontextprotocol/sdk/shared/transport.js";
import { codeOf, messageOf } from "@tiller/protocol";
import { bounded, isEventStream } from "./bounded-body.ts";
import { McpFailure, oversized } from "./failure.ts";
import { Credentials } from "./oauth/credentials.ts";
import type { OpenRequests } from "./open-request.ts";
import type { ConnectOptions, HttpAddress } from "./types.ts";

const NEVER_SENT = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "EHOSTUNREACH", "ENETUNREACH"];

/** Time for the events that were read to reach their request. */
const SETTLE_MS = 50;

export function serverUrl(name: string, address: HttpAddress): URL {
  const url = URL.parse(address.url);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new McpFailure("unreachable", `The URL of ${name} must begin with https:// or http://.`);
}

function networkFailure(name: string, url: URL, error: unknown): McpFailure {
  const cause = (error instanceof TypeError && error.cause) || error;
  const why = messageOf(cause) || codeOf(cause);
  return NEVER_SENT.includes(codeOf(cause) ?? "")
    ? new McpFailure("unreachable", `${name} could not be reached at ${url.host}: ${why}. Check that it is running.`)
    : new McpFailure("lost", `The connection to ${name} at ${url.host} failed: ${why}.`);
}

/** The `fetch` of the SDK's transports: it adds credentials, limits sizes, and notices a stream that breaks off. */
export function serverFetch(options: ConnectOptions, address: HttpAddress, requests: OpenRequests): FetchLike {
  const { name, secrets, fetch: send = fetch } = options;
  const home = serverUrl(name, address);
  const hasOwnKey = Object.keys(address.headers ?? {}).some((header) => header.toLowerCase() === "authorization");
  const credentials = secrets && !hasOwnKey ? new Credentials({ name, address, secrets, fetch: send }) : undefined;

  async function exchange(url: URL, init: RequestInit, token: string | undefined): Promise<Response> {
    const headers = new Headers(init.headers);
    for (const [header, value] of Object.entries(address.headers ?? {})) {
      try {
        headers.set(header, value);
      } catch {
        // The error would quote the value.
        throw new McpFailure(
          "unreachable",
          `The header ${header} of ${name} has a character that HTTP does not allow.`,
        );
      }
    }
    if (token) headers.set("authorization", `Bearer ${token}`);
    return send(url, { ...init, headers, redirect: "manual" }).catch((error: unknown) => {
      throw init.signal?.aborted ? error : networkFailure(name, url, error);
    });
  }

  async function authorized(url: URL, init: RequestInit): Promise<Response> {
    if (url.origin !== home.origin) {
      throw new McpFailure("refused", `${name} redirects to ${url.origin}. If you trust that, use it in its URL.`);
    }
    const token = await credentials?.token();
    let response = await exchange(url, init, token);
    const renewed = response.status === 401 && (await credentials?.renew(token));
    if (renewed) {
      await response.body?.cancel();
      response = await exchange(url, init, renewed);
    }
    const challenge = extractWWWAuthenticateParams(response);
    const lacksScope = response.status === 403 && challenge.error === "insufficient_scope";
    if (response.status !== 401 && !lacksScope) return response;
    await response.body?.cancel();
    if (!credentials) {
      throw new McpFailure("refused", `${name} refused the credentials (HTTP ${response.status}). Check its headers.`);
    }
    await credentials.remember(challenge);
    const need = lacksScope ? "needs more access than it was given. Sign in to it again" : "needs you to sign in";
    throw new McpFailure("sign_in", `${name} ${need}.`);
  }

  return async (url, init = {}) => {
    const request = requests.current;
    const headers = new Headers(init.headers);
    const hungUp = (): void => request?.fail(new McpFailure("lost", `${name} hung up before it answered.`));
    const isResuming = headers.has("last-event-id");
    const opensLegacyStream = init.method !== "POST" && !headers.has("mcp-protocol-version");
    const response = await authorized(new URL(url), init).catch((error: unknown) => {
      // The SDK tells no request that its stream is gone, and keeps only the text of why one did not open.
      if (isResuming) hungUp();
      else if (opensLegacyStream) request?.fail(error);
      throw error;
    });
    if (isResuming && response.status >= 400 && response.status < 500) hungUp();
    const carriesAnswer = init.method === "POST" && response.status === 200 && isEventStream(response);
    const brokeOff = (): void => void (request?.needsItsStream && hungUp());
    return bounded(response, {
      onOversized: () => {
        const failure = oversized(name);
        for (const each of requests.concerned()) each.fail(failure);
        return failure;
      },
      onEnd: () => void (carriesAnswer && setTimeout(brokeOff, SETTLE_MS).unref()),
    });
  };
}
