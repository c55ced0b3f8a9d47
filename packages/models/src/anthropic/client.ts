import { BaseAnthropic } from "@anthropic-ai/sdk/client";
import { APIError } from "@anthropic-ai/sdk/core/error";
import type { ModelFailure } from "@tiller/agent";
import { LONGEST_TIMER_MS } from "@tiller/protocol";
import { connectionFailure } from "../failures/failures.ts";
import { createHttpFetch } from "../network/http-fetch.ts";
import type { Connection, ModelProfile } from "../profile.ts";
import { apiFailure, hideVariable } from "../sdk.ts";

/** Gives the response with its body unread. */
export type PostMessages = (body: object, signal: AbortSignal) => Promise<Response | ModelFailure>;

function createClient(connection: Connection): BaseAnthropic {
  const { baseUrl, apiKey, headers } = connection;
  using _hidden = hideVariable("ANTHROPIC_CUSTOM_HEADERS");
  return new BaseAnthropic({
    baseURL: baseUrl.replace(/(\/v1)?\/*$/, ""),
    // Without a key, the SDK would look for one in the environment and in the user's files.
    apiKey: apiKey || "unused",
    // The SDK sends a bearer token, which not every server of this protocol reads.
    defaultHeaders: { authorization: null, "x-api-key": apiKey || null, ...headers },
    webhookKey: null,
    openTelemetry: false,
    logLevel: "off",
    maxRetries: 0,
    timeout: LONGEST_TIMER_MS,
    streamIdleTimeout: null,
    fetch: createHttpFetch(connection),
  });
}

export function connect(profile: ModelProfile): PostMessages {
  const client = createClient(profile);
  return async (body, signal) => {
    try {
      return await client.post("/v1/messages", { body, signal, stream: true }).asResponse();
    } catch (error) {
      return error instanceof APIError ? apiFailure(profile, error) : connectionFailure(profile, error);
    }
  };
}
