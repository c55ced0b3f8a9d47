import type { CompactResult } from "@tiller/protocol";
import type { Chat, Services } from "../services.ts";
import { compact } from "./compact.ts";
import { measure } from "./measure.ts";

const STOPPED = "Compaction was stopped. The chat is as it was.";
const NOTHING = "There is nothing to compact: the latest messages always stay.";

/** `/compact`. The chat has no open turn. */
export async function compactOnRequest(
  chat: Chat,
  services: Services,
  focus: string | undefined,
  signal: AbortSignal,
): Promise<CompactResult> {
  const window = await services.model.window(signal).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (!window) return { compacted: false, reason: STOPPED };
  const before = await measure(chat.state, services, window);
  const done = await compact(chat, services, before, { trigger: "manual", focus }, signal);
  const problem = done.wasStopped ? STOPPED : done.error?.message;
  if (problem) chat.commit([{ type: "notice", text: problem }]);
  if (!done.hasChanged) return { compacted: false, reason: problem ?? NOTHING };
  const withFixed = (tokens: number): number => Math.round(before.fixed + tokens);
  return { compacted: true, tokensBefore: withFixed(before.chat), tokensAfter: withFixed(done.tokens) };
}
