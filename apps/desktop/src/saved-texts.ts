import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { messageOf } from "@tiller/protocol";

const SAVE_DELAY_MS = 500;

function readTexts(path: string): [string, string][] {
  try {
    const entries = Object.entries<unknown>(JSON.parse(readFileSync(path, "utf8")));
    return entries.filter((entry): entry is [string, string] => typeof entry[1] === "string");
  } catch {
    return [];
  }
}

/** Texts by key, kept across restarts of the app: unsent messages, or choices about the window. */
export class SavedTexts {
  readonly #path: string;
  readonly #texts: Map<string, string>;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string) {
    this.#path = path;
    this.#texts = new Map(readTexts(path));
  }

  all(): Record<string, string> {
    return Object.fromEntries(this.#texts);
  }

  get(key: string): string | undefined {
    return this.#texts.get(key);
  }

  set(key: string, text: string): void {
    if (text === (this.get(key) ?? "")) return;
    if (text) this.#texts.set(key, text);
    else this.#texts.delete(key);
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  flush(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    try {
      writeFileSync(`${this.#path}.new`, JSON.stringify(this.all()), { mode: 0o600 });
      renameSync(`${this.#path}.new`, this.#path);
    } catch (error) {
      console.error(`${this.#path} could not be saved: ${messageOf(error)}`);
    }
  }
}
