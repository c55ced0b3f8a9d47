import { isNearby } from "@tiller/protocol";
import type { ModelProfile } from "../profile.ts";
import { type Ask, askQuietly, createAsk } from "./ask.ts";
import { at, listAt, listedWindow } from "./fields.ts";
import { describeLlamaCppModel, describeOllamaModel, isLlamaCpp, rootOf, studioModels } from "./local-lists.ts";
import { isHostedProvider } from "./problem.ts";

const WITHIN_MS = 2000;

async function studioWindow(ask: Ask, root: string, id: string): Promise<number | undefined> {
  return (await studioModels(ask, root))?.find(({ model }) => model.id === id)?.loadedWindow;
}

/** The window that a self-hosted server has really loaded; for Ollama, the most that it can load. Never rejects. */
export async function loadedWindow(profile: ModelProfile): Promise<number | undefined> {
  const { provider, api, baseUrl, model } = profile;
  const url = URL.parse(baseUrl);
  if (api === "builtin")
    return (await import("../builtin/model.ts")).builtinWindow(profile, new AbortController().signal);
  if (!url || api === "gemini" || api === "extension" || isHostedProvider(baseUrl)) return undefined;
  const ask = createAsk(profile, WITHIN_MS);
  const root = rootOf(baseUrl);
  if (api === "ollama") return (await describeOllamaModel(ask, root, model))?.contextWindow;
  if (provider === "lmstudio") return studioWindow(ask, root, model);
  if (provider === "llamacpp") return (await describeLlamaCppModel(ask, root, model)).contextWindow;

  // Any other server tells by its list of models what it is.
  const list = `${baseUrl.replace(/\/+$/, "")}${api === "anthropic" ? "/v1" : ""}/models`;
  const entries = listAt(await askQuietly(ask, list), "data") ?? [];
  if (isLlamaCpp(entries)) return (await describeLlamaCppModel(ask, root, model)).contextWindow;
  const entry = entries.find((each) => at(each, "id") === model);
  const isStudio = at(entry, "owned_by") === "organization_owner" && isNearby(url);
  return isStudio ? studioWindow(ask, root, model) : listedWindow(entry);
}
