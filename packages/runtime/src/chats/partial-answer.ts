import type { Store } from "@tiller/store";

const FIRST_SAVE_MS = 50;
const SAVE_EVERY_MS = 500;
/** While a window of another process shows what is saved. */
const WATCHED_EVERY_MS = 100;

/** Saves the answer that is streaming now and then, so that it can still be shown after a crash. */
export class PartialAnswer {
  readonly #log: Store["log"];
  readonly #watchers: Store["watchers"];
  readonly #chatId: string;
  #savedChars = 0;
  #unsaved = "";
  #timer: NodeJS.Timeout | undefined;

  constructor({ log, watchers }: Store, chatId: string) {
    this.#watchers = watchers;
    this.#log = log;
    this.#chatId = chatId;
  }

  get isOnDisk(): boolean {
    return this.#savedChars > 0;
  }

  add(text: string): void {
    this.#unsaved += text;
    const pace = this.#watchers.areThere ? WATCHED_EVERY_MS : SAVE_EVERY_MS;
    this.#timer ??= setTimeout(() => this.#save(), this.isOnDisk ? pace : FIRST_SAVE_MS);
  }

  /** With what an earlier runtime saved. */
  read(): string {
    return this.#log.readPartial(this.#chatId) + this.#unsaved;
  }

  forget(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#savedChars = 0;
    this.#unsaved = "";
  }

  #save(): void {
    this.#timer = undefined;
    try {
      this.#log.appendPartial(this.#chatId, this.#savedChars, this.#unsaved);
      this.#savedChars += this.#unsaved.length;
      this.#unsaved = "";
    } catch {
      // Tried again with the next piece. If the disk stays full, the next commit says so.
    }
  }
}
