import type { Toolbox } from "@tiller/agent";
import { toolGroups } from "@tiller/tools";
import { existingFolder } from "./folder-listing.ts";
import type { TurnScope } from "./services.ts";
import { delegationTools } from "./subagents/delegation.ts";
import { toolboxOf } from "./toolbox.ts";

export function mainToolbox(scope: TurnScope, attended: boolean): Toolbox {
  const { settings, ledgers, boundaryOf } = scope.parts;
  const { state } = scope.chat;
  const { root } = boundaryOf(existingFolder(state.created.workspace));
  // Looking at the files overlaps the wait for the model, once this chat is known to run commands.
  if (state.hasRunCommands && state.mode !== "read-only")
    void ledgers.inBackground((open) => open.of(root).prepare({ again: true }));
  const tools = [
    ...(settings.ENABLE_FILESYSTEM_TOOLS ? toolGroups.files : []),
    ...(settings.ENABLE_SHELL_TOOL ? toolGroups.shell : []),
    ...(settings.ENABLE_FILESYSTEM_TOOLS || settings.ENABLE_SHELL_TOOL ? toolGroups.outputs : []),
    ...(settings.ENABLE_SHELL_TOOL && settings.ENABLE_PROCESS_TOOLS ? toolGroups.jobs : []),
    ...(settings.ENABLE_SYSTEM_TOOLS ? toolGroups.system : []),
    ...(settings.ENABLE_PROCESS_TOOLS ? toolGroups.processes : []),
    ...(attended ? toolGroups.questions : []),
    ...delegationTools(scope),
  ];
  return toolboxOf(scope, tools, () => state);
}
