import { EFFORTS } from "@tiller/protocol";
import { usageError } from "../exit-status.ts";
import type { MODEL_FLAGS } from "../surface/shared-flags.ts";
import type { Values } from "./parse.ts";
import { choice } from "./values.ts";

/** The flags as the settings that they stand for. */
export function modelSettings(flags: Values<typeof MODEL_FLAGS>): Record<string, string | undefined> {
  const { profile, provider, model, "base-url": baseUrl, effort } = flags;
  if (profile !== undefined && (provider ?? model ?? baseUrl) !== undefined) {
    throw usageError("--profile names a saved model, so it does not go with --provider, --model or --base-url.");
  }
  return {
    ACTIVE_MODEL_PROFILE_ID: profile,
    PROVIDER: provider,
    AGENT_MODEL: model,
    AGENT_BASE_URL: baseUrl,
    MODEL_REASONING_EFFORT: effort === undefined ? undefined : choice("--effort", effort, EFFORTS),
  };
}
