// Plain values, apart from the schemas so that using one does not load zod.

/** The wire protocols. `ollama` is its native API, the only one through which its window can be set. */
export const APIS = ["chat_completions", "responses", "gemini", "anthropic", "ollama", "extension", "builtin"] as const;
export type Api = (typeof APIS)[number];

export const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh"] as const;
export type Effort = (typeof EFFORTS)[number];

export const PROVIDERS = [
  "openai",
  "gemini",
  "anthropic",
  "deepseek",
  "openrouter",
  "lmstudio",
  "ollama",
  "llamacpp",
  "custom",
  "extension",
  "builtin",
] as const;
export type Provider = (typeof PROVIDERS)[number];

export interface Preset {
  readonly label: string;
  /** Empty where there is no usual one. */
  readonly baseUrl: string;
  readonly defaultModel: string;
  /** The first is the default. */
  readonly apis: readonly [Api, ...Api[]];
  /** A local server needs no key. */
  readonly isLocal: boolean;
}

const OPENAI_STYLE = ["chat_completions", "responses"] as const;

export const PRESETS: Readonly<Record<Provider, Preset>> = {
  openai: {
    label: "OpenAI",
    baseUrl: "https://api.openai.com/v1",
    defaultModel: "gpt-6.2-sol",
    apis: ["responses", "chat_completions"],
    isLocal: false,
  },
  gemini: {
    label: "Gemini",
    baseUrl: "https://generativelanguage.googleapis.com",
    defaultModel: "gemini-3.8-flash",
    apis: ["gemini"],
    isLocal: false,
  },
  anthropic: {
    label: "Anthropic",
    baseUrl: "https://api.anthropic.com",
    defaultModel: "claude-sonnet-5-6",
    apis: ["anthropic"],
    isLocal: false,
  },
  deepseek: {
    label: "DeepSeek",
    baseUrl: "https://api.deepseek.com/v1",
    defaultModel: "deepseek-chat",
    apis: ["chat_completions"],
    isLocal: false,
  },
  openrouter: {
    label: "OpenRouter",
    baseUrl: "https://openrouter.ai/api/v1",
    defaultModel: "openrouter/auto",
    apis: OPENAI_STYLE,
    isLocal: false,
  },
  lmstudio: {
    label: "LM Studio",
    baseUrl: "http://localhost:1234/v1",
    defaultModel: "",
    apis: OPENAI_STYLE,
    isLocal: true,
  },
  ollama: { label: "Ollama", baseUrl: "http://localhost:11434", defaultModel: "", apis: ["ollama"], isLocal: true },
  llamacpp: {
    label: "llama.cpp",
    baseUrl: "http://localhost:8080/v1",
    defaultModel: "",
    apis: OPENAI_STYLE,
    isLocal: true,
  },
  custom: { label: "Other OpenAI-compatible", baseUrl: "", defaultModel: "", apis: OPENAI_STYLE, isLocal: false },
  extension: { label: "From an extension", baseUrl: "", defaultModel: "", apis: ["extension"], isLocal: false },
  // It has no server, so its address is never used. Its model is the path of a GGUF file within a `models` folder.
  builtin: {
    label: "Built into Tiller",
    baseUrl: "builtin://local",
    defaultModel: "",
    apis: ["builtin"],
    isLocal: true,
  },
};
