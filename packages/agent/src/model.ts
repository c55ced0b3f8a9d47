import type { FinishReason, Image, Opaque, ToolCall, Usage } from "@tiller/protocol";

/** The provider-neutral history. Messages are never changed once added, so adapters may cache by identity. */
export type Message =
  | {
      readonly role: "user";
      readonly text: string;
      readonly images?: readonly Image[] | undefined;
      /** With attachments: the text with only references to them, for compaction. It is never sent. */
      readonly brief?: string | undefined;
    }
  | {
      readonly role: "assistant";
      readonly text: string;
      readonly reasoning?: string | undefined;
      readonly toolCalls: readonly ToolCall[];
      readonly opaque?: Opaque | undefined;
    }
  | {
      readonly role: "tool";
      readonly callId: string;
      readonly tool: string;
      readonly text: string;
      readonly images?: readonly Image[] | undefined;
    };

export interface ToolSpec {
  readonly name: string;
  readonly description: string;
  /** JSON Schema of an object. */
  readonly parameters: Record<string, unknown>;
}

export interface ModelRequest {
  readonly system: string;
  readonly messages: readonly Message[];
  readonly tools: readonly ToolSpec[];
  /** The tools stay in the request, for the prompt cache and for the calls in the history, but none may be called. */
  readonly toolChoice?: "none" | undefined;
  /** For this reply, if lower than the profile's. Thinking counts against it, so a tight one also lowers the effort. */
  readonly maxOutputTokens?: number | undefined;
}

export interface ModelReply {
  readonly kind: "reply";
  readonly text: string;
  readonly reasoning: string;
  /** `callId` is the server's. The graph replaces one that is empty, repeated or odd, so `opaque` must go by position. */
  readonly toolCalls: readonly ToolCall[];
  readonly finishReason: Exclude<FinishReason, "cancelled">;
  readonly usage?: Usage | undefined;
  readonly opaque?: Opaque | undefined;
  readonly cost?: number | undefined;
  readonly contextWindow?: number | undefined;
}

export interface ModelFailure {
  readonly kind: "failure";
  /**
   * `unreachable`: nothing answers at the address. `config`: the key, model name or path is wrong.
   * `transient`: worth sending again (429, 5xx, silence, a broken stream). `context`: the window is full.
   * `rejected`: anything else.
   */
  readonly cause: "unreachable" | "config" | "transient" | "context" | "rejected";
  /** What happened and what to do, for the user. Never holds a key. */
  readonly message: string;
  readonly retryAfterMs?: number | undefined;
  /** Another key is ready, so asking again takes no wait and none of the retries. */
  readonly hasNextKey?: boolean;
  /** Which part of the profile is wrong, where the server has made that clear. `key` also means that another key may work. */
  readonly blames?: "address" | "key" | "model" | undefined;
  /** With `context`: the window's size, if the server said it. */
  readonly contextLimit?: number | undefined;
}

export type ModelOutcome = ModelReply | ModelFailure;

export interface ModelStream {
  readonly signal: AbortSignal;
  onText(text: string): void;
  onReasoning(text: string): void;
  /** Tells the user something, such as that a tool was left out. */
  onNotice(text: string): void;
}

export interface ModelWindow {
  readonly tokens: number;
  /** What each request sets aside for the reply, if it states a figure. */
  readonly maxOutputTokens?: number | undefined;
}

/** What every provider adapter implements. */
export interface Model {
  readonly name: string;
  /** As now known, also before the first request. Cheap enough for every step. Rejects only when the signal aborts. */
  window(signal: AbortSignal): Promise<ModelWindow>;
  /** Makes one request, with no retry. Rejects only when the signal aborts. */
  send(request: ModelRequest, stream: ModelStream): Promise<ModelOutcome>;
}
