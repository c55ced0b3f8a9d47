import type { ChatState } from "@tiller/agent";
import type { Work } from "@tiller/verify";
import { fingerprint, workOf } from "@tiller/verify/stage";
import type { Parts } from "../parts.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";

/** What these turns did, from the ledger. With `host`, its stages run commands outside the sandbox. */
export async function openWork(
  parts: Parts,
  { created: { chatId, workspace } }: ChatState,
  turnIds: readonly string[],
  { host }: { host: boolean },
): Promise<Work> {
  const [root, ledgers] = [existingFolder(workspace), await parts.ledgers.get()];
  const boundary = parts.boundaryOf(root);
  return workOf({
    ...ledgers.readingOf(root),
    ledger: ledgers.of(root),
    chatId,
    turnIds,
    shell: parts.shell,
    boundary,
    host,
  });
}

/** As `Work.fingerprint("now")`. */
export async function fingerprintOf(parts: Parts, state: ChatState): Promise<string> {
  const root = existingFolder(state.created.workspace);
  return fingerprint({ root, ...(await parts.ledgers.get()).readingOf(root) });
}
