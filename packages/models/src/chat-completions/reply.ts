import type { ModelReply, ModelStream } from "@tiller/agent";
import { isRecord, type Opaque, parseObject, type ToolCall, type Usage } from "@tiller/protocol";
import { count, type Fields, fields, text } from "../exchange/fields.ts";
import { addDetail, type Carried } from "./carried.ts";

interface OpenCall extends ToolCall {
  index: unknown;
  extraContent: unknown;
}

/** The caller sees text as it grows and can stop it, but a call that never ends is seen only here. */
export const MAX_CALLS = 1000;
export const MAX_ARGUMENT_CHARS = 16 * 1024 * 1024;

/** Finish reasons that say that the server gave up. */
const BROKEN_OFF = ["error", "abort", "network_error", "insufficient_system_resource"];

/** Gemini's reasons, as its own compatible endpoint and OpenRouter pass them on. */
const MALFORMED = /MALFORMED_FUNCTION_CALL|UNEXPECTED_TOOL_CALL/i;

const firstChoice = ({ choices }: Fields): Fields => fields(Array.isArray(choices) ? choices[0] : undefined);

function toUsage(usage: Fields): Usage {
  const details = fields(usage.prompt_tokens_details);
  return {
    inputTokens: count(usage.prompt_tokens),
    outputTokens: count(usage.completion_tokens),
    cachedTokens: count(details.cached_tokens ?? usage.prompt_cache_hit_tokens),
    cacheWriteTokens: count(details.cache_write_tokens) || undefined,
  };
}

function toCallPiece(delta: Fields): OpenCall {
  const { name, arguments: json } = fields(delta.function);
  return {
    index: delta.index ?? undefined,
    extraContent: delta.extra_content ?? undefined,
    callId: text(delta.id),
    tool: text(name),
    arguments: typeof json === "object" && json !== null ? JSON.stringify(json) : text(json),
  };
}

/** The call that a piece continues, if it does not start one. */
function continuedCall(calls: OpenCall[], piece: OpenCall): OpenCall | undefined {
  const candidates = piece.index === undefined ? calls : calls.filter((call) => call.index === piece.index);
  const sameId = piece.callId ? candidates.findLast((call) => call.callId === piece.callId) : undefined;
  if (sameId) return sameId;
  const last = candidates.at(-1);
  if (!last?.tool || !piece.tool) return last;
  // Some servers repeat index 0 for every call, and others repeat the name in every piece of one.
  const isAnother = piece.tool !== last.tool || Boolean(piece.callId && last.callId);
  return isAnother || (piece.arguments.startsWith("{") && parseObject(last.arguments)) ? undefined : last;
}

function toFinishReason(reason: string, hasCalls: boolean): ModelReply["finishReason"] {
  if (reason === "length" || reason === "max_tokens" || reason === "model_length") return "length";
  if (reason === "content_filter") return reason;
  if (hasCalls) return "tool_calls";
  return reason === "tool_calls" || MALFORMED.test(reason) ? "malformed" : "stop";
}

/** Puts a reply together from the chunks of its stream. */
export class ReplyBuilder {
  readonly #stream: ModelStream;
  readonly #origin: string;
  readonly #details: Fields[] = [];
  readonly #calls: OpenCall[] = [];
  #text = "";
  #reasoning = "";
  #wantsReasoningBack = false;
  #extraContent: unknown;
  #cost: number | undefined;
  #argumentChars = 0;
  #finishReason = "";
  #usage: Usage | undefined;

  constructor(stream: ModelStream, origin: string) {
    this.#origin = origin;
    this.#stream = stream;
  }

  get isOversize(): boolean {
    return this.#calls.length > MAX_CALLS || this.#argumentChars > MAX_ARGUMENT_CHARS;
  }

