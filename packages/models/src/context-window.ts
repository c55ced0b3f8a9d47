import type { ModelFailure, ModelRequest, ToolSpec } from "@tiller/agent";
import { isLocalServer, PRESETS, untilAborted } from "@tiller/protocol";
import { knownModel } from "./discovery/known-models.ts";
import type { ModelProfile } from "./profile.ts";

const DEFAULT_WINDOW = 128_000;
/** Ollama reserves memory for all of the window, so a model's maximum is often more than the machine has. */
const OLLAMA_DEFAULT_WINDOW = 32_768;
/** The user can load the model again with another window at any time. */
const ASK_AGAIN_MS = 60_000;
const LEARNED = "context-limit";

/** More than any tokenizer packs into a token of ordinary text, so that a count made with it is a floor. */
const MOST_CHARS_A_TOKEN = 5;
const USUAL_CHARS_A_TOKEN = 3.5;
const WORTH_COMPARING_TOKENS = 1500;

const inWords = (tokens: number): string => Math.round(tokens).toLocaleString("en");

/** How many tokens a model can take, from what the user set, the server says and refusals have shown. */
export class ContextWindow {
  readonly #profile: ModelProfile;
  readonly #toolChars = new WeakMap<readonly ToolSpec[], number>();
  #loaded: number | undefined;
  #askedAt: number | undefined;
  #asking: Promise<void> | undefined;
  #hasReplied = false;

  constructor(profile: ModelProfile) {
    this.#profile = profile;
  }

  get size(): number {
    const { contextWindow, model, memory, api } = this.#profile;
    if (api === "ollama")
      return Math.min(contextWindow ?? OLLAMA_DEFAULT_WINDOW, this.#loaded ?? Number.POSITIVE_INFINITY);
    const learned = memory.get(LEARNED);
    const limit = this.#loaded ?? (typeof learned === "number" ? learned : undefined);
    if (limit === undefined) return contextWindow ?? knownModel(model).contextWindow ?? DEFAULT_WINDOW;
    return Math.min(limit, contextWindow ?? limit);
  }

  /** Asks a local server what it has loaded. An unknown kind of server that has no answer is not asked again. */
  async refresh(signal: AbortSignal): Promise<void> {
    const { provider, api, baseUrl } = this.#profile;
    if (api === "builtin") {
      this.#loaded = await (await import("./builtin/model.ts")).builtinWindow(this.#profile, signal);
      return;
    }
    const canAnswer = this.#loaded !== undefined || PRESETS[provider].isLocal;
    const isDue = this.#askedAt === undefined || (canAnswer && performance.now() - this.#askedAt > ASK_AGAIN_MS);
    if (isDue && isLocalServer(provider, baseUrl)) {
      this.#askedAt = performance.now();
      this.#asking = this.#ask();
    }
    // A stop only ends the wait: a reply that has come must not be lost to it.
    if (this.#asking) await untilAborted(this.#asking, signal).catch(() => {});
  }

  /** A server that loads a model at its first request had no answer before it. */
  refreshOnceLoaded(signal: AbortSignal): Promise<void> {
    if (!this.#hasReplied && this.#loaded === undefined) this.#askedAt = undefined;
    this.#hasReplied = true;
    return this.refresh(signal);
  }

  /** Drops a limit on the reply that the window would reach first, since some servers refuse such a request. */
  fit(request: ModelRequest): ModelRequest {
    if (request.maxOutputTokens === undefined) return request;
    const room = this.size - this.#chars(request) / USUAL_CHARS_A_TOKEN;
    const isUnreachable = request.maxOutputTokens > Math.max(room, this.size / 4);
    return isUnreachable ? { ...request, maxOutputTokens: undefined } : request;
  }

  /** Gives a warning if the server has read far less than it was sent. Ollama, for one, cuts a prompt without a word. */
  afterReply(request: ModelRequest, inputTokens: number): string | undefined {
    const { memory, model, api } = this.#profile;
    if (api === "builtin") return undefined;
    const learned = memory.get(LEARNED);
    if (typeof learned === "number" && inputTokens > learned) memory.set(LEARNED, null);

    const atLeast = this.#chars(request) / MOST_CHARS_A_TOKEN;
    if (inputTokens === 0 || atLeast < WORTH_COMPARING_TOKENS || inputTokens > atLeast * 0.7) return undefined;
    return `The server counted far fewer tokens than Tiller sent, so it may be cutting the chat short for ${model}. Load the model with a larger window.`;
  }

  /** Learns the limit from a refusal, and says what would help. */
  afterOverflow(request: ModelRequest, failure: ModelFailure): ModelFailure {
    const { memory, model, api } = this.#profile;
    const limit = failure.contextLimit;
    if (limit !== undefined) {
      memory.set(LEARNED, limit);
      if (this.#loaded !== undefined) this.#loaded = limit;
    }
    const fixed = this.#fixedChars(request) / USUAL_CHARS_A_TOKEN;
    const window = limit === undefined ? "window" : `${inWords(limit)}-token window`;
    const needed = 2 ** Math.ceil(Math.log2(fixed * 2));
    // A new chat would not help one that has hardly begun, and the estimate is often low for tools.
    const isNew = request.messages.reduce((sum, { text }) => sum + text.length, 0) < fixed / 2;
    const enlarge =
      api === "builtin" ? "It needs a model, free memory and a context window setting that allow" : "Load it with";
    const message =
      limit !== undefined && fixed > limit * (isNew ? 0.5 : 0.9)
        ? `Tiller's prompt and tools alone take about ${inWords(fixed)} tokens, too many for the ${window} of ${model}. ${enlarge} at least ${inWords(needed)}.`
        : `This chat no longer fits the ${window} of ${model}. Start a new chat, or switch to a model with a larger window.`;
    return { ...failure, message };
  }

  async #ask(): Promise<void> {
    const { loadedWindow } = await import("./discovery/loaded-window.ts");
    this.#loaded = (await loadedWindow(this.#profile)) ?? this.#loaded;
    this.#asking = undefined;
  }

  #chars(request: ModelRequest): number {
    return request.messages.reduce((sum, { text }) => sum + text.length, this.#fixedChars(request));
  }

  #fixedChars({ system, tools }: ModelRequest): number {
    const chars = this.#toolChars.get(tools) ?? JSON.stringify(tools).length;
    this.#toolChars.set(tools, chars);
    return system.length + chars;
  }
}
