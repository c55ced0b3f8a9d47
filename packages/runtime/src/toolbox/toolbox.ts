import type { ChatState, Toolbox } from "@tiller/agent";
import { createToolbox, type Tool } from "@tiller/tools";
import { Workspace } from "@tiller/workspace";
import { trackingFor } from "../changes/tracking.ts";
import { guardToolbox } from "../permissions/guarded-toolbox.ts";
import type { TurnScope } from "../turn-scope.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";
import { fitToWindow, roomFor } from "./fit-to-window.ts";

/** Exactly these tools, at work in the chat's workspace. Results are cut to the window of `reader`. */
export function toolboxOf(
  { parts, chat: { state }, sideModel: model }: TurnScope,
  tools: readonly Tool[],
  reader: () => ChatState,
): Toolbox {
  const { settings, shell, blobs, rules, profiles, ledgers } = parts;
  const chat = state.created;
  const boundary = parts.boundaryOf(existingFolder(chat.workspace));
  const toolbox = createToolbox(tools, {
    workspace: new Workspace({ boundary, maxFileBytes: settings.MAX_FILE_SIZE, strict: settings.STRICT_MODE }),
    shell: shell.forChat(chat.chatId),
    blobs,
    tracking: trackingFor(ledgers, boundary.root, state),
    skillFolders: () => state.briefing?.skillFolders ?? [],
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
    shorten: (result) => fitToWindow(result, roomFor(reader()), blobs),
  });
}
