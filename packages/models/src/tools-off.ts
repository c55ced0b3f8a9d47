import type { ModelOutcome, ModelReply } from "@tiller/agent";
import type { Adapter, ModelMemory } from "./profile.ts";

const MUST_LEAVE_OUT = "leaves tools out to turn them off";
const ABOUT_THE_SWITCH = /tool[_ ]?(choice|config)|function[_ ]?calling[_ ]?config/i;

function needsAnotherWay(outcome: ModelOutcome): boolean {
  if (outcome.kind === "failure") return ABOUT_THE_SWITCH.test(outcome.message);
  return !outcome.text.trim() && (outcome.toolCalls.length > 0 || outcome.finishReason === "malformed");
}

function withoutCalls(reply: ModelReply): ModelReply {
  const triedToCall = reply.finishReason === "tool_calls" || reply.finishReason === "malformed";
  return { ...reply, toolCalls: [], finishReason: triedToCall ? "stop" : reply.finishReason };
}

/**
 * Makes `toolChoice: "none"` hold on any server. Where the parameter is refused or ignored, the request goes
 * to `bare`, which sends no tools, at the price of the prompt cache.
 */
export function withToolsOff(usual: Adapter, bare: Adapter, memory: ModelMemory): Adapter {
  return {
    name: usual.name,
    async send(request, stream) {
      if (request.toolChoice !== "none") return usual.send(request, stream);
      const isKnown = Boolean(memory.get(MUST_LEAVE_OUT));
      let outcome = await (isKnown ? bare : usual).send(request, stream);
      if (!isKnown && needsAnotherWay(outcome)) {
        outcome = await bare.send(request, stream);
        if (outcome.kind === "reply" && outcome.text.trim()) memory.set(MUST_LEAVE_OUT, true);
      }
      return outcome.kind === "reply" ? withoutCalls(outcome) : outcome;
    },
  };
}
