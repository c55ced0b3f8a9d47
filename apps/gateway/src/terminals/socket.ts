import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import {
  MAX_TERMINAL_INPUT_CHARS,
  parseObject,
  TERMINAL_PROTOCOL,
  TERMINAL_TAKEN,
  TerminalRequest,
} from "@tiller/protocol";
import { type WebSocket, WebSocketServer } from "ws";
import type { Terminal, Viewer } from "./terminal.ts";

const INVALID_DATA = 1007;
/** Only a client that acknowledges what it has not read gets this far behind. */
const MAX_UNSENT_BYTES = 64 * 1024 * 1024;

function connect(terminal: Terminal, socket: WebSocket): void {
  const viewer: Viewer = {
    send: (message) =>
      socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : socket.send(JSON.stringify(message)),
    dismiss(why) {
      if (why === "taken") socket.close(TERMINAL_TAKEN, "Another window shows this terminal.");
      socket.terminate();
    },
  };
  socket.on("error", () => terminal.detach(viewer));
  socket.on("close", () => terminal.detach(viewer));
  socket.on("message", (data) => {
    const request = TerminalRequest.safeParse(parseObject(String(data))).data;
    if (request) return terminal.handle(viewer, request);
    socket.close(INVALID_DATA, "Expected input, bytes, resize or ack as JSON, within the limits.");
    socket.terminate();
  });
  terminal.attach(viewer);
}

/** Completes the handshake of a request that has passed the guards. */
export function serveSocket(terminal: Terminal, request: IncomingMessage, stream: Duplex, head: Buffer): void {
  new WebSocketServer({
    noServer: true,
    clientTracking: false,
    // JSON may spend six bytes on a character.
    maxPayload: 6 * MAX_TERMINAL_INPUT_CHARS + 100,
    // Never the one that holds the token.
    handleProtocols: () => TERMINAL_PROTOCOL,
  }).handleUpgrade(request, stream, head, (socket) => connect(terminal, socket));
}