  add(chunk: Fields): void {
    if (isRecord(chunk.usage)) {
      this.#usage = toUsage(chunk.usage);
      if (typeof chunk.usage.cost === "number") this.#cost = chunk.usage.cost;
    }
    const choice = firstChoice(chunk);
    const delta = fields(choice.delta);
    if (typeof delta.reasoning_content === "string") this.#wantsReasoningBack = true;
    this.#addReasoning(text(delta.reasoning_content) || text(delta.reasoning));
    if (Array.isArray(delta.content)) for (const part of delta.content) this.#addPart(fields(part));
    else this.#addText(text(delta.content) || text(delta.refusal));
    if (Array.isArray(delta.tool_calls)) for (const call of delta.tool_calls) this.#addCall(toCallPiece(fields(call)));
    if (Array.isArray(delta.reasoning_details)) {
      for (const detail of delta.reasoning_details.map(fields)) {
        this.#argumentChars += 1 + text(detail.text ?? detail.summary ?? detail.data).length;
        addDetail(this.#details, detail);
      }
    }
    this.#extraContent = delta.extra_content ?? this.#extraContent;
    const native = text(choice.native_finish_reason);
    this.#finishReason = (MALFORMED.test(native) ? native : text(choice.finish_reason)) || this.#finishReason;
  }

  /** Takes a reply that was not streamed, and says whether the body was one. */
  addWhole(body: Fields): boolean {
    const { message, finish_reason, native_finish_reason } = firstChoice(body);
    if (!isRecord(message)) return false;
    const calls = Array.isArray(message.tool_calls) ? message.tool_calls : [];
    const delta = {
      ...message,
      tool_calls: calls.slice(0, MAX_CALLS + 1).map((call, index) => ({ ...fields(call), index })),
    };
    // JSON that parses is whole, so here a missing reason hides nothing.
    this.add({ usage: body.usage, choices: [{ delta, finish_reason: finish_reason || "stop", native_finish_reason }] });
    return true;
  }

  #addText(piece: string): void {
    if (!piece) return;
    this.#text += piece;
    this.#stream.onText(piece);
  }

  #addReasoning(piece: string): void {
    if (!piece) return;
    this.#reasoning += piece;
    this.#stream.onReasoning(piece);
  }

  /** Mistral's content is a list of parts when its model reasons. */
  #addPart({ text: words, thinking }: Fields): void {
    if (Array.isArray(thinking)) for (const part of thinking) this.#addReasoning(text(fields(part).text));
    this.#addText(text(words));
  }

  #opaque(): Opaque | undefined {
    const hasCallParts = this.#details.length > 0 || this.#calls.some((call) => call.extraContent);
    const data: Carried = {
      reasoning_content: (this.#wantsReasoningBack && this.#reasoning) || undefined,
      reasoning_details: this.#details.length > 0 ? this.#details : undefined,
      extra_content: this.#extraContent,
      calls: hasCallParts
        ? this.#calls.map((call) => ({ id: call.callId, extra_content: call.extraContent }))
        : undefined,
    };
    return Object.values(data).some(Boolean) ? { origin: this.#origin, data } : undefined;
  }

  #addCall(piece: OpenCall): void {
    this.#argumentChars += piece.arguments.length;
    const call = continuedCall(this.#calls, piece);
    if (call) {
      call.callId ||= piece.callId;
      call.tool ||= piece.tool;
      call.extraContent ??= piece.extraContent;
      call.arguments += piece.arguments;
    } else if (piece.callId || piece.tool || piece.arguments) this.#calls.push(piece);
  }

  /** Undefined until the server has said that the reply is whole. */
  finished(): ModelReply | undefined {
    if (!this.#finishReason || BROKEN_OFF.includes(this.#finishReason)) return undefined;
    const finishReason = toFinishReason(this.#finishReason, this.#calls.length > 0);
    const toolCalls = this.#calls.map(({ callId, tool, arguments: json }) => ({
      callId,
      tool,
      // In a reply that was cut off, no arguments means that they never came.
      arguments: finishReason === "tool_calls" && !json.trim() ? "{}" : json,
    }));
    return {
      kind: "reply",
      text: this.#text,
      reasoning: this.#reasoning,
      toolCalls,
      finishReason,
      usage: this.#usage,
      cost: this.#cost,
      opaque: this.#opaque(),
    };
  }
}
