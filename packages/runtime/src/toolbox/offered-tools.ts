import { applyEvent, type Chat, type ChatState, initialState } from "@tiller/agent";
import type { MethodParams, MethodResults } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";
import { localDate } from "../time/clock.ts";
import { composeScopes } from "../turn-scope.ts";

const WAIT_MS = 1000;

/** What is committed to it reaches no log. */
function rehearsal(state: ChatState): Chat {
  const { chatId, at } = state.created;
  return {
    state,
    commit(bodies) {
      for (const body of bodies) applyEvent(state, { seq: state.seq + 1, at, chatId, turnId: null, ...body });
    },
    nextCommit: async () => {},
    stream: () => {},
    streamed: () => "",
  };
}

/** Prepares a turn as a real one would be, on a stand-in for the chat, and says which tools the model would get. */
export async function offeredTools(
  parts: MethodParts,
  { chatId, workspace, agent }: MethodParams<"tools.list">,
): Promise<MethodResults["tools.list"]> {
  const real = chatId === undefined ? undefined : parts.chats.stateOf(chatId);
  const created = real?.created ?? {
    type: "chat.created",
    seq: 1,
    at: new Date().toISOString(),
    turnId: null,
    mode: "ask",
    workspace: workspace ?? parts.info().homeFolder,
    agent,
  };
  const state = initialState({ ...created, chatId: "rehearsal" }, localDate(new Date()));
  if (real)
    Object.assign(state, {
      briefing: real.briefing,
      options: real.options,
      model: real.model,
      loadedTools: new Set(real.loadedTools),
    });
  const scopeOf = await composeScopes(parts)({}, state.model?.profileId ?? null);
  const services = scopeOf(rehearsal(state)).services();
  await services.prepare?.(AbortSignal.timeout(WAIT_MS));
  return { tools: services.tools.specs.map(({ name, description }) => ({ name, description })) };
}
