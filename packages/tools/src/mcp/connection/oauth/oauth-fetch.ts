import type { FetchLike } from "@modelcontextprotocol/sdk/shared/transport.js";
import { isLoopback } from "@tiller/protocol";
import { bounded } from "../bounded-body.ts";
import { McpFailure, oversized } from "../failure.ts";
import type { Account } from "./account.ts";

const TIMEOUT_MS = 30_000;

/** The server names these addresses. They must be HTTPS, and only a server on this machine may name one here. */
export function assertSafe({ name, address }: Account, url: URL): void {
  const isSafe = isLoopback(url)
    ? isLoopback(new URL(address.url)) && /^https?:$/.test(url.protocol)
    : url.protocol === "https:";
  if (isSafe) return;
  const place = `${url.protocol}//${url.host}`;
  throw new McpFailure(
    "refused",
    `${name} signs in through ${place}, which is refused: it must be a remote HTTPS address.`,
  );
}

/** For discovery, registration and tokens. It carries none of the server's headers. */
export function oauthFetch(account: Account): FetchLike {
  return async (url, init) => {
    assertSafe(account, new URL(url));
    const response = await account.fetch(url, { ...init, redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) });
    return bounded(response, { onOversized: () => oversized(account.name) });
  };
}
