import { randomUUID } from "node:crypto";
import type { AvailableCommand, ToolCallContent } from "@agentclientprotocol/sdk";
import type { UndoResult } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import { wholeNumber } from "../flags/values.ts";
import { fileLine, turnLine } from "../terminal/change-lines.ts";
import { revealedLine } from "../terminal/printable.ts";
import { counted } from "../terminal/report.ts";
import type { Editor } from "./editor.ts";
import { fenced } from "./markdown.ts";

const MAX_DIFFS = 50;

interface Context {
  readonly runtime: Runtime;
  readonly editor: Editor;
  readonly chatId: string;
  /** What follows the command's name. */
  readonly rest: string;
}

interface Command extends AvailableCommand {
  /** Absent for `resume`, which is a turn. */
  run?(context: Context): Promise<void>;
}

async function showChanges({ runtime, editor, chatId }: Context): Promise<void> {
  const { files, turns, gaps } = await runtime.call("changes.list", { chatId });
  if (!files.length) return editor.say("No files have changed.");
  const standing = files.filter(({ undone, type }) => !undone && type === "text");
  const content: ToolCallContent[] = [];
  for (const { path } of standing.slice(0, MAX_DIFFS)) {
    const { before, after } = await runtime.call("changes.diff", { chatId, path });
    const [oldText, newText] = [before, after].map((side) =>
      side.kind === "text" ? side.text : side.kind === "absent" ? null : undefined,
    );
    if (oldText !== undefined && newText !== undefined)
      content.push({ type: "diff", path: editor.pathOf(path), oldText, newText: newText ?? "" });
  }
  const title = `Diffs of ${counted(content.length, "file")}`;
  if (content.length)
    editor.send({ sessionUpdate: "tool_call", toolCallId: randomUUID(), title, status: "completed", content });
  const notes = gaps.map(({ text }) => revealedLine(text));
  editor.say(fenced([...files.map(fileLine), "", ...turns.map(turnLine), ...notes].join("\n")));
}

function report(editor: Editor, action: "undo" | "redo", { restored, conflicts, uncertain }: UndoResult): void {
  const lines = [
    ...restored.map((path) => `${action === "undo" ? "Undid" : "Redid"} the change to ${path}`),
    ...conflicts.map(({ path, reason }) => `Conflict in ${path}: ${reason} It was left as it is.`),
    ...uncertain.map((path) => `Left ${path}, as the change may be your own.`),
  ];
  editor.say(lines.length ? fenced(lines.map(revealedLine).join("\n")) : `There is nothing to ${action}.`);
}

async function undo({ runtime, editor, chatId, rest }: Context): Promise<void> {
  const wanted = rest ? wholeNumber("The turn", rest, 1) : undefined;
  const { turns } = await runtime.call("changes.list", { chatId });
  const turn = turns.findLast(({ number, files }) => (wanted ? number === wanted : files > 0));
  if (turn) report(editor, "undo", await runtime.call("changes.undo", { chatId, turnId: turn.turnId }));
  else
    editor.say(
      wanted ? `Turn ${wanted} changed no files. /changes lists those that did.` : "There is nothing to undo.",
    );
}

function isOnHost(rest: string): boolean {
  if (rest && rest !== "host") throw usageError(`Only "host" can follow that command, not ${JSON.stringify(rest)}.`);
  return rest === "host";
}

const HOST = { hint: "host, to run outside the sandbox" };

// Compaction, checks and acceptance report through the chat's events.
const COMMANDS: readonly Command[] = [
  { name: "changes", description: "Show what this chat has changed", run: showChanges },
  {
    name: "undo",
    description: "Take back the last turn that changed files",
    input: { hint: "a turn's number" },
    run: undo,
  },
  {
    name: "redo",
    description: "Take back the last undo",
    run: async ({ runtime, editor, chatId }) => report(editor, "redo", await runtime.call("changes.redo", { chatId })),
  },
  {
    name: "compact",
    description: "Summarise older messages to make room",
    input: { hint: "what the summary must keep" },
    async run({ runtime, editor, chatId, rest }) {
      const result = await runtime.call("chats.compact", { chatId, focus: rest || undefined });
      if (!result.compacted) editor.note(result.reason);
    },
  },
  {
    name: "verify",
    description: "Run the project's checks on the last change",
    input: HOST,
    async run({ runtime, editor, chatId, rest }) {
      const { verdict, headline } = await runtime.call("verification.run", { chatId, host: isOnHost(rest) });
      if (verdict === "not_applicable") editor.note(headline);
    },
  },
  {
    name: "accept",
    description: "Have another agent test the last change",
    input: HOST,
    async run({ runtime, chatId, rest }) {
      await runtime.call("acceptance.run", { chatId, host: isOnHost(rest) });
    },
  },
  { name: "resume", description: "Go on with a turn that was interrupted or stopped at a limit" },
];

export function availableCommands(): AvailableCommand[] {
  return COMMANDS.map(({ name, description, input }) => ({ name, description, input }));
}

/** Anything else that starts with a slash, such as a path, is for the model. */
export function commandIn(text: string): { command: Command; rest: string } | undefined {
  const [, name, rest = ""] = /^\/(\w+)(?:\s+(.*))?$/s.exec(text.trim()) ?? [];
  const command = COMMANDS.find((each) => each.name === name);
  if (command && rest && !command.input) throw usageError(`Nothing can follow /${name}.`);
  return command && { command, rest };
}
