import type { ModelOutcome, ModelRequest, ModelStream } from "@tiller/agent";
import { adapterOf } from "../exchange/adapter.ts";
import { sendWithOptionalParameters } from "../exchange/optional-parameters.ts";
import { limitedBy } from "../exchange/output-limit.ts";
import { profileFailure } from "../failures/failures.ts";
import type { Post } from "../openai-client.ts";
import type { Adapter, ModelProfile } from "../profile.ts";
import { loweredReasoning, reasoningParameters, withFields } from "../registry/reasoning.ts";
import type { EncodeBody } from "./history.ts";
import { type Quirk, sendWithQuirks } from "./quirks.ts";
import { readReply } from "./read-reply.ts";
import { createRequestEncoder } from "./request.ts";
import { createToolEncoder } from "./tools.ts";

export function createChatCompletionsModel(profile: ModelProfile): Adapter {
  const reasoning = profileFailure(profile) ?? reasoningParameters(profile);
  const encodeTools = createToolEncoder();
  let encoder: { quirks: string; encode: EncodeBody } | undefined;
  let connection: Promise<Post> | undefined;

  function encoderFor(quirks: readonly Quirk[]): EncodeBody {
    if (encoder?.quirks !== quirks.join())
      encoder = { quirks: quirks.join(), encode: createRequestEncoder(profile, quirks) };
    return encoder.encode;
  }

  async function exchange(body: Buffer, stream: ModelStream): Promise<ModelOutcome> {
    connection ??= import("../openai-client.ts").then(({ connect }) => connect(profile));
    const response = await (await connection)("/chat/completions", body, stream.signal);
    return response instanceof Response ? readReply(profile, response, stream) : response;
  }

  function negotiate(request: ModelRequest, stream: ModelStream): Promise<ModelOutcome> | ModelOutcome {
    if (reasoning.kind === "failure") return reasoning;
    const { system, messages, tools, toolChoice } = request;
    const limited = limitedBy(profile, request);
    const thinking = limited.effort === profile.effort ? reasoning : loweredReasoning(limited, reasoning);
    const wireTools = encodeTools(tools, stream);
    // `parallel_tool_calls` is on by default, and some models refuse the field.
    const required = { model: profile.model, tools: wireTools, tool_choice: wireTools && toolChoice };
    const optional = {
      stream_options: { include_usage: true },
      stream: true,
      temperature: profile.temperature,
      top_p: profile.topP,
      max_tokens: limited.maxOutputTokens,
      ...thinking.fields,
    };
    return sendWithOptionalParameters(profile, optional, stream, (omitted) =>
      sendWithQuirks(profile, (quirks) => {
        const body: Record<string, unknown> = withFields(required, optional, omitted);
        const { max_tokens, stream_options, ...rest } = body;
        const fields = {
          ...rest,
          stream_options: rest.stream ? stream_options : undefined,
          [quirks.includes("maxCompletionTokens") ? "max_completion_tokens" : "max_tokens"]: max_tokens,
        };
        return exchange(encoderFor(quirks)(fields, system, messages), stream);
      }),
    );
  }

  return adapterOf(profile, negotiate);
}
