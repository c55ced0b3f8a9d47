import { describeThrown } from "../extensions/host/answer.ts";
import { TillerError } from "./tiller-error.ts";

export type Message = { id: number } & (
  | { type: "call"; method: string; params: unknown }
  | { type: "abort" }
  | { type: "item"; item: unknown }
  | { type: "done"; result: unknown }
  | { type: "failed"; code: string; message: string }
);

export interface Io {
  readonly signal: AbortSignal;
  emit(item: unknown): void;
}

type ParamsOf<Call> = Call extends (params: infer Params) => unknown ? Params : never;
type ResultOf<Call> = Call extends (params: never) => infer Result ? Result : never;

export type Handlers<Calls> = {
  [Name in keyof Calls]: (params: ParamsOf<Calls[Name]>, io: Io) => Promise<ResultOf<Calls[Name]>>;
};

interface Waiting {
  resolve(result: never): void;
  reject(error: unknown): void;
  emit: Io["emit"] | undefined;
}

/** One end of the calls between a program and its runtime. It must run on Node 20. */
export class Channel<Theirs, Ours> {
  readonly #post: (message: Message) => void;
  readonly #handlers: Handlers<Ours>;
  readonly #waiting = new Map<number, Waiting>();
  readonly #serving = new Map<number, AbortController>();
  #lastId = 0;
  #end: TillerError | undefined;

  constructor(post: (message: Message) => void, handlers: Handlers<Ours>) {
    this.#post = post;
    this.#handlers = handlers;
  }

  /** The signal is passed on to the handler, which still decides how the call ends. */
  async call<Name extends keyof Theirs & string>(
    method: Name,
    params: ParamsOf<Theirs[Name]>,
    { signal, emit }: Partial<Io> = {},
  ): Promise<ResultOf<Theirs[Name]>> {
    if (this.#end) throw this.#end;
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const abort = (): void => this.#post({ type: "abort", id });
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject, emit });
        this.#post({ type: "call", id, method, params });
      });
    } finally {
      this.#waiting.delete(id);
      signal?.removeEventListener("abort", abort);
    }
  }

  receive(message: Message): void {
    const waiting = this.#waiting.get(message.id);
    if (message.type === "call") void this.#serve(message);
    else if (message.type === "abort") this.#serving.get(message.id)?.abort();
    else if (message.type === "item") waiting?.emit?.(message.item);
    else if (message.type === "done") waiting?.resolve(message.result as never);
    else if (message.type === "failed") waiting?.reject(new TillerError(message.code, message.message));
  }

  /** The other end has gone. */
  end(error: TillerError): void {
    this.#end ??= error;
    for (const { reject } of this.#waiting.values()) reject(this.#end);
    for (const controller of this.#serving.values()) controller.abort();
  }

  async #serve({ id, method, params }: Extract<Message, { type: "call" }>): Promise<void> {
    const controller = new AbortController();
    this.#serving.set(id, controller);
    const io: Io = { signal: controller.signal, emit: (item) => this.#post({ type: "item", id, item }) };
    try {
      this.#post({ type: "done", id, result: await this.#handlers[method as keyof Ours](params as never, io) });
    } catch (error) {
      const { code = "internal", message } = describeThrown(error);
      this.#post({ type: "failed", id, code, message });
    } finally {
      this.#serving.delete(id);
    }
  }
}
