import { type ChatState, decide, type Services, type Toolbox, type ToolResult } from "@tiller/agent";
import { type Tool, toolGroups } from "@tiller/tools";
import { readPrompt } from "../briefing/prompt.ts";
import { allows } from "../briefing/tool-choice.ts";
import { toolboxOf } from "../toolbox/toolbox.ts";
import type { TurnScope } from "../turn-scope.ts";

const ONLY_READS: ToolResult = { status: "denied", output: "Refused: you can only list, read and search." };

export function readingTools({ parts, chat }: TurnScope): Tool[] {
  const reading = parts.settings.ENABLE_FILESYSTEM_TOOLS ? toolGroups.reading : [];
  // No side agent has a tool that the chat's own agent lacks.
  const allowed = reading.filter(({ name }) => allows(chat.state.briefing?.tools ?? [], "files", name));
  return [...allowed, ...toolGroups.outputs];
}

/** Goes by what a call would do, whatever its tool is called, and lets through only reads that need no approval. */
export function readsOnly(toolbox: Toolbox, permissions: () => ReturnType<Services["permissions"]>): Toolbox {
  return {
    specs: toolbox.specs,
    async prepare(call, options) {
      const prepared = await toolbox.prepare(call, options);
      if (!("effects" in prepared)) return prepared;
      if (prepared.effects.some(({ kind }) => kind !== "read")) return ONLY_READS;
      const decision = decide(permissions(), prepared.effects);
      if (decision.action === "run") return prepared;
      const why =
        decision.action === "refuse"
          ? decision.why
          : `${decision.reasons[0]?.text} That needs the user's approval, which you cannot ask for.`;
      return { status: "denied", output: `Refused: ${why} Go on without it.` };
    },
  };
}

/** Exactly these tools, and only as far as they read. */
export function sideToolbox(scope: TurnScope, tools: readonly Tool[], own: ChatState): Toolbox {
  return readsOnly(
    toolboxOf(scope, tools, () => own),
    () => scope.services().permissions(scope.chat.state),
  );
}

export function sideServices(scope: TurnScope, prompt: string, tools: Toolbox): Services {
  const { parts, chat, sideModel } = scope;
  const systemPrompt = `${readPrompt(parts.configuration.folders, prompt)}\n\nWorkspace: ${chat.state.created.workspace} (relative paths start here)`;
  return { ...scope.services(), model: sideModel, tools, systemPrompt };
}
