import type { Api } from "@tiller/protocol";
import { withMalformedCalls } from "./failures/malformed-calls.ts";
import type { Adapter, ModelProfile } from "./profile.ts";
import { withMarkup } from "./text-calls/with-markup.ts";
import { withToolsOff } from "./tools-off.ts";

type CreateAdapter = (profile: ModelProfile) => Adapter;

// Each brings its SDK along, so only the one in use is loaded.
const ADAPTERS: Record<Api, () => Promise<CreateAdapter>> = {
  chat_completions: async () => (await import("./chat-completions/model.ts")).createChatCompletionsModel,
  responses: async () => (await import("./responses/model.ts")).createResponsesModel,
  gemini: async () => (await import("./gemini/model.ts")).createGeminiModel,
  anthropic: async () => (await import("./anthropic/model.ts")).createAnthropicModel,
  ollama: async () => (await import("./ollama/model.ts")).createOllamaModel,
  extension: async () => (await import("./extension/model.ts")).createExtensionModel,
  builtin: async () => (await import("./builtin/model.ts")).createBuiltinModel,
};

/** Their models never write calls or reasoning as markup, so there such text is only ever quoted. */
const NO_MARKUP = ["api.openai.com", "api.anthropic.com"];

async function readingText(adapter: Adapter, profile: ModelProfile): Promise<Adapter> {
  if (!profile.supportsTools)
    return (await import("./text-calls/with-contract.ts")).withContract(adapter, profile.recoversTextCalls);
  return NO_MARKUP.includes(URL.parse(profile.baseUrl)?.hostname ?? "")
    ? adapter
    : withMarkup(adapter, profile.recoversTextCalls);
}

/** The model behind one wire protocol, with one key. */
export async function createAdapter(profile: ModelProfile): Promise<Adapter> {
  const adapter = withMalformedCalls((await ADAPTERS[profile.api]())(profile));
  const bare: Adapter = { ...adapter, send: (request, stream) => adapter.send({ ...request, tools: [] }, stream) };
  const [usual, withoutTools] = await Promise.all([readingText(adapter, profile), readingText(bare, profile)]);
  return withToolsOff(usual, withoutTools, profile.memory);
}
