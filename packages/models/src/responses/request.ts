import type { Message, ModelRequest } from "@tiller/agent";
import { parseObject } from "@tiller/protocol";
import type { ResponseCreateParamsStreaming, ResponseInputItem } from "openai/resources/responses/responses";
import { COMMON_MEDIA_TYPES, contentOf, NO_ANSWER, onceEach, wireCallId, wireToolName } from "../exchange/history.ts";
import { type Part, partsOf } from "../exchange/reply-parts.ts";
import type { ModelProfile } from "../profile.ts";
import type { Parameters } from "./parameters.ts";

// Messages and calls go without the ids of their items, which a server that stores nothing could not look up.
function toItems(part: Part): ResponseInputItem[] {
  if (part.kind === "opaque") return [{ type: "reasoning", id: "", summary: [], ...part.extra }];
  if (part.kind === "text")
    return part.text ? [{ type: "message", role: "assistant", content: part.text, ...part.extra }] : [];
  const { callId, tool, arguments: json } = part.call;
  const args = parseObject(json) ? json.toWellFormed() : "{}";
  return [{ type: "function_call", call_id: wireCallId(callId), name: wireToolName(tool), arguments: args }];
}

function toInput(message: Exclude<Message, { role: "assistant" }>, profile: ModelProfile): ResponseInputItem {
  const { text, images } = contentOf(message, profile, COMMON_MEDIA_TYPES);
  const pictures = images.map(
    ({ mediaType, base64 }) =>
      ({ type: "input_image", image_url: `data:${mediaType};base64,${base64}`, detail: "auto" }) as const,
  );
  const content = images.length > 0 ? [{ type: "input_text" as const, text }, ...pictures] : text;
  return message.role === "user"
    ? { type: "message", role: "user", content }
    : { type: "function_call_output", call_id: wireCallId(message.callId), output: content };
}

export function createBodyBuilder(
  profile: ModelProfile,
): (request: ModelRequest, optional: Partial<Parameters>) => ResponseCreateParamsStreaming {
  const itemsOf = onceEach((message: Message): ResponseInputItem[] => {
    if (message.role !== "assistant") return [toInput(message, profile)];
    const isEmpty = !message.text.trim() && message.toolCalls.length === 0;
    return isEmpty ? [{ type: "message", role: "assistant", content: NO_ANSWER }] : partsOf(message).flatMap(toItems);
  });

  return (
    { system, messages, tools, toolChoice },
    { "reasoning.effort": effort, "reasoning.summary": summary, ...optional },
  ) => ({
    model: profile.model,
    stream: true,
    store: false,
    ...optional,
    reasoning: effort || summary ? { effort, summary } : undefined,
    instructions: system || undefined,
    // Strict mode would make every optional parameter required.
    tools: tools.length > 0 ? tools.map((tool) => ({ type: "function", ...tool, strict: false })) : undefined,
    tool_choice: toolChoice,
    input: messages.flatMap(itemsOf),
  });
}
