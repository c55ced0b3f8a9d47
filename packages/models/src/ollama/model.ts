import type { ModelFailure, ModelOutcome, ModelRequest, ModelStream } from "@tiller/agent";
import { parseObject } from "@tiller/protocol";
import { createToolEncoder } from "../chat-completions/tools.ts";
import { adapterOf } from "../exchange/adapter.ts";
import { sendWithOptionalParameters } from "../exchange/optional-parameters.ts";
import { limitedBy } from "../exchange/output-limit.ts";
import { connectionFailure, profileFailure, statusFailure } from "../failures/failures.ts";
import { createHttpFetch } from "../network/http-fetch.ts";
import type { Adapter, ModelProfile } from "../profile.ts";
import { loweredReasoning, reasoningParameters, withFields } from "../registry/reasoning.ts";
import { readReply } from "./reply.ts";
import { createRequestEncoder } from "./request.ts";

/** A local Ollama has no host name of its own, so it goes by the registry's entry for the hosted one. */
const REGISTRY_HOST = "ollama.com";
/** By default Ollama drops the start of a chat that is too long, and says nothing. Before 0.12.6 it ignores these. */
const NEVER_CUT = { truncate: false, shift: false };
const MAX_ERROR_BYTES = 64 * 1024;

function headersOf({ apiKey, headers = {} }: ModelProfile): Headers {
  const all = new Headers({ "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) });
  for (const [name, value] of Object.entries(headers)) all.set(name, value);
  return all;
}

async function readError(response: Response): Promise<unknown> {
  let bytes = Buffer.alloc(0);
  for await (const piece of response.body ?? []) {
    bytes = Buffer.concat([bytes, piece]);
    if (bytes.length > MAX_ERROR_BYTES) break;
  }
  return parseObject(bytes.toString())?.error ?? bytes.toString();
}

function explained(failure: ModelFailure, error: unknown): ModelFailure {
  if (typeof error !== "string" || !error.includes("does not support tools")) return failure;
  const advice = "Pick a model that does, or turn off native tool calling for this one (MODEL_SUPPORTS_TOOLS=false).";
  return { kind: "failure", cause: "config", message: `${failure.message} ${advice}`, blames: "model" };
}

export function createOllamaModel(profile: ModelProfile): Adapter {
  const reasoning = profileFailure(profile) ?? reasoningParameters(profile, REGISTRY_HOST);
  const url = `${profile.baseUrl.replace(/(\/v1|\/api)?\/*$/, "")}/api/chat`;
  const encode = createRequestEncoder(profile);
  const encodeTools = createToolEncoder();
  let httpFetch: typeof fetch | undefined;

  async function exchange(body: Buffer, stream: ModelStream): Promise<ModelOutcome> {
    let response: Response | undefined;
    try {
      httpFetch ??= createHttpFetch(profile);
      response = await httpFetch(url, { method: "POST", headers: headersOf(profile), body, signal: stream.signal });
      if (response.ok) return await readReply(profile, response, stream);
      const error = await readError(response);
      return explained(statusFailure(profile, response.status, error, response.headers), error);
    } catch (error) {
      const failure = connectionFailure(profile, error);
      return response ? { kind: "failure", cause: "transient", message: failure.message } : failure;
    }
  }

  function negotiate(request: ModelRequest, stream: ModelStream): Promise<ModelOutcome> | ModelOutcome {
    if (reasoning.kind === "failure") return reasoning;
    const { system, messages, tools, toolChoice } = request;
    const limited = limitedBy(profile, request);
    const thinking =
      limited.effort === profile.effort ? reasoning : loweredReasoning(limited, reasoning, REGISTRY_HOST);
    // The window is never optional: without it Ollama loads a small one, and cuts the chat to fit without a word.
    const options = { num_ctx: profile.contextWindow };
    // Ollama has no `tool_choice`.
    const wireTools = toolChoice === "none" ? undefined : encodeTools(tools, stream);
    const required = { model: profile.model, stream: true, tools: wireTools, options, ...NEVER_CUT };
    const optional = {
      think: thinking.value === "none" ? false : thinking.value,
      "options.temperature": profile.temperature,
      "options.top_p": profile.topP,
      "options.top_k": profile.topK,
      "options.num_predict": limited.maxOutputTokens,
    };
    return sendWithOptionalParameters(profile, optional, stream, (omitted) =>
      exchange(encode(withFields(required, optional, omitted), system, messages), stream),
    );
  }

  return adapterOf(profile, negotiate);
}
