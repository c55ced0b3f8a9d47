import type { Chat, Services } from "@tiller/agent";
import type { CompactResult } from "@tiller/protocol";

/** `/compact`. The chat is held, and has no open turn. */
export async function compactChat(
  _chat: Chat,
  _services: Services,
  _focus: string | undefined,
  _signal: AbortSignal,
): Promise<CompactResult> {
  return { compacted: false, reason: "There is nothing to compact." };
}
