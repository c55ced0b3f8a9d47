import { writeSync } from "node:fs";
import { type Key, KeyReader } from "./keys.ts";

const MARK_PASTES = "\x1b[?2004h";
const RESTORE = "\x1b[?2004l\x1b[?25h";

/** Holds the terminal in raw mode, and gives it back however the process ends. */
export class Keyboard {
  readonly #reader = new KeyReader(process.platform === "win32");
  readonly #onKey: (key: Key) => void;
  #patience: NodeJS.Timeout | undefined;

  constructor(onKey: (key: Key) => void) {
    this.#onKey = onKey;
    process.on("exit", this.#restore);
    // A prompt for the passphrase leaves it paused.
    process.stdin.setEncoding("utf8").on("data", this.#read).resume();
    this.#seize();
  }

  /** Returns once the shell has brought the job back. */
  suspend(): void {
    if (process.platform === "win32") return;
    this.#restore();
    // The whole job, as the terminal itself would: a launcher may be waiting for us.
    process.kill(0, "SIGTSTP");
    this.#seize();
  }

  close(): void {
    clearTimeout(this.#patience);
    process.off("exit", this.#restore);
    process.stdin.off("data", this.#read).pause();
    this.#restore();
  }

  #seize(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(MARK_PASTES);
  }

  readonly #read = (chunk: string): void => {
    clearTimeout(this.#patience);
    const keys = this.#reader.push(chunk);
    const { patienceMs } = this.#reader;
    if (patienceMs) this.#patience = setTimeout(() => this.#reader.giveUp().forEach(this.#onKey), patienceMs);
    keys.forEach(this.#onKey);
  };

  readonly #restore = (): void => {
    try {
      writeSync(1, RESTORE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal is gone.
    }
  };
}
