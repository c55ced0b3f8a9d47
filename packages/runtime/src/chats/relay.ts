import type { Logger } from "@tiller/diagnostics";
import { ERROR_CODES, type Methods, messageOf, methodParams, TillerError } from "@tiller/protocol";
import type { Store } from "@tiller/store";
import * as z from "zod";
import type { Chats } from "./chats.ts";

const RELAYED = ["turns.cancel", "approvals.resolve", "questions.answer", "elicitations.answer"] as const;
type Relayed = (typeof RELAYED)[number];
type Call = (params: { chatId: string }) => Promise<object>;

/** Start-up does not pay for the watch, and a short command never needs it. What comes earlier waits. */
const LISTEN_AFTER_MS = 500;

interface Host {
  readonly store: Store;
  readonly chats: Chats;
  readonly logger: Logger;
  /** A program that embeds Tiller decides on its own chats' approvals. */
  readonly takesAnswers: boolean;
}

/** Hands Stop and answers to the runtime that holds the chat, which stays the only one to write to it. */
export class Relay {
  readonly #host: Host;
  readonly #own: Methods;
  readonly #closing = new AbortController();
  readonly #timer: NodeJS.Timeout;
  #stopListening: (() => Promise<void>) | undefined;

  constructor(host: Host, own: Methods) {
    this.#host = host;
    this.#own = own;
    this.#timer = setTimeout(() => this.#listen(), LISTEN_AFTER_MS).unref();
  }

  methods(): Methods {
    const relayed = RELAYED.map((method): [Relayed, Call] => [method, (params) => this.#send(method, params)]);
    return { ...this.#own, ...Object.fromEntries(relayed) };
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    this.#closing.abort();
    await this.#stopListening?.();
  }

  async #send(method: Relayed, params: { chatId: string }): Promise<object> {
    const { store, chats } = this.#host;
    const { id: chatId } = chats.get(params.chatId);
    const holder = store.leases.otherHolder(chatId);
    if (holder) {
      const reply = await store.mail.ask(holder, { method, params: { ...params, chatId } }, this.#closing.signal);
      const failure = z.object({ code: z.enum(ERROR_CODES).catch("internal"), message: z.string() });
      const { result, error } = z
        .object({ result: z.looseObject({}), error: failure })
        .partial()
        .parse(reply ?? {});
      if (error) throw new TillerError(error.code, error.message);
      if (result) return result;
    }
    // If the holder has let go meanwhile, the log says whether there is still anything to do.
    return (this.#own[method] as Call)(params);
  }

  #listen(): void {
    const warn = (error: unknown): void =>
      this.#host.logger.warn("Stop and answers from other Tiller processes cannot be taken", { error });
    try {
      this.#stopListening = this.#host.store.mail.listen((request) => this.#answer(request), warn);
    } catch (error) {
      // As when the system has no watches left.
      warn(error);
    }
  }

  async #answer(request: unknown): Promise<object> {
    try {
      const { method, params: given } = z.object({ method: z.enum(RELAYED), params: z.unknown() }).parse(request);
      const params = methodParams[method].parse(given);
      if (!this.#host.chats.isHeld(params.chatId)) return {};
      if (method !== "turns.cancel" && !this.#host.takesAnswers)
        throw new TillerError("conflict", "The program that is working in this chat answers for it. You can stop it.");
      return { result: await (this.#own[method] as Call)(params) };
    } catch (error) {
      return { error: { code: error instanceof TillerError ? error.code : "internal", message: messageOf(error) } };
    }
  }
}
