// What the SDKs of OpenAI and Anthropic share, as one generator makes both.
import type { ModelFailure } from "@tiller/agent";
import { connectionFailure, statusFailure } from "./failures/failures.ts";
import type { ModelProfile } from "./profile.ts";

interface ApiError extends Error {
  readonly status: number | undefined;
  readonly headers: Headers | undefined;
  readonly error: unknown;
}

/** The SDKs have no option against their variable of custom headers, and would send those to every profile's server. */
export function hideVariable(name: string): Disposable {
  const value = process.env[name];
  delete process.env[name];
  return {
    [Symbol.dispose]() {
      if (value !== undefined) process.env[name] = value;
    },
  };
}

export function apiFailure(profile: ModelProfile, error: ApiError): ModelFailure {
  if (error.status === undefined) return connectionFailure(profile, error.cause ?? error);
  // A body that is not JSON is only in the SDK's message, after the status.
  const said = error.error ?? error.message.replace(/^\d+ (status code \(no body\))?/, "");
  return statusFailure(profile, error.status, said, error.headers);
}
