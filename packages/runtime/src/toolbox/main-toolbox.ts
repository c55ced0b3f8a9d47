import type { Toolbox } from "@tiller/agent";
import { type Tool, toolGroups } from "@tiller/tools";
import type { Briefing, ToolGroup } from "../briefing/briefings.ts";
import { delegationTools } from "../subagents/delegation.ts";
import type { TurnScope } from "../turn-scope.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";
import type { ToolSource } from "./tool-source.ts";
import { toolboxOf } from "./toolbox.ts";

function builtIn(scope: TurnScope, attended: boolean): [ToolGroup, readonly Tool[]][] {
  const { settings, embedder } = scope.parts;
  return [
    ["files", settings.ENABLE_FILESYSTEM_TOOLS ? toolGroups.files : []],
    ["shell", settings.ENABLE_SHELL_TOOL ? toolGroups.shell : []],
    ["jobs", settings.ENABLE_SHELL_TOOL && settings.ENABLE_PROCESS_TOOLS ? toolGroups.jobs : []],
    ["system", settings.ENABLE_SYSTEM_TOOLS ? toolGroups.system : []],
    ["processes", settings.ENABLE_PROCESS_TOOLS ? toolGroups.processes : []],
    ["questions", (embedder?.answersQuestions ?? attended) ? toolGroups.questions : []],
    ["delegate", delegationTools(scope)],
    ["web", settings.ENABLE_SEARCH_TOOLS ? scope.parts.web.toolsFor(scope.chat) : []],
    ["extensions", embedder?.tools ?? []],
  ];
}

/** Looking at the files overlaps the wait for the model, once this chat is known to run commands. */
function warmLedger({ parts: { ledgers, boundaryOf }, chat: { state } }: TurnScope): void {
  const { root } = boundaryOf(existingFolder(state.created.workspace));
  if (state.hasRunCommands && state.mode !== "read-only")
    void ledgers.inBackground((open) => open.of(root).prepare({ again: true }));
}

/** All that the chat's agent profile allows. A call of anything else finds no tool. */
export function mainToolbox(
  scope: TurnScope,
  briefing: Briefing,
  attended: boolean,
): { toolbox: Toolbox; prepare(signal: AbortSignal): Promise<void> } {
  warmLedger(scope);
  const { browser, extensions, mcp } = scope.parts;
  const fixed = builtIn(scope, attended);
  const features = Object.entries({ browser, extensions, mcp }) as [
    ToolGroup,
    { forTurn(scope: TurnScope): ToolSource },
  ][];
  let known: [ToolGroup, ToolSource][] | undefined;
  // What a new chat may use is only known once it has been briefed.
  function added(): [ToolGroup, ToolSource][] {
    if (!scope.chat.state.briefing) return [];
    known ??= features
      .filter(([group]) => briefing.allows(group))
      .map(([group, feature]) => [group, feature.forTurn(scope)]);
    return known;
  }

  let built: { tools: readonly Tool[]; toolbox: Toolbox } | undefined;
  function current(): Toolbox {
    const sources: [ToolGroup, ToolSource][] = [["skills", briefing], ...added()];
    const groups = [...fixed, ...sources.map(([group, source]) => [group, source.tools()] as const)];
    const allowed = groups.flatMap(([group, tools]) => tools.filter(({ name }) => briefing.allows(group, name)));
    // Any result can be cut, or become a reference. A name that is taken stays with the earlier tool.
    const all = allowed.some((tool) => !toolGroups.questions.includes(tool))
      ? [...toolGroups.outputs, ...allowed]
      : allowed;
    const tools = all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
    if (built?.tools.length !== tools.length || built.tools.some((tool, index) => tool !== tools[index]))
      built = { tools, toolbox: toolboxOf(scope, tools, () => scope.chat.state) };
    return built.toolbox;
  }
  return {
    toolbox: {
      get specs() {
        return current().specs;
      },
      prepare: briefing.around((...call) => current().prepare(...call)),
    },
    async prepare(signal) {
      await briefing.prepare(signal);
      await Promise.all(added().map(([, source]) => source.prepare(signal)));
    },
  };
}
