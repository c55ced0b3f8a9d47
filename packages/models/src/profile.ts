import type { Model } from "@tiller/agent";
import type { Api, Effort, Provider } from "@tiller/protocol";
import type { BuiltinLink } from "./builtin/link.ts";
import type { ExtensionLink } from "./extension/link.ts";

/** A model as its protocol sees it, before its window is known. */
export type Adapter = Omit<Model, "window">;

/** How to reach a server. */
export interface Connection {
  provider: Provider;
  api: Api;
  baseUrl: string;
  apiKey?: string | undefined;
  /** Extra headers. Their values are secrets too. */
  headers?: Readonly<Record<string, string>> | undefined;
  /** How long the server may be silent, before its first byte or between two. */
  timeoutMs: number;
  /** For the proxy variables. No SDK may read keys or addresses from the process's own environment. */
  env: NodeJS.ProcessEnv;
}

/** What has been learned of one model on one server. It outlasts a restart. */
export interface ModelMemory {
  get(name: string): unknown;
  set(name: string, value: unknown): void;
}

/** How to use one model, with one key. */
export interface ModelProfile extends Connection {
  model: string;
  temperature?: number | undefined;
  topP?: number | undefined;
  /** Never sent to an OpenAI-compatible server. */
  topK?: number | undefined;
  maxOutputTokens?: number | undefined;
  /** Undefined with `ENABLE_MODEL_REASONING=false`: nothing about reasoning is sent. */
  effort?: Effort | undefined;
  /** `GEMINI_THINKING_BUDGET`. */
  thinkingBudget?: number | undefined;
  /** The window that the user has set, which Ollama is told to load. */
  contextWindow?: number | undefined;
  /** False: the prompted JSON contract. */
  supportsTools: boolean;
  /** `ENABLE_TEXT_TOOL_CALL_RECOVERY`, unless in strict mode. */
  recoversTextCalls: boolean;
  /** The contents of `provider_registry.json`, not yet validated, and where they came from. */
  registry?: { path: string; json: unknown } | undefined;
  memory: ModelMemory;
  /** For the `extension` API. */
  extension?: ExtensionLink | undefined;
  /** For the `builtin` API. */
  builtin?: BuiltinLink | undefined;
  /** Gives the bytes of a stored image. Left out for a model that takes no images. */
  readImage?: ((blob: string) => Buffer | undefined) | undefined;
  /** `DEBUG_REASONING_STREAM`: gets each event of the provider's stream as it came. */
  onRawEvent?: ((data: string) => void) | undefined;
}
