import { writeSync } from "node:fs";
import type { IPty } from "@lydell/node-pty";
import { codeOf, MAX_TERMINAL_INPUT_CHARS } from "@tiller/protocol";

/** What node-pty has on Unix beyond its declared type. */
interface UnixPty extends IPty {
  readonly fd: number;
  readonly _socket: { readonly destroyed: boolean };
}

const RETRY_MS = 5;
const MAX_WAITING_BYTES = 4 * MAX_TERMINAL_INPUT_CHARS;
const INTERRUPT = "\x03";

/** On Unix, node-pty's own `write` holds the whole process for as long as a program does not read a long paste. */
export class Keyboard {
  readonly #pty: UnixPty;
  #waiting = Buffer.alloc(0);
  #retry: NodeJS.Timeout | undefined;

  constructor(pty: IPty) {
    this.#pty = pty as UnixPty;
  }

  type(data: string, encoding: "utf8" | "latin1" = "utf8"): void {
    if (process.platform === "win32") {
      this.#pty.write(data);
      return;
    }
    // Ctrl+C does not wait behind a paste.
    if (data === INTERRUPT) this.#waiting = Buffer.alloc(0);
    if (this.#waiting.length > MAX_WAITING_BYTES) return;
    this.#waiting = Buffer.concat([this.#waiting, Buffer.from(data, encoding)]);
    this.#flush();
  }

  #flush(): void {
    clearTimeout(this.#retry);
    // By then the descriptor's number may belong to another file.
    if (this.#pty._socket.destroyed) return;
    try {
      this.#waiting = this.#waiting.subarray(writeSync(this.#pty.fd, this.#waiting));
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") this.#waiting = Buffer.alloc(0);
    }
    if (this.#waiting.length) this.#retry = setTimeout(() => this.#flush(), RETRY_MS);
  }
}
