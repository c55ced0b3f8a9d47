import type { EventOf } from "@tiller/protocol";
import { changeCard, runningCard } from "./cards.ts";
import { spendAside } from "./spent.ts";
import type { State } from "./state.ts";
import type { Subagent } from "./types.ts";

const MAX_CALLS = 5;

/** One that starts again after a crash keeps its place. */
export function startSubagent({ list }: State, { agentId, ofCallId, task }: EventOf<"subagent.started">): void {
  if (!ofCallId) return;
  list.changeCall(ofCallId, ({ agents = [] }) => {
    const index = agents.findIndex((agent) => agent.agentId === agentId);
    const agent = { agentId, task, steps: 0, calls: [], tokens: agents[index]?.tokens ?? 0 };
    return { agents: agents.toSpliced(index < 0 ? agents.length : index, 1, agent) };
  });
}

function advance(agent: Subagent, event: EventOf<"subagent.stepped" | "subagent.finished">): Subagent {
  if (agent.agentId !== event.agentId) return agent;
  if (event.type === "subagent.finished") return { ...agent, result: { status: event.status, text: event.text } };
  const { step, calls, usage } = event;
  const tokens = agent.tokens + (usage ? usage.inputTokens + usage.outputTokens : 0);
  return { ...agent, steps: step, calls: [...agent.calls, ...calls].slice(-MAX_CALLS), tokens };
}

export function advanceSubagent(state: State, event: EventOf<"subagent.stepped" | "subagent.finished">): void {
  const card = runningCard(state);
  if (card?.kind === "acceptance" && card.running) changeCard(state, card, { running: advance(card.running, event) });
  state.list.changeCalls(
    ({ agents = [] }) => agents.some(({ agentId }) => agentId === event.agentId),
    ({ agents }) => ({ agents: agents?.map((agent) => advance(agent, event)) }),
  );
  if (event.type === "subagent.stepped") spendAside(state, event, state.turn ? undefined : card?.turnId);
}
