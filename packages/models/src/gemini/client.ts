// The build for Node reads keys and addresses from the environment, and loads Google's sign-in libraries.
import { ApiError, type GenerateContentParameters, GoogleGenAI } from "@google/genai/web";
import type { ModelFailure } from "@tiller/agent";
import { messageOf, parseObject } from "@tiller/protocol";
import { connectionFailure, statusFailure } from "../failures/failures.ts";
import { createHttpFetch } from "../network/http-fetch.ts";
import type { ModelProfile } from "../profile.ts";

/** Gives the response with its body unread. */
export type Generate = (request: GenerateContentParameters, signal: AbortSignal) => Promise<Response | ModelFailure>;

export function connect(profile: ModelProfile): Generate {
  const send = createHttpFetch(profile);
  const [, baseUrl, apiVersion = "v1beta"] = /^(.*?)(?:\/(v1|v1alpha|v1beta))?\/*$/.exec(profile.baseUrl) ?? [];
  // The SDK insists on a key. It retries only if it is given `retryOptions`.
  const client = new GoogleGenAI({ apiKey: profile.apiKey || "unused", httpOptions: { baseUrl, apiVersion } });

  return async ({ config, ...request }, signal) => {
    let response: Response | undefined;
    let hasSent = false;

    // The SDK's reader takes no whole reply, bounds nothing, and sees an error only if it arrives in one piece.
    // So the SDK makes the request and reads a refusal, and the answer is kept from it.
    const fetch: typeof send = async (url, init) => {
      const headers = new Headers(init?.headers);
      if (!profile.apiKey) headers.delete("x-goog-api-key");
      for (const [name, value] of Object.entries(profile.headers ?? {})) headers.set(name, value);
      hasSent = true;
      response = await send(url, { ...init, headers, signal });
      return response.ok ? new Response("") : response;
    };

    try {
      const options = { httpOptions: { fetch }, automaticContinuation: false };
      await client.models.generateContentStream({ ...request, config: { ...config, ...options } });
    } catch (error) {
      // All that the SDK checks before it sends is the model's name.
      if (!hasSent) return statusFailure(profile, 404, messageOf(error));
      if (!response) return connectionFailure(profile, error);
      const said = error instanceof ApiError ? parseObject(error.message)?.error : undefined;
      return statusFailure(profile, response.status, said, response.headers);
    }
    return response ?? connectionFailure(profile, "no response");
  };
}
