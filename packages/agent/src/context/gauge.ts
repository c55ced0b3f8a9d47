import type { EventOf, LogEvent } from "@tiller/protocol";
import type { Message } from "../model.ts";

/** Providers take from a few hundred to about 1,600 for an image. */
export const IMAGE_TOKENS = 1500;
/** The role, the ids and the markers around a message or a call. */
const FRAME_TOKENS = 8;

export function textOf(message: Message): string {
  if (message.role !== "assistant") return message.text;
  const calls = message.toolCalls.map((call) => `${call.tool} ${call.arguments}`);
  return [message.reasoning ?? "", message.text, ...calls].join("\n");
}

export function tokensBesideText(message: Message): number {
  if (message.role === "assistant") return FRAME_TOKENS * (1 + message.toolCalls.length);
  return FRAME_TOKENS + IMAGE_TOKENS * (message.images?.length ?? 0);
}

export interface Reading extends Pick<Gauge, "counted" | "scale"> {
  readonly modelChangedAt: number;
}

/** What the log says about how full the window is. It needs no tokenizer. */
export class Gauge {
  /** The provider's count of the last request, how many messages that had, and its count of the reply. */
  counted: { readonly tokens: number; readonly messages: number; readonly replyTokens: number } | undefined;
  /** Of the messages that `counted` leaves out: the bytes of their text, their other tokens, and the reply's bytes. */
  uncounted = { bytes: 0, tokens: 0, replyBytes: 0 };
  /** The last request's size, counted or estimated, and the bytes of its reply and of the results so far. */
  step = { tokens: 0, bytes: 0 };
  /** As of the last reply. */
  window: number | undefined;
  scale = 1;
  ceiling: number | undefined;
  /** Until compaction has answered it. */
  refusal: EventOf<"context.overflowed"> | undefined;
  /** Since the last reply. */
  refusals = 0;
  /** The turn's last summary came to nothing. */
  summaryFailed = false;
  #modelChangedAt = 0;

  /** Comes before the event changes the messages. */
  apply(event: LogEvent, messages: readonly Message[]): void {
    switch (event.type) {
      case "model.changed":
        this.#modelChangedAt = event.seq;
        this.scale = 1;
        this.window = undefined;
        this.recount(messages);
        this.#forgetTroubles();
        break;
      case "turn.started":
      case "turn.finished":
        this.#forgetTroubles();
        break;
      case "turn.resumed":
        this.summaryFailed = false;
        break;
      case "step.started":
        this.step = { tokens: event.contextTokens ?? 0, bytes: 0 };
        break;
      case "message.completed":
        if (event.role === "assistant") this.#noteReply(event, messages.length);
        break;
      case "tool.finished":
        this.step.bytes += Buffer.byteLength(event.output);
        break;
      case "context.overflowed":
        this.refusal = event;
        this.refusals++;
        break;
      case "context.abandoned":
        this.summaryFailed = true;
        break;
      case "context.compacted":
        this.scale = event.edit?.scale ?? this.scale;
        this.ceiling = event.edit?.ceiling ?? this.ceiling;
        this.refusal = undefined;
        this.summaryFailed &&= event.summary === undefined;
        break;
    }
  }

  add(message: Message): void {
    const bytes = Buffer.byteLength(textOf(message));
    if (message.role === "assistant" && this.uncounted.tokens === 0) this.uncounted.replyBytes = bytes;
    this.uncounted.bytes += bytes;
    this.uncounted.tokens += tokensBesideText(message);
    if (message.role === "assistant") this.step.bytes += bytes;
  }

  get reading(): Reading {
    return { counted: this.counted, scale: this.scale, modelChangedAt: this.#modelChangedAt };
  }

  /** For messages that have changed. An earlier `reading` of the same messages holds if the model is still the same. */
  recount(messages: readonly Message[], reading?: Reading): void {
    const earlier = reading?.modelChangedAt === this.#modelChangedAt ? reading : undefined;
    const { bytes } = this.step;
    this.counted = earlier?.counted;
    this.scale = earlier?.scale ?? this.scale;
    this.uncounted = { bytes: 0, tokens: 0, replyBytes: 0 };
    for (const message of messages.slice(this.counted?.messages)) this.add(message);
    this.step.bytes = bytes;
  }

  #noteReply(reply: Extract<EventOf<"message.completed">, { role: "assistant" }>, messages: number): void {
    this.window = reply.contextWindow ?? this.window;
    this.refusals = 0;
    // A server that does not count may still send a zero.
    const tokens = reply.usage?.inputTokens;
    if (!tokens) return;
    this.counted = { tokens, messages, replyTokens: reply.usage?.outputTokens ?? 0 };
    this.uncounted = { bytes: 0, tokens: 0, replyBytes: 0 };
    this.step.tokens = tokens;
  }

  #forgetTroubles(): void {
    this.ceiling = undefined;
    this.refusal = undefined;
    this.refusals = 0;
    this.summaryFailed = false;
  }
}
