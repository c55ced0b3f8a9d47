import { resolve } from "node:path";
import { existingFolder, type Runtime, splitPaths } from "@tiller/runtime";
import { copyWorkspace, type WorkspaceCopy } from "@tiller/runtime/workspace-copy";
import { usageError } from "../exit-status.ts";
import { onStopRequest } from "../system/stop-requests.ts";
import { note } from "../terminal/report.ts";
import { type ChatChoice, findChat, readyToChat } from "./open-chat.ts";

const LEFT_OUT_SHOWN = 10;

/** What is closed to the agent in the original must not lie open in the copy. */
async function hiddenPaths(runtime: Runtime, dataFolder: string): Promise<string[]> {
  const { settings } = await runtime.call("settings.list", {});
  return [dataFolder, ...splitPaths(settings.HIDDEN_PATHS.value).map((path) => resolve(dataFolder, path))];
}

/** The copy has the original's remotes, so a rule against `git push` matters there too. */
async function carryDenials(runtime: Runtime, original: string, copy: string): Promise<void> {
  for (const { decision, grant, workspace } of (await runtime.call("permissions.list", {})).rules)
    if (decision === "deny" && grant.tool === "shell" && workspace === original)
      await runtime.call("rules.deny", { workspace: copy, command: grant.prefix.join(" ") });
}

function announce({ path, leftOut }: WorkspaceCopy): void {
  const lines = leftOut.slice(0, LEFT_OUT_SHOWN).map((each) => `Not copied: ${each.path}, as ${each.why}.`);
  if (leftOut.length > lines.length) lines.push(`${leftOut.length - lines.length} more were not copied.`);
  for (const line of [...lines, `Working on a copy: ${path}`]) note(line);
}

/** The copy of `--copy`. Undefined if the user stopped it. */
export async function makeWorkCopy(
  runtime: Runtime,
  { name, workspace }: ChatChoice,
): Promise<WorkspaceCopy | undefined> {
  const { defaultWorkspace, dataFolder } = await readyToChat(runtime);
  const known = name === undefined ? undefined : await findChat(runtime, name);
  if (known) throw usageError(`The chat "${name}" works in ${known.workspace}. Leave out --copy, or use another name.`);
  const original = existingFolder(workspace ?? defaultWorkspace ?? ".");
  const stopping = new AbortController();
  onStopRequest(() => stopping.abort());
  const slow = setTimeout(() => note(`Copying ${original}…`), 1000);
  try {
    const hidden = await hiddenPaths(runtime, dataFolder);
    const copy = await copyWorkspace(original, { hidden, signal: stopping.signal });
    if (stopping.signal.aborted) return void (await copy.discard());
    await carryDenials(runtime, original, copy.path);
    announce(copy);
    return copy;
  } catch (error) {
    if (stopping.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(slow);
  }
}
