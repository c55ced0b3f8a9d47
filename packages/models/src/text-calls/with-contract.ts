import type { ModelReply, ToolSpec } from "@tiller/agent";
import type { Adapter } from "../profile.ts";
import { isBotchedStep, readStep } from "./contract-reply.ts";
import { CONTRACT, withContractPrompt } from "./contract-request.ts";
import { LiveContract } from "./live-contract.ts";
import { finishReasonOf, withMarkup, withoutMarkup } from "./with-markup.ts";

function underContract(reply: ModelReply, recoverable: readonly ToolSpec[]): ModelReply {
  const step = readStep(reply.text);
  // The model may have fallen back on the format that it was trained in. Within the JSON, such markup is only quoted.
  if (!step) {
    const finishReason = finishReasonOf(reply, reply.toolCalls, isBotchedStep(reply.text));
    return withoutMarkup({ ...reply, finishReason, opaque: undefined }, recoverable);
  }
  const { thought, text, calls, hasUnreadCall = false } = step;
  const toolCalls = [...reply.toolCalls, ...calls];
  return {
    ...reply,
    text,
    reasoning: [reply.reasoning, thought].filter(Boolean).join("\n\n"),
    toolCalls,
    finishReason: finishReasonOf(reply, toolCalls, hasUnreadCall),
    opaque: thought ? { origin: CONTRACT, data: thought } : undefined,
  };
}

/** Gives tools to a model that cannot call them, by asking it for `thought`, `action` and `action_input` as JSON. */
export function withContract(adapter: Adapter, recoversTextCalls: boolean): Adapter {
  const model = withMarkup(withContractPrompt(adapter), false);
  return {
    name: model.name,
    async send(request, stream) {
      const live = new LiveContract(stream);
      const outcome = await model.send(request, { ...stream, onText: (piece) => live.onText(piece) });
      if (outcome.kind === "failure") return outcome;
      const reply = underContract(outcome, recoversTextCalls ? request.tools : []);
      live.finish(reply.text);
      return reply;
    },
  };
}
