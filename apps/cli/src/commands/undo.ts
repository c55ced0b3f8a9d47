import { lstatSync } from "node:fs";
import { resolve } from "node:path";
import { type ChangedTurn, type ChatSummary, codeOf, messageOf, type UndoResult } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { changedPaths, isAmong } from "../chats/changed-paths.ts";
import { turnNumbered } from "../chats/turn-numbered.ts";
import { withChat } from "../chats/with-chat.ts";
import { EXIT, usageError } from "../exit-status.ts";
import { type FlagsOf, parseCommand } from "../flags/parse.ts";
import { paint } from "../terminal/colour.ts";
import { type Dialog, standardDialog, tell } from "../terminal/dialog.ts";
import { revealedLine } from "../terminal/printable.ts";
import { hasTerminal, isYes } from "../terminal/prompt.ts";
import { jsonOf } from "../terminal/report.ts";

const NOTHING: UndoResult = { restored: [], merged: [], conflicts: [], uncertain: [] };

function isThere(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch (error) {
    return codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR";
  }
}

function report(dialog: Dialog, result: UndoResult, action: "undo" | "redo", workspace: string, json = false): number {
  const { restored, conflicts, uncertain } = result;
  const merged = new Set(result.merged);
  const done = restored.map((path) =>
    isThere(resolve(workspace, path))
      ? `Restored ${path}${merged.has(path) ? ", keeping the later edits" : ""}`
      : `Removed ${path}`,
  );
  const left = [
    ...conflicts.map(({ path, reason }) => `Conflict in ${path}: ${reason} It was left as it is.`),
    ...uncertain.map((path) => `Left ${path}, as the change may be your own. --yes undoes it too.`),
  ];
  if (!done.length && !left.length) done.push(`There is nothing to ${action}.`);
  if (json) dialog.write("result", jsonOf<"undo" | "redo">(result));
  else tell(dialog, done.map(revealedLine), "result");
  for (const line of left) tell(dialog, [paint("yellow", revealedLine(line))]);
  return conflicts.length ? EXIT.failed : EXIT.completed;
}

/** Asked beforehand, so that it all makes one undo. Undefined if the user gave up. */
async function confirmUncertain(
  dialog: Dialog,
  runtime: Runtime,
  chatId: string,
  turns: readonly ChangedTurn[],
  paths: readonly string[] | undefined,
): Promise<boolean | undefined> {
  const doubtful = new Set<string>();
  for (const { turnId } of turns) {
    const { files } = await runtime.call("changes.list", { chatId, turnId });
    for (const { path, movedFrom, uncertain, undone } of files)
      if (uncertain && !undone && (isAmong(paths, path) || isAmong(paths, movedFrom))) doubtful.add(path);
  }
  if (!doubtful.size) return false;
  const names = [...doubtful].map((path) => `  ${revealedLine(path)}`);
  tell(dialog, ["These changed while a job ran or after a crash, so the changes may be your own:", ...names]);
  const typed = await dialog.ask("Undo them too? [y]es, [N]o: ");
  return typed === undefined ? undefined : isYes(typed);
}

interface Request<Name extends "undo" | "redo"> {
  flags: FlagsOf<Name>;
  operands: string[];
}

export async function undoIn(
  dialog: Dialog,
  runtime: Runtime,
  chat: ChatSummary,
  { flags, operands: typed }: Request<"undo">,
): Promise<number> {
  const andLater = flags["back-to"] !== undefined;
  if (andLater && flags.turn !== undefined) throw usageError("Give --turn or --back-to, not both.");
  const [chatId, paths] = [chat.id, changedPaths(typed, chat)];
  const named = andLater
    ? await turnNumbered(runtime, chatId, ["--back-to", flags["back-to"]], { orLater: true })
    : await turnNumbered(runtime, chatId, ["--turn", flags.turn]);
  const { turns } = await runtime.call("changes.list", { chatId });
  const turn = turns.findLast(({ turnId, files }) => (named ? turnId === named : files > 0));
  if (!turn) return report(dialog, NOTHING, "undo", chat.workspace, flags.json);

  const span = andLater ? turns.slice(turns.indexOf(turn)) : [turn];
  const includeUncertain =
    flags.yes ?? (hasTerminal() && (await confirmUncertain(dialog, runtime, chatId, span, paths)));
  if (includeUncertain === undefined) return EXIT.cancelled;
  const result = await runtime
    .call("changes.undo", { chatId, turnId: turn.turnId, andLater, paths, includeUncertain })
    .catch((error: unknown) => {
      if (codeOf(error) !== "not_found" || named) throw error;
      throw usageError(`${messageOf(error)} They are those of turn ${turn.number}; --turn N takes another.`);
    });
  return report(dialog, result, "undo", chat.workspace, flags.json);
}

export async function redoIn(
  dialog: Dialog,
  runtime: Runtime,
  chat: ChatSummary,
  { flags, operands }: Request<"redo">,
): Promise<number> {
  const turnId = await turnNumbered(runtime, chat.id, ["--turn", flags.turn]);
  const result = await runtime.call("changes.redo", { chatId: chat.id, turnId, paths: changedPaths(operands, chat) });
  return report(dialog, result, "redo", chat.workspace, flags.json);
}

export async function undo(args: string[]): Promise<number> {
  const request = parseCommand("undo", args);
  return withChat(request.flags, (runtime, chat) => undoIn(standardDialog(), runtime, chat, request));
}

export async function redo(args: string[]): Promise<number> {
  const request = parseCommand("redo", args);
  return withChat(request.flags, (runtime, chat) => redoIn(standardDialog(), runtime, chat, request));
}
