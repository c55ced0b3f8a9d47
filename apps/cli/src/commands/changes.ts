import type { ChatSummary, FileDiff } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { turnNumbered } from "../chats/turn-numbered.ts";
import { withChat } from "../chats/with-chat.ts";
import { EXIT } from "../exit-status.ts";
import { type FlagsOf, parseFlags } from "../flags/parse.ts";
import { diffLines, fileLine, turnLine } from "../terminal/change-lines.ts";
import { type Dialog, standardDialog, tell } from "../terminal/dialog.ts";
import { revealedLine } from "../terminal/printable.ts";
import { jsonOf } from "../terminal/report.ts";

export async function changesIn(
  dialog: Dialog,
  runtime: Runtime,
  { id: chatId }: ChatSummary,
  { flags }: { flags: FlagsOf<"changes"> },
): Promise<number> {
  const turnId = await turnNumbered(runtime, chatId, ["--turn", flags.turn]);
  const list = await runtime.call("changes.list", { chatId, turnId });
  const print = (lines: string[]): void => tell(dialog, lines, "result");

  const diffs: FileDiff[] = [];
  for (const { path } of flags.diff ? list.files : []) {
    if (!process.stdout.writable) break;
    const diff = await runtime.call("changes.diff", { chatId, turnId, path });
    if (flags.json) diffs.push(diff);
    else print([...diffLines(diff), ""]);
  }
  if (flags.json) {
    dialog.write("result", jsonOf<"changes">(flags.diff ? { ...list, diffs } : list));
    return EXIT.completed;
  }
  if (!list.files.length) print(["No files have changed."]);
  else if (!flags.diff) print([...list.files.map(fileLine), ""]);
  const turns = list.turns.filter((turn) => turnId === undefined || turn.turnId === turnId);
  for (const line of [...turns.map(turnLine), ...list.gaps.map(({ text }) => revealedLine(text))]) print([line]);
  return EXIT.completed;
}

export async function changes(args: string[]): Promise<number> {
  const flags = parseFlags("changes", args);
  return withChat(flags, (runtime, chat) => changesIn(standardDialog(), runtime, chat, { flags }));
}
