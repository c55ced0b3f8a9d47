import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

interface Arrival {
  readonly query: URLSearchParams;
  /** Shows a line of text in the browser. */
  reply(text: string): void;
}

export interface Redirect {
  readonly uri: string;
  readonly state: string;
  /** The first visit that has the right state. */
  readonly arrival: Promise<Arrival>;
  close(): void;
}

const HEADERS = {
  "content-type": "text/plain; charset=utf-8",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
  connection: "close",
};

/** Where the browser comes back to. */
export async function listenForRedirect(port = 0): Promise<Redirect> {
  const state = randomBytes(32).toString("base64url");
  const { promise: arrival, resolve } = Promise.withResolvers<Arrival>();
  let hasArrived = false;
  const server = createServer((request, response) => {
    const url = URL.parse(request.url ?? "", "http://127.0.0.1");
    if (hasArrived || url?.pathname !== "/callback" || url.searchParams.get("state") !== state) {
      response.writeHead(400, HEADERS).end("This is not the sign-in that Tiller is waiting for.");
      return;
    }
    hasArrived = true;
    resolve({ query: url.searchParams, reply: (text) => void response.writeHead(200, HEADERS).end(text) });
  });
  // Neither the listener nor a browser's spare connection keeps Tiller from closing.
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(port, "127.0.0.1").unref(), "listening");
  const uri = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`;
  return { uri, state, arrival, close: () => void server.close() };
}
