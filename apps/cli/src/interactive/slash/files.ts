import type { ChatSummary } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { changesIn } from "../../commands/changes.ts";
import { redoIn, undoIn } from "../../commands/undo.ts";
import { usageError } from "../../exit-status.ts";
import { parseCommand } from "../../flags/parse.ts";
import type { Dialog } from "../../terminal/dialog.ts";
import { type SlashCommand, say, wordsOf } from "./command.ts";

type Name = "changes" | "undo" | "redo";
type Body<Of extends Name> = (
  dialog: Dialog,
  runtime: Runtime,
  chat: ChatSummary,
  request: ReturnType<typeof parseCommand<Of>>,
) => Promise<number>;

/** Does for the open chat what the command of that name does. */
function asCommand<Of extends Name>(name: Of, body: Body<Of>): SlashCommand["run"] {
  return (context, typed) => {
    const request = parseCommand(name, wordsOf(typed));
    const foreign = ["chat", "gateway"].find((flag) => flag in request.flags);
    if (foreign) throw usageError(`/${name} works on the open chat, so it takes no --${foreign}.`);
    const { console, runtime, conversation } = context;
    return conversation.chat
      ? body(console, runtime, conversation.chat, request)
      : say(context, "No files have changed.");
  };
}

export const changes: SlashCommand = {
  takes: "[--diff]",
  about: "List the files that this chat changed",
  choices: { "--diff": "Show the diffs" },
  run: asCommand("changes", changesIn),
};

export const undo: SlashCommand = {
  takes: "[PATH...]",
  about: "Undo the last turn that changed files",
  run: asCommand("undo", undoIn),
};

export const redo: SlashCommand = {
  takes: "[PATH...]",
  about: "Take back the last undo",
  run: asCommand("redo", redoIn),
};
