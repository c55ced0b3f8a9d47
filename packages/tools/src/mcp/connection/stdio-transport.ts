import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { type JSONRPCMessage, JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js";
import { splitLines } from "@tiller/protocol";
import type { ServerProcess } from "@tiller/shell";
import { brief, MAX_MESSAGE_BYTES } from "./failure.ts";

const MAX_STDERR_LINE_BYTES = 64 * 1024;
const LAST_LINES = 3;
const NEWLINE = Uint8Array.of(10);

interface Listeners {
  log(line: string): void;
  onOversized(): void;
  /** Such as "exited with code 1", followed by its last words. */
  onExit(how: string): void;
}

function parse(line: string): JSONRPCMessage | undefined {
  // Noise without a line break, or a byte order mark, may come before a message.
  const start = line.search(/\{\s*"/);
  if (start < 0 || !line.includes('"jsonrpc"')) return undefined;
  try {
    return JSONRPCMessageSchema.parse(JSON.parse(line.slice(start)));
  } catch {
    return undefined;
  }
}

/** The SDK's own ends only the first process of a tree, and drops what is not a message without showing it. */
export class StdioTransport implements Transport {
  onmessage?: NonNullable<Transport["onmessage"]>;
  onclose?: () => void;
  readonly #process: ServerProcess;
  readonly #listeners: Listeners;

  constructor(process: ServerProcess, listeners: Listeners) {
    this.#process = process;
    this.#listeners = listeners;
  }

  async start(): Promise<void> {
    const { log, onOversized, onExit } = this.#listeners;
    const last: string[] = [];
    const note = (line: string): void => {
      if (!line.trim()) return;
      log(line.trimEnd());
      if (last.push(line) > LAST_LINES) last.shift();
    };
    const receive = (line: string): void => {
      const message = parse(line);
      if (message) this.onmessage?.(message);
      else note(line);
    };
    const stdout = splitLines(receive, onOversized, MAX_MESSAGE_BYTES);
    const stderr = splitLines(note, () => log("(A very long line was left out.)"), MAX_STDERR_LINE_BYTES);
    this.#process.stdout.on("data", stdout);
    this.#process.stderr.on("data", stderr);
    void this.#process.ended.then((how) => {
      stdout(NEWLINE);
      stderr(NEWLINE);
      onExit(last.length ? `${how}. Its last output: ${brief(last.join(" "))}` : `${how}.`);
      this.onclose?.();
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.#process.stdin.writable) this.#process.stdin.write(`${JSON.stringify(message)}\n`);
  }

  close(): Promise<void> {
    return this.#process.stop();
  }
}
