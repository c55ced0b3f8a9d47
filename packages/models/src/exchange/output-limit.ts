import type { ModelRequest } from "@tiller/agent";
import { EFFORTS, type Effort } from "@tiller/protocol";
import type { ModelProfile } from "../profile.ts";

/** Every current Claude allows this much, and hardly a reply is longer. */
const LONGEST_REPLY_TOKENS = 32_000;
const ROOM_TO_THINK = 4096;
const ROOM_TO_THINK_HARD = 16_384;

/** Anthropic's protocol needs a limit, and its servers set that much of the window aside. */
export function requiredLimit({ maxOutputTokens, contextWindow = Number.POSITIVE_INFINITY }: ModelProfile): number {
  return maxOutputTokens ?? Math.min(LONGEST_REPLY_TOKENS, Math.ceil(contextWindow / 4));
}

function effortWithin(effort: Effort, tokens: number): Effort {
  if (tokens < ROOM_TO_THINK) return "none";
  return tokens < ROOM_TO_THINK_HARD && EFFORTS.indexOf(effort) > EFFORTS.indexOf("low") ? "low" : effort;
}

/** The profile for one request. Thinking counts against a limit, so a tight one lowers the effort to leave an answer. */
export function limitedBy(profile: ModelProfile, { maxOutputTokens }: ModelRequest): ModelProfile {
  const usual = profile.api === "anthropic" ? requiredLimit(profile) : profile.maxOutputTokens;
  if (maxOutputTokens === undefined || maxOutputTokens >= (usual ?? LONGEST_REPLY_TOKENS)) return profile;
  const tokens = Math.max(1, Math.floor(maxOutputTokens));
  return { ...profile, maxOutputTokens: tokens, effort: profile.effort && effortWithin(profile.effort, tokens) };
}
