import { messageOf } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { countOf } from "./change-lines.ts";
import { handleOf } from "./command-line.ts";
import { printable } from "./printable.ts";

async function hintFor(runtime: Runtime, chatId: string, turnId: string): Promise<string> {
  const { files } = await runtime.call("changes.list", { chatId, turnId });
  if (!files.length) return "";
  const handle = handleOf(await runtime.call("chats.get", { chatId }));
  const lost = files.filter(({ gap }) => gap).length;
  const caveat = lost ? `, of which ${lost} cannot be undone` : "";
  return `${countOf(files.length)} changed${caveat}. To undo: tiller undo --chat ${handle}\n`;
}

/** The turn is over, so a failure here does not change how it ended. */
export async function showUndoHint(runtime: Runtime, chatId: string, turnId: string): Promise<void> {
  const failed = (error: unknown): string => `The changes could not be listed: ${printable(messageOf(error))}\n`;
  process.stderr.write(await hintFor(runtime, chatId, turnId).catch(failed));
}
