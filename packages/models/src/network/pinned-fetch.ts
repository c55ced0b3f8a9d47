import { exchange } from "./http-fetch.ts";
import { remoteRoute } from "./remote-route.ts";
import { toResponse } from "./response.ts";
import type { Outgoing } from "./route.ts";

export { retryAfterMs } from "../failures/error-words.ts";

/**
 * One request on a connection of its own, with the system's proxy and certificates. No redirect is followed.
 * With `pinned` it connects only to those addresses, unless a proxy makes the connection.
 */
export async function pinnedFetch(
  outgoing: Outgoing,
  env: NodeJS.ProcessEnv,
  pinned: readonly string[] | undefined,
  silenceMs: number,
): Promise<Response> {
  const route = await remoteRoute(outgoing.url, env, pinned);
  const headers = { ...outgoing.headers, connection: "close" };
  return toResponse(await exchange(route, { ...outgoing, headers }, silenceMs));
}
