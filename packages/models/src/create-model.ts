import type { Model } from "@tiller/agent";
import type { Prices } from "@tiller/protocol";
import { createAdapter } from "./adapters.ts";
import { ContextWindow } from "./context-window.ts";
import { costOf } from "./cost.ts";
import { requiredLimit } from "./exchange/output-limit.ts";
import type { Adapter, ModelProfile } from "./profile.ts";
import { type KeyPool, withKeyRotation } from "./rotation.ts";

/** A profile's model: its adapter, over its pool of keys, with its window and its prices. */
export function createModel(profile: ModelProfile, pool: KeyPool, prices: Prices | undefined): Model {
  const window = new ContextWindow({ ...profile, apiKey: pool.keys[0] });
  const adapters = new Map<string | undefined, Promise<Adapter>>();
  const isOllama = profile.api === "ollama";

  const rotating = withKeyRotation(profile.model, pool, (apiKey) => {
    // The built-in engine chooses its own window, unless the user has.
    const contextWindow = profile.api === "builtin" ? profile.contextWindow : window.size;
    const adapter = adapters.get(apiKey) ?? createAdapter({ ...profile, apiKey, contextWindow });
    adapters.set(apiKey, adapter);
    return adapter;
  });

  return {
    name: profile.model,
    async window(signal) {
      await window.refresh(signal);
      signal.throwIfAborted();
      const tokens = window.size;
      const isRequired = profile.api === "anthropic";
      const maxOutputTokens = isRequired
        ? requiredLimit({ ...profile, contextWindow: tokens })
        : profile.maxOutputTokens;
      return { tokens, maxOutputTokens };
    },
    async send(request, stream) {
      // Ollama is told the window. Other servers load a model at its first request, and only then know theirs.
      if (isOllama) await window.refresh(stream.signal);
      const outcome = await rotating.send(window.fit(request), stream);
      if (outcome.kind === "failure")
        return outcome.cause === "context" ? window.afterOverflow(request, outcome) : outcome;

      if (!isOllama) await window.refreshOnceLoaded(stream.signal);
      const { usage } = outcome;
      const warning = usage && window.afterReply(request, usage.inputTokens);
      if (warning) stream.onNotice(warning);
      return { ...outcome, contextWindow: window.size, cost: usage && prices ? costOf(usage, prices) : outcome.cost };
    },
  };
}
