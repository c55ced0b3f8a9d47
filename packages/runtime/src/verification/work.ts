import type { ChatState } from "@tiller/agent";
import type { Work } from "@tiller/verify";
import type { Parts } from "../services.ts";

/** What these turns did, from the ledger. With `host`, its stages run commands outside the sandbox. */
export async function openWork(
  _parts: Parts,
  state: ChatState,
  _turnIds: readonly string[],
  _options: { host: boolean },
): Promise<Work> {
  const missing = (): Promise<never> => Promise.reject(new Error("No copy can be made."));
  return {
    root: state.created.workspace,
    files: [],
    gap: undefined,
    diff: missing,
    fingerprint: missing,
    openStage: missing,
  };
}

/** As `Work.fingerprint("now")`. */
export async function fingerprintOf(_parts: Parts, _state: ChatState): Promise<string> {
  return "";
}
