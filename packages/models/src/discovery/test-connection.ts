import type { ModelFailure, ModelOutcome, ModelRequest } from "@tiller/agent";
import { type Api, type ConnectionTest, messageOf, PRESETS } from "@tiller/protocol";
import { createAdapter } from "../adapters.ts";
import type { ModelProfile } from "../profile.ts";
import { plausibleAddresses, repairAddress } from "./address.ts";
import { loadedWindow } from "./loaded-window.ts";
import { isWrongPath, problemOf } from "./problem.ts";

/** A local server may have to load the model first. */
const WITHIN_MS = 120_000;
/** Room for a model that thinks before it calls. */
const OUTPUT_TOKENS = 2048;
const TOOL = "report_status";

const REQUEST: ModelRequest = {
  system: "You are testing a connection. Answer only by calling the tool.",
  messages: [{ role: "user", text: `Call ${TOOL} with the status "ok".` }],
  tools: [
    {
      name: TOOL,
      description: "Report the status of the connection.",
      parameters: { type: "object", properties: { status: { type: "string" } }, required: ["status"] },
    },
  ],
};

async function sendOnce(profile: ModelProfile, signal: AbortSignal): Promise<ModelOutcome> {
  const model = await createAdapter({ ...profile, maxOutputTokens: profile.maxOutputTokens ?? OUTPUT_TOKENS });
  const ignore = (): void => {};
  try {
    return await model.send(REQUEST, { signal, onText: ignore, onReasoning: ignore, onNotice: ignore });
  } catch (error) {
    if (!signal.aborted) throw error;
    const message = `${profile.builtin ? profile.model : new URL(profile.baseUrl).host} had not answered after ${WITHIN_MS / 1000} s. Try again.`;
    return { kind: "failure", cause: "transient", message };
  }
}

/** Whether the same server might take the same model through its other API. */
function suggestsOtherApi(baseUrl: string, failure: ModelFailure): boolean {
  if (failure.blames === "model") return /responses|chat.completions|chat model/i.test(failure.message);
  return isWrongPath(failure) || problemOf(baseUrl, failure).kind === "other";
}

/** Asks the model to call a tool. With `detectApi`, the provider's other API is tried if the profile's is missing. */
export async function testConnection(
  profile: ModelProfile,
  { detectApi }: { detectApi: boolean },
): Promise<ConnectionTest> {
  let repaired: string;
  try {
    repaired = repairAddress(profile.provider, profile.baseUrl);
  } catch (error) {
    return { baseUrl: profile.baseUrl, problem: { kind: "address", message: messageOf(error) } };
  }
  const apis = new Set<Api>([profile.api, ...(detectApi ? PRESETS[profile.provider].apis : [])]);
  const signal = AbortSignal.timeout(WITHIN_MS);
  const failures: { baseUrl: string; failure: ModelFailure }[] = [];

  for (const baseUrl of plausibleAddresses(profile.provider, repaired)) {
    for (const api of apis) {
      const tried = { ...profile, baseUrl, api };
      const started = performance.now();
      const outcome = await sendOnce(tried, signal);
      if (outcome.kind === "reply") {
        const latencyMs = Math.round(performance.now() - started);
        const callsTools = outcome.toolCalls.some(({ tool }) => tool === TOOL);
        return { baseUrl, api, callsTools, contextWindow: await loadedWindow(tried), latencyMs };
      }
      failures.push({ baseUrl, failure: outcome });
      if (!suggestsOtherApi(baseUrl, outcome)) break;
    }
    if (!failures.every(({ failure }) => isWrongPath(failure))) break;
  }
  // A blamed key or model tells the most, and a missing path the least.
  const rank = ({ failure }: (typeof failures)[number]): number => (isWrongPath(failure) ? 0 : failure.blames ? 2 : 1);
  const { baseUrl, failure } = failures.reduce((best, next) => (rank(next) > rank(best) ? next : best));
  return { baseUrl, problem: problemOf(baseUrl, failure) };
}
