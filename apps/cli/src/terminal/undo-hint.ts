import { messageOf } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { printable } from "./printable.ts";
import { counted } from "./report.ts";

/** Says how many files a turn changed, and then `advice`. The turn is over, so a failure here does not change how it ended. */
export async function changedLine(runtime: Runtime, chatId: string, turnId: string, advice: string): Promise<string> {
  try {
    const { files } = await runtime.call("changes.list", { chatId, turnId });
    const lost = files.filter(({ gap }) => gap).length;
    const caveat = lost ? `, of which ${lost} cannot be undone` : "";
    return files.length ? `${counted(files.length, "file")} changed${caveat}. ${advice}\n` : "";
  } catch (error) {
    return `The changes could not be listed: ${printable(messageOf(error))}\n`;
  }
}
