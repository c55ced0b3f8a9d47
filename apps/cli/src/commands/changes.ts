import type { FileDiff } from "@tiller/protocol";
import { EXIT } from "../exit-status.ts";
import { parseFlags } from "../flags.ts";
import { diffLines, fileLine, turnLine } from "../terminal/change-lines.ts";
import { jsonLine, revealedLine } from "../terminal/printable.ts";
import { turnNumbered, withChat } from "../with-chat.ts";

export async function changes(args: string[]): Promise<number> {
  const flags = parseFlags("changes", args);
  return withChat(flags, async (runtime, { id: chatId }) => {
    const turnId = await turnNumbered(runtime, chatId, ["--turn", flags.turn]);
    const list = await runtime.call("changes.list", { chatId, turnId });
    const print = (lines: string[]): unknown => process.stdout.write(`${lines.join("\n")}\n`);

    const diffs: FileDiff[] = [];
    for (const { path } of flags.diff ? list.files : []) {
      if (!process.stdout.writable) break;
      const diff = await runtime.call("changes.diff", { chatId, turnId, path });
      if (flags.json) diffs.push(diff);
      else print([...diffLines(diff), ""]);
    }
    if (flags.json) {
      process.stdout.write(jsonLine(flags.diff ? { ...list, diffs } : list));
      return EXIT.completed;
    }
    if (!list.files.length) print(["No files have changed."]);
    else if (!flags.diff) print([...list.files.map(fileLine), ""]);
    const turns = list.turns.filter((turn) => turnId === undefined || turn.turnId === turnId);
    for (const line of [...turns.map(turnLine), ...list.gaps.map(({ text }) => revealedLine(text))]) print([line]);
    return EXIT.completed;
  });
}
