import type { Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import { wholeNumber } from "../flags/values.ts";

/** The id of the turn with this number. For one that changed nothing, `orLater` takes the next that did. */
export async function turnNumbered(
  runtime: Runtime,
  chatId: string,
  [flag, text]: [flag: string, text: string | undefined],
  { orLater = false } = {},
): Promise<string | undefined> {
  if (text === undefined) return undefined;
  const wanted = wholeNumber(flag, text, 1);
  const { turns } = await runtime.call("changes.list", { chatId });
  const turn = turns.find(({ number }) => (orLater ? number >= wanted : number === wanted));
  if (turn) return turn.turnId;
  const others = turns.length ? `Turns that did: ${turns.map(({ number }) => number).join(", ")}.` : "No turn did.";
  throw usageError(`There is no turn ${wanted} that changed files. ${others}`);
}
