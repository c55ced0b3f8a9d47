import type { ModelFailure } from "@tiller/agent";
import { LONGEST_TIMER_MS } from "@tiller/protocol";
import { OpenAI } from "openai/client";
import { APIError } from "openai/core/error";
import { connectionFailure } from "./failures/failures.ts";
import { createHttpFetch } from "./network/http-fetch.ts";
import type { Connection, ModelProfile } from "./profile.ts";
import { apiFailure, hideVariable } from "./sdk.ts";

/** Sends JSON that is already encoded, and gives the response with its body unread. */
export type Post = (path: string, body: Uint8Array, signal: AbortSignal) => Promise<Response | ModelFailure>;

function createClient(connection: Connection): OpenAI {
  const { baseUrl, apiKey, headers } = connection;
  using _hidden = hideVariable("OPENAI_CUSTOM_HEADERS");
  return new OpenAI({
    baseURL: baseUrl,
    // The SDK insists on a key, even where its header is then left out.
    apiKey: apiKey || "unused",
    defaultHeaders: { "content-type": "application/json", ...(apiKey ? {} : { authorization: null }), ...headers },
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: "off",
    maxRetries: 0,
    timeout: LONGEST_TIMER_MS,
    fetch: createHttpFetch(connection),
  });
}

export function connect(profile: ModelProfile): Post {
  const client = createClient(profile);
  return async (path, body, signal) => {
    try {
      return await client.post(path, { body, signal, stream: true }).asResponse();
    } catch (error) {
      return error instanceof APIError ? apiFailure(profile, error) : connectionFailure(profile, error);
    }
  };
}
