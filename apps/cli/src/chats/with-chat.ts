import type { ChatSummary } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import { type HostOptions, withRuntime } from "../host/with-runtime.ts";
import { withItsWorkspace } from "./moved-workspace.ts";

/** For the commands that need only a chat's log. */
export function withChatLog(
  flags: HostOptions & { chat?: string | undefined },
  work: (runtime: Runtime, chat: ChatSummary) => Promise<number>,
): Promise<number> {
  const { chat: chatId } = flags;
  if (chatId === undefined) throw usageError("Name the chat with --chat NAME. An unnamed one goes by its id.");
  return withRuntime(flags, async (runtime) => work(runtime, await runtime.call("chats.get", { chatId })));
}

/** For those that work in its folder too. */
export const withChat: typeof withChatLog = (flags, work) =>
  withChatLog(flags, async (runtime, chat) => work(runtime, await withItsWorkspace(runtime, chat)));
