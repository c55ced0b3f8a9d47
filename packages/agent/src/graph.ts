import { withinTime } from "./deadline.ts";
import { afterReply, agent } from "./nodes/agent.ts";
import { approval } from "./nodes/approval.ts";
import { recall } from "./nodes/recall.ts";
import { recovery } from "./nodes/recovery.ts";
import { summarize } from "./nodes/summarize.ts";
import { tools } from "./nodes/tools.ts";
import { updateStep } from "./nodes/update-step.ts";
import { verify } from "./nodes/verify.ts";
import { type Chat, type GraphNode, INTERRUPT, type Next, type NodeName, type Services } from "./services.ts";
import { openTurn } from "./state/chat-state.ts";
import { closeTurn } from "./turn.ts";

const nodes: Record<NodeName, GraphNode> = {
  recall,
  summarize: withinTime(summarize),
  update_step: updateStep,
  agent: withinTime(agent),
  approval,
  tools: withinTime(tools),
  recovery: withinTime(recovery),
  verify: withinTime(verify),
};

/** The log alone says where a turn stands, so a new turn and one cut off by a crash start the same way. */
function resumePoint(chat: Chat, services: Services): Next {
  const { task, requesting } = openTurn(chat.state);
  if (!task.hasRecalled) return "recall";
  return requesting ? "agent" : afterReply(chat, services);
}

/** Leaves the turn open if it is paused, or if the signal aborts with `INTERRUPT`. */
export async function runTurn(chat: Chat, services: Services, signal: AbortSignal): Promise<void> {
  const turn = openTurn(chat.state);
  await services.prepare?.(signal);
  let node = resumePoint(chat, services);
  while (node !== "end" && !signal.aborted && !turn.pausing) node = await nodes[node](chat, services, signal);
  if (node !== "end" && signal.aborted && signal.reason !== INTERRUPT) closeTurn(chat, "cancelled");
}
