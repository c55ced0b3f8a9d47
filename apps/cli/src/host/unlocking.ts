import { codeOf, messageOf } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { askUnseen, hasTerminal } from "../terminal/prompt.ts";
import { note } from "../terminal/report.ts";

const TRIES = 3;

/** Says whether the keys are now unlocked. Asks only at a terminal, and only if `TILLER_PASSPHRASE` has not spoken. */
export async function unlock(runtime: Runtime, given: string | undefined, what = "Passphrase"): Promise<boolean> {
  for (let left = given ? 1 : hasTerminal() ? TRIES : 0; left > 0; left--) {
    const passphrase = given || (await askUnseen(what));
    if (!passphrase) break;
    try {
      await runtime.call("keys.unlock", { passphrase });
      return true;
    } catch (error) {
      if (codeOf(error) !== "forbidden") throw error;
      note(given ? "TILLER_PASSPHRASE does not unlock the saved keys." : messageOf(error));
    }
  }
  return false;
}

/** For a chat, which holds the terminal from its start and so cannot ask later. */
export async function unlockAhead(runtime: Runtime, given: string | undefined): Promise<void> {
  const { passphrase, saved } = await runtime.call("keys.status", {});
  if (passphrase === "locked" && saved)
    await unlock(runtime, given, "Passphrase of your keys, or Enter to leave them locked");
}
