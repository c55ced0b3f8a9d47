import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { TERMINAL_TOKEN_PREFIX, TillerError } from "@tiller/protocol";

/** Refuses other sites' pages, including one whose name has been pointed at this machine. */
export function checkHostAndOrigin({ headers: { host, origin }, socket }: IncomingMessage): void {
  // Clients leave the default port out.
  const port = socket.localPort === 80 ? "" : `:${socket.localPort}`;
  const hosts = [`127.0.0.1${port}`, `localhost${port}`];
  if (!hosts.includes(host?.toLowerCase() ?? "")) {
    throw new TillerError("forbidden", `The Host header must be ${hosts.join(" or ")}.`);
  }
  if (origin !== undefined && !hosts.some((allowed) => origin === `http://${allowed}`)) {
    throw new TillerError("forbidden", "Requests from pages of another origin are not allowed.");
  }
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

function isSame(given: string, token: string): boolean {
  return timingSafeEqual(digest(given), digest(token));
}

/** Any page may open a WebSocket to any host, so here the Origin cannot be left out. */
export function checkSocket(request: IncomingMessage, token: string): void {
  checkHostAndOrigin(request);
  if (!request.headers.origin) throw new TillerError("forbidden", "Send Tiller's own address as the Origin header.");
  const offered = request.headers["sec-websocket-protocol"]?.split(",") ?? [];
  if (offered.some((name) => isSame(name.trim(), TERMINAL_TOKEN_PREFIX + token))) return;
  throw new TillerError("unauthorized", `Offer the token as the subprotocol "${TERMINAL_TOKEN_PREFIX}TOKEN".`);
}

export function checkToken({ headers }: IncomingMessage, token: string): void {
  if (isSame(/^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? "", token)) return;
  throw new TillerError(
    "unauthorized",
    'The token is missing or wrong. Send "Authorization: Bearer TOKEN" with the token that Tiller gave at this start.',
  );
}
