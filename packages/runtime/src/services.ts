import type { Chat, Services } from "@tiller/agent";
import type { Logger } from "@tiller/diagnostics";
import type { MethodParams } from "@tiller/protocol";
import type { Shell } from "@tiller/shell";
import type { BlobStore, Store } from "@tiller/store";
import type { Boundary } from "@tiller/workspace";
import type { Briefings } from "./briefing/briefings.ts";
import type { Browser } from "./browser/browser.ts";
import type { LazyLedgers } from "./changes/lazy-ledgers.ts";
import { localDate, sleep } from "./clock.ts";
import { createContextServices } from "./context/services.ts";
import type { Embedder } from "./embedder.ts";
import type { Extensions } from "./extensions/extensions.ts";
import { newId } from "./ids.ts";
import { limitsFrom } from "./limits.ts";
import { mainToolbox } from "./main-toolbox.ts";
import type { McpServers } from "./mcp/mcp-servers.ts";
import type { Memory } from "./memory/memory.ts";
import type { ChatModel, Models } from "./models/models.ts";
import type { Profile } from "./models/profile.ts";
import type { Profiles } from "./models/profiles.ts";
import type { RuleBook } from "./permissions/rule-book.ts";
import type { PromptFor } from "./prompt.ts";
import type { RunLogs } from "./run-log/run-logs.ts";
import type { Configuration } from "./settings/load.ts";
import type { Settings } from "./settings/schema.ts";
import type { Storage } from "./storage/storage.ts";
import type { Verifications } from "./verification/verifications.ts";
import type { Web } from "./web/web.ts";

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

/** What lives as long as the runtime. */
export interface BaseParts {
  readonly settings: Settings;
  readonly env: NodeJS.ProcessEnv;
  readonly profiles: Profiles;
  readonly models: Models;
  readonly promptFor: PromptFor;
  readonly shell: Shell;
  readonly blobs: BlobStore;
  readonly rules: RuleBook;
  readonly ledgers: LazyLedgers;
  readonly runLogs: RunLogs;
  readonly configuration: Configuration;
  readonly storage: Storage;
  readonly store: Store;
  readonly logger: Logger;
  readonly verifications: Verifications;
  boundaryOf(root: string): Boundary;
  notify(chatId: string, text: string): void;
}

/** With the features that are built on the rest. */
export interface Parts extends BaseParts {
  readonly embedder?: Embedder | undefined;
  readonly memory: Memory;
  readonly mcp: McpServers;
  readonly extensions: Extensions;
  readonly browser: Browser;
  readonly web: Web;
  readonly briefings: Briefings;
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
