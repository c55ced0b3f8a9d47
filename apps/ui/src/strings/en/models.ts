import type { Api, Effort } from "@tiller/protocol";
import { builtin } from "./builtin.ts";
import { count } from "./count.ts";

const compact = (n: number): string => n.toLocaleString("en", { notation: "compact" });
const exact = (n: number): string => n.toLocaleString("en");

function percent(part: number, whole: number): string {
  const share = (100 * part) / whole;
  return share > 0 && share < 1 ? "<1%" : `${Math.round(share)}%`;
}

function dollars(amount: number): string {
  if (amount > 0 && amount < 0.001) return "<$0.001";
  return `$${amount.toFixed(amount > 0 && amount < 0.1 ? 3 : 2)}`;
}

const apis: Record<Api, string> = {
  chat_completions: "Chat Completions",
  responses: "Responses",
  gemini: "Gemini",
  anthropic: "Anthropic Messages",
  ollama: "Ollama",
  extension: "The extension's own",
  builtin: "Built into Tiller",
};

const efforts: Record<Effort, string> = {
  none: "None",
  minimal: "Minimal",
  low: "Low",
  medium: "Medium",
  high: "High",
  xhigh: "Extra high",
};

export const models = {
  place: (server: string, host: string): string => `${server} at ${host}`,
  apis,
  efforts,
  list: {
    help: "New chats use the default. Any chat can switch from the composer.",
    empty: "No models yet. Add one to start chatting.",
    add: "Add a model",
    default: "Default",
    makeDefault: "Make default",
    disabled: "Disabled",
    keysLost: "Enter its keys again",
    keys: (n: number): string => count(n, "key"),
    from: (variable: string): string => `from ${variable}`,
    enable: "Enabled",
    edit: "Edit",
    duplicate: "Duplicate",
    delete: "Delete",
    confirm: "Delete it and its keys? Its chats move to the default.",
  },
  form: {
    edit: (name: string): string => `Edit ${name}`,
    provider: "Provider",
    address: "Address",
    addressExample: "https://example.com/v1",
    more: "More settings",
    name: "Profile name",
    api: "API type",
    automatic: "Automatic",
    images: "Image input",
    yes: "Yes",
    no: "No",
    tools: "Tool calling",
    native: "Native",
    prompted: "Prompted JSON",
    effort: "Reasoning effort",
    default: "Default",
    numbers: {
      contextWindow: "Window, in tokens",
      maxOutputTokens: "Output limit",
      temperature: "Temperature",
      topP: "Top P",
      topK: "Top K",
      input: "Input",
      output: "Output",
      cachedInput: "Cached input",
      cacheWrite: "Cache write",
    },
    prices: "Prices, in US dollars for a million tokens",
    pricesIncomplete: "Under More settings, give both an input and an output price, or leave all prices empty.",
    headers: "Extra headers",
    headerName: "Header name",
    headerValue: "Header value",
    headerSaved: "Saved",
    headerAgain: "Enter it again",
    addHeader: "Add a header",
    removeHeader: "Remove this header",
    headersMoved: "The address has changed, so enter the header values again under More settings.",
    save: "Save",
    start: "Save and start",
  },
  keys: {
    label: "API key",
    optional: "Only if the server asks for one",
    replace: (name: string): string => `${name}. Type to replace it.`,
    saved: (hint: string): string => (hint ? `Saved key ending in ${hint}` : "Saved key"),
    unsaved: (hint: string): string => (hint ? `New key ending in ${hint}` : "New key"),
    inPool: (n: number): string => `${n === 0 ? "No keys" : count(n, "key")} in the pool`,
    pool: "Key pool",
    poolHelp: "When a key is refused or over its limit, Tiller goes on with the next.",
    inUse: "In use",
    up: "Move up",
    down: "Move down",
    remove: "Remove this key",
    another: "Key to add",
    add: "Add",
    moved: "The address has changed, so the saved keys are dropped. Enter them again.",
    lost: "The saved keys cannot be decrypted here. Unlock the keychain, or enter them again.",
  },
  picker: {
    label: "Model name",
    placeholder: "Search, or type a name",
    options: "Available models",
    needsKey: "Enter a key to list the models.",
    needsAddress: "Enter an address to list the models.",
    loading: "Loading the models…",
    found: (n: number): string =>
      n === 0 ? "The server lists no models. Type a name." : `${count(n, "model")} to choose from.`,
    failed: (why: string): string => `The models could not be listed, but you can type a name. ${why}`,
    reload: "List the models again",
    window: (tokens: number): string => `${compact(tokens)} tokens`,
    images: "images",
    prices: (input: number, output: number): string => `${dollars(input)} in, ${dollars(output)} out`,
  },
  test: {
    run: "Test connection",
    running: "Sending a short request. A local server may have to load the model first…",
    works: (ms: number): string => `Connected in ${exact(ms)} ms`,
    api: (api: Api): string => `${apis[api]} API`,
    callsTools: "tool calling works",
    window: (tokens: number): string => `window of ${exact(tokens)} tokens`,
    noCall: "The model made no tool call. Tiller can describe the tools in the prompt and read calls from its answers.",
    usePrompted: "Use prompted tools",
    usesPrompted: "tools will be described in the prompt",
    failed: {
      address: "The test failed because of the address.",
      network: "The test could not reach the server.",
      key: "The test failed because of the key.",
      model: "The test failed because of the model.",
    },
  },
  builtin,
  firstRun: {
    title: "Welcome to Tiller",
    help: "Choose a model to begin. You can add more later.",
    found: "On this computer",
    looking: "Looking for Ollama, LM Studio and llama.cpp…",
    none: "No model found in Ollama, LM Studio or llama.cpp.",
    again: "Look again",
    noModels: "Running, with no model. Download or load one there.",
    modelOf: (server: string): string => `Model of ${server}`,
    use: "Use",
    useNamed: (name: string): string => `Use ${name}`,
    form: "Connect a provider",
  },
  switch: {
    model: (name: string): string => `Model: ${name}`,
    none: "Choose a model",
    manage: "Manage models…",
    effort: (name: string): string => `Effort: ${name}`,
    effortDefault: "Default",
    effortUnset: "Effort",
    changed: (model: string, effort: Effort | undefined): string =>
      `Switched to ${model}${effort ? `, effort: ${efforts[effort].toLowerCase()}` : ""}`,
  },
  retry: {
    waiting: (seconds: number, attempt: number): string => `Retry ${attempt} in ${seconds} s`,
    running: (attempt: number): string => `Retry ${attempt} is under way…`,
  },
} as const;

export const usage = {
  chat: "This chat:",
  tokens: (input: number, output: number): string => `${compact(input)} tokens in · ${compact(output)} out`,
  cached: (cached: number, input: number): string => `${percent(cached, input)} cached`,
  context: (used: number, window: number): string => `${percent(used, window)} of context`,
  contextSize: (used: number): string => `${compact(used)} in context`,
  cost: (amount: number, isPartial: boolean): string => `${isPartial ? "at least " : ""}${dollars(amount)}`,
  detail: (input: number, cached: number, output: number): string =>
    `${count(input, "input token")} (${exact(cached)} cached), ${count(output, "output token")}.`,
  contextDetail: (used: number, window: number | undefined): string =>
    `The context holds ${exact(used)}${window ? ` of ${exact(window)}` : ""} tokens.`,
} as const;
