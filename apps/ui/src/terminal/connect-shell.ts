import type { GatewayAddress } from "@tiller/client/http";
import {
  MAX_TERMINAL_INPUT_CHARS,
  TERMINAL_PROTOCOL,
  TERMINAL_TAKEN,
  TERMINAL_TOKEN_PREFIX,
  type TerminalMessage,
  type TerminalRequest,
} from "@tiller/protocol";
import type { Display } from "./display.ts";
import { plainText } from "./plain-text.ts";

/** A number is the shell's exit code. */
export type ShellState = "live" | "reconnecting" | "taken" | number;

interface Listener {
  onState(state: ShellState): void;
  onPasteTooLong(): void;
}

const RETRY_MS = 1000;
const RESET = "\x1bc";

/** Shows a terminal of the gateway and types into it, until the returned function is called. */
export function connectShell(
  { xterm, refit }: Display,
  gateway: GatewayAddress,
  id: string,
  listener: Listener,
): () => void {
  const ended = new AbortController();
  const { signal } = ended;
  let socket: WebSocket | undefined;
  let retry: number | undefined;
  /** What is typed before the screen has been drawn waits here. */
  let early: TerminalRequest[] | undefined = [];

  function send(request: TerminalRequest): void {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  }
  const type = (request: TerminalRequest): unknown => (early ? early.push(request) : send(request));
  const sendSize = (): void => send({ type: "resize", cols: xterm.cols, rows: xterm.rows });

  function receive(message: TerminalMessage): void {
    if (message.type === "exit") listener.onState(message.exitCode);
    else if (message.type === "output")
      xterm.write(message.data, () => send({ type: "ack", chars: message.data.length }));
    else {
      const waiting = early ?? [];
      early = waiting;
      listener.onState("live");
      xterm.resize(message.cols, message.rows);
      xterm.write(RESET + message.data, () => {
        if (signal.aborted) return;
        refit();
        early = undefined;
        sendSize();
        waiting.forEach(send);
      });
    }
  }

  function connect(): void {
    const address = `${gateway.url.replace("http", "ws")}/v1/terminals/${id}/socket`;
    socket = new WebSocket(address, [TERMINAL_PROTOCOL, TERMINAL_TOKEN_PREFIX + gateway.token]);
    socket.addEventListener("message", ({ data }) => receive(JSON.parse(data)), { signal });
    socket.addEventListener("close", onClose, { signal });
  }
  function onClose({ code }: CloseEvent): void {
    listener.onState(code === TERMINAL_TAKEN ? "taken" : "reconnecting");
    if (code !== TERMINAL_TAKEN) retry = setTimeout(connect, RETRY_MS);
  }

  function onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    const text = plainText(event.clipboardData?.getData("text/plain") ?? "");
    // The brackets need room too.
    if (text.length > MAX_TERMINAL_INPUT_CHARS - 20) listener.onPasteTooLong();
    else if (text) xterm.paste(text);
  }

  xterm.element?.addEventListener("paste", onPaste, { capture: true, signal });
  const listening = [
    xterm.onData((data) => type({ type: "input", data })),
    xterm.onBinary((data) => type({ type: "bytes", data })),
    xterm.onResize(() => early || sendSize()),
  ];
  connect();
  return () => {
    ended.abort();
    clearTimeout(retry);
    for (const each of listening) each.dispose();
    socket?.close();
  };
}
