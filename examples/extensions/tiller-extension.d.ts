/** What an extension's `register` gets. Later versions only add to it, so ignore fields that you do not know. */
export interface ExtensionApi {
  /** 1. It goes up when something is added. */
  readonly version: number;
  /** Both work only until `register` has ended. */
  addTool<Input = Record<string, unknown>>(tool: Tool<Input>): void;
  addProvider(provider: Provider): void;
}

export interface Tool<Input> {
  /** Up to 64 letters, digits, `_` and `-`, starting with a letter. */
  name: string;
  /** For the model, in up to 2,000 characters. */
  description: string;
  /** JSON Schema of an object. Arguments are checked against it, and its defaults are filled in. */
  parameters?: Record<string, unknown>;
  /** A string goes to the model as it is, and anything else as JSON. Throw to fail. */
  run(input: Input, context: ToolContext): unknown;
}

export interface ToolContext {
  /** The chat's folder. It is not the process's working folder. */
  readonly workspace: string;
  readonly signal: AbortSignal;
  /** Shows a line to the user while the call runs. */
  progress(text: string): void;
}

export interface Provider {
  /** As for a tool. */
  name: string;
  /** The usual address and models. A model profile can name others. */
  baseUrl: string;
  models: string[];
  /** Makes one request. For an HTTP error, throw an Error with `status`, and with `retryAfterMs` if it is known. */
  stream(request: ModelRequest, context: ProviderContext): AsyncIterable<ModelEvent>;
}

export interface ProviderContext {
  readonly baseUrl: string;
  /** From the model profile. A workspace's provider gets neither. */
  readonly apiKey?: string;
  readonly headers: Record<string, string>;
  readonly signal: AbortSignal;
}

export interface ToolCall {
  id: string;
  name: string;
  /** As JSON. */
  arguments: string;
}

export type Message =
  | { role: "user"; text: string }
  | { role: "assistant"; text: string; toolCalls: ToolCall[] }
  | { role: "tool"; text: string; callId: string; name: string };

export interface ModelRequest {
  model: string;
  system: string;
  messages: Message[];
  /** Empty when none may be called. */
  tools: { name: string; description: string; parameters: Record<string, unknown> }[];
  temperature?: number;
  topP?: number;
  maxOutputTokens?: number;
}

export type ModelEvent =
  | { type: "text" | "reasoning"; text: string }
  /** A whole call. */
  | { type: "tool_call"; id?: string; name: string; arguments: string | Record<string, unknown> }
  /** The last event. A stream that ends without it counts as broken, and is tried again. */
  | { type: "finish"; reason?: "stop" | "length"; inputTokens?: number; outputTokens?: number };
