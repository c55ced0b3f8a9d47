import { constants, copyFile, mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { codeOf, type MethodResults, messageOf } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";

/** For `--output`. Only once the turn is over: a file that grew in the workspace would pass for the agent's change. */
export async function saveRunLog(
  runtime: Runtime,
  { chatId, id: turnId }: MethodResults["turns.start"],
  output: string,
): Promise<void> {
  const { path } = await runtime.call("runs.locate", { chatId, turnId });
  if (path === null)
    throw new Error(`${output} was not written, as the turn has no run log. CHECKPOINT_BACKEND=memory keeps none.`);
  try {
    await mkdir(dirname(output), { recursive: true });
    await copyFile(path, output, constants.COPYFILE_EXCL);
  } catch (error) {
    const why = codeOf(error) === "EEXIST" ? "something has taken the name meanwhile" : messageOf(error);
    throw new Error(`${output} was not written: ${why}. The run log is at ${path}`);
  }
}
