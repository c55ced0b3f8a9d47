import type { ModelReply, ToolSpec } from "@tiller/agent";
import { parseObject, type ToolCall } from "@tiller/protocol";
import type { Adapter } from "../profile.ts";
import { argumentsText } from "./json-text.ts";
import { LiveMarkup } from "./live-markup.ts";
import { cleanName, isBareCall, separate } from "./markup.ts";

const identityOf = (call: ToolCall): string => `${call.tool} ${argumentsText(parseObject(call.arguments))}`;

/** Why a reply ended, now that its text has been read for calls. */
export function finishReasonOf(
  { finishReason }: ModelReply,
  calls: readonly ToolCall[],
  hasUnreadCall: boolean,
): ModelReply["finishReason"] {
  if (finishReason !== "stop" && finishReason !== "malformed") return finishReason;
  if (calls.length > 0) return "tool_calls";
  return hasUnreadCall ? "malformed" : finishReason;
}

export function withoutMarkup(reply: ModelReply, tools: readonly ToolSpec[]): ModelReply {
  const { text, reasoning, calls, hasUnreadCall } = separate(reply.text, tools, reply.reasoning !== "");
  const native = reply.toolCalls.map((call) => ({ ...call, tool: cleanName(call.tool) }));
  // Some servers parse a call and leave its markup in the text as well.
  const made = new Set(calls.length > 0 ? native.map(identityOf) : []);
  const recovered = calls.filter((call) => !made.has(identityOf(call)));
  const toolCalls = [...native, ...recovered];
  return {
    ...reply,
    text,
    reasoning: [reply.reasoning, reasoning].filter(Boolean).join("\n\n"),
    toolCalls,
    finishReason: finishReasonOf(reply, toolCalls, hasUnreadCall || isBareCall(text, tools)),
  };
}

/** Turns what a model wrote as markup, and its server left in the text, into reasoning and calls. */
export function withMarkup(model: Adapter, recoversTextCalls: boolean): Adapter {
  return {
    name: model.name,
    async send(request, stream) {
      const tools = recoversTextCalls ? request.tools : [];
      const live = new LiveMarkup(stream, tools);
      const outcome = await model.send(request, {
        ...stream,
        onText: (piece) => live.onText(piece),
        onReasoning: (piece) => live.onReasoning(piece),
      });
      if (outcome.kind === "failure") return outcome;
      const reply = withoutMarkup(outcome, tools);
      live.finish(reply.text);
      return reply;
    },
  };
}
