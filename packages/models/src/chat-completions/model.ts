import type { ModelFailure, ModelOutcome, ModelRequest, ModelStream } from "@tiller/agent";
import { readEvents } from "../event-stream.ts";
import { adapterOf } from "../exchange/adapter.ts";
import { connectionFailure, notAModelServer, oversizeFailure, profileFailure, streamFailure } from "../failures.ts";
import { parseObject } from "../json.ts";
import type { Post } from "../openai-client.ts";
import { sendWithOptionalParameters } from "../optional-parameters.ts";
import { limitedBy } from "../output-limit.ts";
import type { Adapter, ModelProfile } from "../profile.ts";
import { loweredReasoning, reasoningParameters, withFields } from "../registry/reasoning.ts";
import { originOf } from "./carried.ts";
import type { EncodeBody } from "./history.ts";
import { type Quirk, sendWithQuirks } from "./quirks.ts";
import { ReplyBuilder } from "./reply.ts";
import { createRequestEncoder } from "./request.ts";
import { createToolEncoder } from "./tools.ts";

export async function readReply(profile: ModelProfile, response: Response, stream: ModelStream): Promise<ModelOutcome> {
  const reply = new ReplyBuilder(stream, originOf(profile));
  let failure: ModelFailure | undefined;

  function onData(data: string): boolean {
    profile.onRawEvent?.(data);
    if (stream.signal.aborted || data.startsWith("[DONE]")) return false;
    if (!data) return true;
    const chunk = parseObject(data);
    if (chunk && !chunk.error) reply.add(chunk);
    else failure = streamFailure(profile, chunk?.error ?? "a piece of it was not JSON");
    if (reply.isOversize) failure = oversizeFailure(profile);
    return !failure;
  }

  function readWhole(json: string): ModelOutcome {
    if (json) profile.onRawEvent?.(json);
    const body = parseObject(json);
    if (body?.error) return streamFailure(profile, body.error);
    if (body && reply.addWhole(body)) {
      return reply.isOversize ? oversizeFailure(profile) : (reply.finished() ?? streamFailure(profile));
    }
    const isStream = response.headers.get("content-type")?.includes("event-stream");
    return isStream ? streamFailure(profile) : notAModelServer(profile, json);
  }

  try {
    const end = await readEvents(response, onData);
    if (end.kind === "oversize") return oversizeFailure(profile);
    if (end.kind === "no events") return readWhole(end.head);
    return failure ?? reply.finished() ?? streamFailure(profile);
  } catch (error) {
    // After the finish reason, only the usage figures can be lost.
    return reply.finished() ?? { ...connectionFailure(profile, error), cause: "transient" };
  }
}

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
