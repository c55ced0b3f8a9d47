import type { OutputConfig, ThinkingConfigParam } from "@anthropic-ai/sdk/resources/messages";
import type { Effort } from "@tiller/protocol";
import { requiredLimit } from "../exchange/output-limit.ts";
import type { ModelProfile } from "../profile.ts";

export type Parameters = {
  temperature?: number | undefined;
  top_p?: number | undefined;
  top_k?: number | undefined;
  thinking?: ThinkingConfigParam;
  output_config?: OutputConfig;
};

const BUDGETS: Record<Effort, number> = {
  none: 0,
  minimal: 1024,
  low: 2048,
  medium: 8192,
  high: 16_384,
  xhigh: 24_000,
};

/** Undefined for a model of another maker. A Claude with no number in its name is taken to be recent. */
function generationOf(model: string): number | undefined {
  if (!model.includes("claude")) return undefined;
  const [, major = "5", minor = "0"] = /claude-(?:[a-z]+-)?(\d+)(?:[-.](\d)(?!\d))?/.exec(model) ?? [];
  return Number(`${major}.${minor}`);
}

function thinkingOf(profile: ModelProfile, generation = 4): Parameters {
  const { effort } = profile;
  // From the fifth generation on, many models cannot stop thinking, so they are asked to think little.
  if (!effort || (effort === "none" && generation < 5)) return {};
  if (generation < 4.6) {
    const budget = Math.min(BUDGETS[effort], Math.floor(requiredLimit(profile) * 0.75));
    return budget < BUDGETS.minimal ? {} : { thinking: { type: "enabled", budget_tokens: budget } };
  }
  const level = effort === "none" || effort === "minimal" ? "low" : effort;
  return {
    thinking: { type: "adaptive", display: "summarized" },
    output_config: { effort: level === "xhigh" && generation < 4.7 ? "max" : level },
  };
}

export function parametersOf(profile: ModelProfile): Parameters {
  const { temperature, topP, topK } = profile;
  const generation = generationOf(profile.model);
  const thinking = thinkingOf(profile, generation);
  if (generation === undefined) return { ...thinking, temperature, top_p: topP, top_k: topK };
  if (thinking.thinking || generation >= 4.7) return thinking;
  // Claude takes a temperature or a top_p, and not both.
  return temperature === undefined
    ? { top_p: topP, top_k: topK }
    : { temperature: Math.min(temperature, 1), top_k: topK };
}
