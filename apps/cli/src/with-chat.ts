import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { ChatSummary } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError, wholeNumber } from "./flags.ts";
import { withItsWorkspace } from "./moved-workspace.ts";
import { type HostOptions, withRuntime } from "./with-runtime.ts";

/** For the commands that need only a chat's log. */
export function withChatLog(
  flags: HostOptions & { chat?: string | undefined },
  work: (runtime: Runtime, chat: ChatSummary) => Promise<number>,
  settings?: Record<string, string | undefined>,
): Promise<number> {
  const { chat: chatId } = flags;
  if (chatId === undefined) throw usageError("Name the chat with --chat NAME. An unnamed one goes by its id.");
  return withRuntime(async (runtime) => work(runtime, await runtime.call("chats.get", { chatId })), settings, flags);
}

/** For those that work in its folder too. */
export const withChat: typeof withChatLog = (flags, work, settings) =>
  withChatLog(flags, async (runtime, chat) => work(runtime, await withItsWorkspace(runtime, chat)), settings);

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

function inside(workspace: string, path: string): string | undefined {
  const names = relative(workspace, path).split(sep);
  return names[0] === ".." || isAbsolute(names.join(sep)) ? undefined : names.join("/");
}

/** The last name may be a link that was changed, and any of them may be gone. */
function inRealFolder(path: string): string {
  const folder = dirname(path);
  if (folder === path) return path;
  try {
    return join(realpathSync.native(folder), basename(path));
  } catch {
    return join(inRealFolder(folder), basename(path));
  }
}

/** Typed paths as changes spell them. Undefined stands for all. */
export function changedPaths(typed: readonly string[], { workspace }: ChatSummary): string[] | undefined {
  // As an unset variable in a script gives. It must not come to mean everything.
  if (typed.includes("")) throw usageError("One of the paths is empty.");
  const here = realpathSync.native(".");
  const base = inside(workspace, here) === undefined ? workspace : here;
  const paths = typed.map((path) => {
    const absolute = resolve(base, path);
    return inside(workspace, absolute) ?? inside(workspace, inRealFolder(absolute)) ?? inRealFolder(absolute);
  });
  return paths.length && !paths.includes("") ? paths : undefined;
}

export function isAmong(wanted: readonly string[] | undefined, path: string | undefined): boolean {
  const holds = (folder: string): boolean =>
    path === folder || Boolean(path?.startsWith(folder + (isAbsolute(folder) ? sep : "/")));
  return wanted?.some(holds) ?? true;
}
