import type {
  Base64ImageSource,
  ContentBlockParam,
  ImageBlockParam,
  MessageCreateParamsStreaming,
} from "@anthropic-ai/sdk/resources/messages";
import type { Message, ModelRequest } from "@tiller/agent";
import type { ToolMessage } from "../exchange/dialect.ts";
import {
  COMMON_MEDIA_TYPES,
  contentOf,
  NO_ANSWER,
  onceEach,
  type Turn,
  toTurns,
  wireArguments,
  wireCallId,
  wireToolName,
} from "../exchange/history.ts";
import { requiredLimit } from "../exchange/output-limit.ts";
import { type Part, partsOf } from "../exchange/reply-parts.ts";
import type { ModelProfile } from "../profile.ts";
import type { Parameters } from "./parameters.ts";

const BREAKPOINT = { cache_control: { type: "ephemeral" } } as const;

function toBlocks(part: Part): ContentBlockParam[] {
  if (part.kind === "opaque") return [part.extra as unknown as ContentBlockParam];
  if (part.kind === "text") return part.text.trim() ? [{ type: "text", text: part.text }] : [];
  const { call } = part;
  return [{ type: "tool_use", id: wireCallId(call.callId), name: wireToolName(call.tool), input: wireArguments(call) }];
}

function toImage({ mediaType, base64 }: { mediaType: string; base64: string }): ImageBlockParam {
  return {
    type: "image",
    source: { type: "base64", media_type: mediaType as Base64ImageSource["media_type"], data: base64 },
  };
}

function toResult(message: ToolMessage, profile: ModelProfile): ContentBlockParam {
  const { text, images } = contentOf(message, profile, COMMON_MEDIA_TYPES);
  return {
    type: "tool_result",
    tool_use_id: wireCallId(message.callId),
    content: images.length > 0 ? [{ type: "text", text }, ...images.map(toImage)] : text,
  };
}

/** Thinking with a budget cannot be turned on within a tool loop that began without it. */
function isLoopWithoutThinking(turns: Turn<ContentBlockParam>[]): boolean {
  const asked = turns.findLastIndex(({ isUser, blocks }) => isUser && blocks[0]?.type !== "tool_result");
  return turns[asked + 1]?.blocks[0]?.type.endsWith("thinking") === false;
}

/** The last user turn writes the cache. The one before reads it, since the server looks only 20 blocks back. */
function markBreakpoints(turns: Turn<ContentBlockParam>[]): void {
  for (const { blocks } of turns.filter(({ isUser }) => isUser).slice(-2)) {
    blocks.push(...blocks.splice(-1).map((block) => ({ ...block, ...BREAKPOINT })));
  }
}

export function createBodyBuilder(
  profile: ModelProfile,
): (request: ModelRequest, optional: Parameters) => MessageCreateParamsStreaming {
  const blocksOf = onceEach((message: Message): ContentBlockParam[] => {
    if (message.role === "user") {
      const { text, images } = contentOf(message, profile, COMMON_MEDIA_TYPES);
      return [...images.map(toImage), { type: "text", text }];
    }
    if (message.role === "tool") return [toResult(message, profile)];
    const blocks = partsOf(message).flatMap(toBlocks);
    const isEmpty = !blocks.at(-1) || blocks.at(-1)?.type.endsWith("thinking");
    return isEmpty ? [...blocks, { type: "text", text: NO_ANSWER }] : blocks;
  });

  return ({ system, messages, tools, toolChoice, maxOutputTokens }, { thinking, ...optional }) => {
    const turns = toTurns(messages, blocksOf);
    // Writing the cache costs extra. No request goes on from a summary's, nor from one with another `tool_choice`.
    const isOneOff = toolChoice === "none" || (tools.length === 0 && messages.length === 1);
    if (!isOneOff) markBreakpoints(turns);
    const wireTools = tools.map(({ parameters, ...tool }) => ({
      ...tool,
      input_schema: { ...parameters, type: "object" as const },
    }));
    return {
      model: profile.model,
      stream: true,
      max_tokens: maxOutputTokens ?? requiredLimit(profile),
      ...optional,
      thinking: thinking?.type === "enabled" && isLoopWithoutThinking(turns) ? undefined : thinking,
      tools: tools.length > 0 ? wireTools : undefined,
      tool_choice: toolChoice && { type: toolChoice },
      // Tools come before the system prompt in the cache, so this breakpoint covers both.
      system: system.trim() ? [{ type: "text", text: system, ...BREAKPOINT }] : undefined,
      messages: turns.map(({ isUser, blocks }) => ({ role: isUser ? "user" : "assistant", content: blocks })),
    };
  };
}
