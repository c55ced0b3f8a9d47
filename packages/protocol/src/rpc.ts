import { MAX_RPC_LINE_BYTES } from "./constants.ts";
import { type ErrorCode, TillerError } from "./errors.ts";
import type { ChatEvent } from "./events.ts";
import type { ChatSummary } from "./results/chats.ts";

export type RpcResponse = { jsonrpc: "2.0"; id: number | string | null } & (
  | { result: unknown }
  | { error: { code: number; message: string; data: { code: ErrorCode } } }
);

/** What the runtime sends unasked. */
export type Notification =
  | { method: "event"; params: ChatEvent }
  | { method: "chat"; params: ChatSummary }
  | { method: "deleted"; params: { chatId: string } };

const LF = 0x0a;

/**
 * Returns a function that takes chunks of bytes and calls `onLine` for each whole line.
 * It splits on LF only: `readline` also splits on U+2028, which JSON may hold unescaped.
 * A line past the limit is skipped without being held, and reported once.
 */
export function splitLines(
  onLine: (line: string) => void,
  onOverflow: (error: TillerError) => void,
  maxBytes: number = MAX_RPC_LINE_BYTES,
): (chunk: Uint8Array) => void {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let line = "";
  let bytes = 0;

  function take(piece: Uint8Array, endsLine: boolean): void {
    const wasOver = bytes > maxBytes;
    bytes += piece.length;
    const isOver = bytes > maxBytes;
    if (!isOver) line += decoder.decode(piece, { stream: !endsLine });
    else if (!wasOver) {
      line = "";
      decoder.decode();
      onOverflow(new TillerError("too_large", `An RPC line is longer than ${maxBytes} bytes.`));
    }
    if (!endsLine) return;
    const whole = line;
    line = "";
    bytes = 0;
    if (!isOver) onLine(whole);
  }

  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(LF); end !== -1; end = chunk.indexOf(LF, start)) {
      take(chunk.subarray(start, end), true);
      start = end + 1;
    }
    if (start < chunk.length) take(chunk.subarray(start), false);
  };
}
