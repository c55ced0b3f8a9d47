import type { ChatState, Services, Toolbox } from "@tiller/agent";
import type { MethodParams } from "@tiller/protocol";
import type { Shell } from "@tiller/shell";
import type { BlobStore } from "@tiller/store";
import { createToolbox, toolGroups } from "@tiller/tools";
import { type Boundary, Workspace } from "@tiller/workspace";
import type { LazyLedgers } from "./changes/lazy-ledgers.ts";
import { trackingFor } from "./changes/tracking.ts";
import { localDate, sleep } from "./clock.ts";
import { createContextServices } from "./context/services.ts";
import { fitToWindow, roomFor } from "./fit-to-window.ts";
import { existingFolder } from "./folder-listing.ts";
import { newId } from "./ids.ts";
import { limitsFrom } from "./limits.ts";
import type { ChatModel, Models } from "./models/models.ts";
import type { Profiles } from "./models/profiles.ts";
import { guardToolbox } from "./permissions/guarded-toolbox.ts";
import type { RuleBook } from "./permissions/rule-book.ts";
import type { PromptFor } from "./prompt.ts";
import type { RunLogs } from "./run-log/run-logs.ts";
import type { Settings } from "./settings/schema.ts";

export type TurnOptions = Omit<MethodParams<"turns.resume">, "chatId">;

/** Two stages, so that nothing has to be awaited once the chat's lease is held. */
export type ServicesFor = (
  options: TurnOptions,
  chosenProfile: string | null,
) => Promise<(chat: ChatState) => Services>;

/** What lives as long as the runtime. */
export interface Parts {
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
  boundaryOf(root: string): Boundary;
  notify(chatId: string, text: string): void;
}

function toolboxFor(parts: Parts, state: ChatState, model: ChatModel, attended: boolean): Toolbox {
  const { settings, shell, blobs, rules, profiles, ledgers } = parts;
  const chat = state.created;
  const boundary = parts.boundaryOf(existingFolder(chat.workspace));
  // Looking at the files overlaps the wait for the model, once this chat is known to run commands.
  if (state.hasRunCommands && state.mode !== "read-only")
    void ledgers.inBackground((open) => open.of(boundary.root).prepare({ again: true }));
  const tools = [
    ...(settings.ENABLE_FILESYSTEM_TOOLS ? toolGroups.files : []),
    ...(settings.ENABLE_SHELL_TOOL ? toolGroups.shell : []),
    ...(settings.ENABLE_FILESYSTEM_TOOLS || settings.ENABLE_SHELL_TOOL ? toolGroups.outputs : []),
    ...(settings.ENABLE_SHELL_TOOL && settings.ENABLE_PROCESS_TOOLS ? toolGroups.jobs : []),
    ...(settings.ENABLE_SYSTEM_TOOLS ? toolGroups.system : []),
    ...(settings.ENABLE_PROCESS_TOOLS ? toolGroups.processes : []),
    ...(attended ? toolGroups.questions : []),
  ];
  const toolbox = createToolbox(tools, {
    workspace: new Workspace({ boundary, maxFileBytes: settings.MAX_FILE_SIZE, strict: settings.STRICT_MODE }),
    shell: shell.forChat(chat.chatId),
    blobs,
    tracking: trackingFor(ledgers, boundary.root, state),
    modelTakesImages: () => model.takesImages,
    mayStopAnyProcess: settings.ALLOW_EXTERNAL_PROCESS_CONTROL,
    limits: {
      maxReadLines: settings.MAX_READ_LINES,
      maxOutputChars: settings.MAX_TOOL_OUTPUT,
      maxSearchChars: settings.MAX_SEARCH_CHARS,
      shellTimeoutSeconds: settings.SHELL_TIMEOUT,
    },
  });
  return guardToolbox(toolbox, {
    workspace: chat.workspace,
    rules,
    keys: profiles.secrets,
    shorten: (result) => fitToWindow(result, roomFor(state), blobs),
  });
}

/** Puts together what the graph needs for one turn. */
export function composeServices(parts: Parts): ServicesFor {
  const { settings } = parts;
  const contextFor = createContextServices(parts);
  return async ({ yes = false, allow = [], unattended = false }, chosenProfile) => {
    const profile = await parts.profiles.require(chosenProfile ?? undefined);
    return (chat) => {
      const model = parts.runLogs.watch(chat, profile, parts.models.forTurn(chat, profile));
      return {
        model,
        tools: toolboxFor(parts, chat, model, !unattended),
        systemPrompt: parts.promptFor(chat.created),
        approver: { yes: yes || !settings.ENABLE_APPROVALS, allow, attended: !unattended },
        limits: limitsFrom(settings),
        context: contextFor(chat, model),
        permissions: (state) => parts.rules.permissionsOf(state),
        notify: (text) => parts.notify(chat.created.chatId, text),
        newId,
        sleep,
        now: () => performance.now(),
        today: () => localDate(new Date()),
        random: Math.random,
      };
    };
  };
}
