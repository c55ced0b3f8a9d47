import { setImmediate } from "node:timers/promises";
import { type Method, TillerError } from "@tiller/protocol";
import type { Chats } from "./chats.ts";

/** These name a chat and do without its state, so a chat of any length answers them at once. */
const NEEDS_NO_STATE: ReadonlySet<Method> = new Set([
  "acceptance.tests",
  "chats.export",
  "chats.get",
  "chats.getWorkspace",
  "chats.scratch",
  "events.page",
  "events.read",
  "files.locate",
  "files.view",
  "jobs.list",
  "jobs.output",
  "mcp.attach",
  "verification.skip",
] as const);

/** Folds a long log a page at a time before a call needs it, so that other chats go on meanwhile. */
export class ReadAhead {
  readonly #chats: Chats;
  /** By chat: when the last of the calls that wait for it may go on. */
  readonly #lines = new Map<string, Promise<void>>();
  #isClosed = false;

  constructor(chats: Chats) {
    this.#chats = chats;
  }

  /** Undefined if the call has nothing to wait for. Those that wait go on in the order in which they came. */
  before(method: Method, params: object): Promise<void> | undefined {
    const chatId = "chatId" in params && !NEEDS_NO_STATE.has(method) ? params.chatId : undefined;
    if (typeof chatId !== "string") return undefined;
    const earlier = this.#lines.get(chatId);
    if (!earlier && !this.#chats.readPage(chatId)) return undefined;
    const ready = this.#read(chatId, earlier).finally(() => {
      if (this.#lines.get(chatId) === ready) this.#lines.delete(chatId);
    });
    this.#lines.set(chatId, ready);
    return ready;
  }

  close(): void {
    this.#isClosed = true;
  }

  async #read(chatId: string, earlier: Promise<void> | undefined): Promise<void> {
    await earlier;
    do {
      await setImmediate();
      if (this.#isClosed) throw new TillerError("unavailable", "Tiller is shutting down.");
    } while (this.#chats.readPage(chatId));
  }
}
