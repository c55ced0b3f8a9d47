import type { StreamMask } from "@tiller/diagnostics";
import type { LiveEventBody } from "@tiller/protocol";

type LiveType = LiveEventBody["type"];

interface Stream {
  readonly type: LiveType;
  readonly id: string;
  readonly mask: StreamMask;
  /** What has been published; of a tool's output, only the end. */
  sent: string;
  unsent: string;
  /** Of everything before `unsent`, kept or not. */
  length: number;
}

/** Under a frame for an answer. Output is read less closely, and can be a flood. */
const BATCH_MS: Record<LiveType, number> = { "message.delta": 8, "reasoning.delta": 8, "tool.output": 50 };

function piece({ type, id }: Stream, offset: number, text: string): LiveEventBody {
  return type === "tool.output" ? { type, callId: id, offset, text } : { type, messageId: id, offset, text };
}

/** Batches the text that is streaming in one chat, and keeps it for clients that connect late. */
export class LiveText {
  #streams: Stream[] = [];
  #timer: NodeJS.Timeout | undefined;
  #flushedAt = Number.NEGATIVE_INFINITY;
  readonly #publish: (event: LiveEventBody) => void;
  readonly #maxOutputChars: number;
  readonly #newMask: () => StreamMask;

  constructor(publish: (event: LiveEventBody) => void, maxOutputChars: number, newMask: () => StreamMask) {
    this.#newMask = newMask;
    this.#publish = publish;
    this.#maxOutputChars = maxOutputChars;
  }

  add(type: LiveType, id: string, text: string): void {
    let stream = this.#find(type, id);
    if (!stream) {
      stream = { type, id, mask: this.#newMask(), sent: "", unsent: "", length: 0 };
      this.#streams.push(stream);
    }
    const unsent = stream.unsent + text;
    stream.unsent = this.#bounded(type, unsent);
    stream.length += unsent.length - stream.unsent.length;
    // Counted from the last batch, so that only text that comes faster than that has to wait.
    this.#timer ??= setTimeout(() => this.flush(), Math.max(0, this.#flushedAt + BATCH_MS[type] - performance.now()));
  }

  /** `ending` says which streams are complete, so that nothing of them is held back any longer. */
  flush(ending: (id: string) => boolean = () => false): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#flushedAt = performance.now();
    for (const stream of this.#streams) {
      const text = stream.mask.push(stream.unsent) + (ending(stream.id) ? stream.mask.end() : "");
      stream.unsent = "";
      if (!text) continue;
      stream.length += text.length;
      stream.sent = this.#bounded(stream.type, stream.sent + text);
      this.#publish(piece(stream, stream.length - text.length, text));
    }
  }

  text(type: LiveType, id: string): string {
    this.flush((streamId) => streamId === id);
    return this.#find(type, id)?.sent ?? "";
  }

  /** Each stream as one piece, which the next one published continues. */
  snapshot(): LiveEventBody[] {
    this.flush();
    return this.#streams.map((stream) => piece(stream, stream.length - stream.sent.length, stream.sent));
  }

  /** Forgets one call's output or, with no id, everything. */
  end(callId?: string): void {
    this.#streams = callId === undefined ? [] : this.#streams.filter(({ id }) => id !== callId);
  }

  #find(type: LiveType, id: string): Stream | undefined {
    return this.#streams.find((stream) => stream.type === type && stream.id === id);
  }

  #bounded(type: LiveType, text: string): string {
    return type === "tool.output" ? text.slice(-this.#maxOutputChars) : text;
  }
}
