import type { Chat, Services } from "@tiller/agent";
import type { MethodParams } from "@tiller/protocol";
import { createContextServices } from "./context/services.ts";
import { newId } from "./ids.ts";
import type { ChatModel } from "./models/models.ts";
import type { Profile } from "./models/profile.ts";
import type { Parts } from "./parts.ts";
import { limitsFrom } from "./settings/limits.ts";
import { localDate, sleep } from "./time/clock.ts";
import { mainToolbox } from "./toolbox/main-toolbox.ts";

export type TurnOptions = Omit<MethodParams<"turns.resume">, "chatId">;

/** Two stages, so that nothing has to be awaited once the chat's lease is held. */
export type ScopeFor = (options: TurnOptions, chosenProfile: string | null) => Promise<(chat: Chat) => TurnScope>;

/** What lives as long as one turn, or one piece of work between turns. */
export interface TurnScope {
  readonly parts: Parts;
  readonly chat: Chat;
  readonly profile: Profile;
  /** The chat's model, for other agents: its requests are not those of the turn's run log. */
  readonly sideModel: ChatModel;
  services(): Services;
}

/** Puts together what the graph needs for one turn. */
export function composeScopes(parts: Parts): ScopeFor {
  const { settings } = parts;
  const context = createContextServices(parts);
  return async ({ yes = false, allow = [], unattended = false }, chosenProfile) => {
    const profile = await parts.profiles.require(chosenProfile ?? undefined);
    return (chat) => {
      const { state } = chat;
      const sideModel = parts.models.forTurn(state, profile);
      const scope: TurnScope = { parts, chat, profile, sideModel, services: () => services };
      const briefing = parts.briefings.forTurn(scope);
      const { toolbox, prepare } = mainToolbox(scope, briefing, !unattended);
      const { verify, accept } = parts.verifications.forTurn(scope);
      const services: Services = {
        prepare,
        model: parts.runLogs.watch(state, profile, sideModel),
        tools: toolbox,
        get systemPrompt() {
          return briefing.systemPrompt();
        },
        // Switching approvals back on holds for a running turn too.
        get approver() {
          const isEmbedded = parts.embedder !== undefined;
          return { yes: yes || !settings.ENABLE_APPROVALS, allow, attended: !unattended, isEmbedded };
        },
        limits: limitsFrom(settings),
        context,
        // The acceptance agent runs commands, and must not have more than this chat's agent.
        verifier: { verify, accept: async (...job) => (briefing.allows("shell") ? accept(...job) : undefined) },
        recall: (request, signal) => parts.memory.recall(scope, request, signal),
        // A side agent works under the user's mode and rules for this chat.
        permissions: () => briefing.withSkills(parts.rules.permissionsOf(state)),
        notify: (text) => parts.notify(state.created.chatId, text),
        newId,
        sleep,
        now: () => performance.now(),
        today: () => localDate(new Date()),
        random: Math.random,
      };
      return scope;
    };
  };
}
