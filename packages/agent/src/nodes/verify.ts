import { acceptanceAdvice, checksAdvice } from "../recovery/check-advice.ts";
import type { Chat, Next, Services } from "../services.ts";
import { openTurn } from "../state/chat-state.ts";
import type { TurnState } from "../state/turn-state.ts";
import { steering } from "../state/waiting.ts";
import { closeTurn } from "../turn.ts";

const MAX_SENT_BACK = 3;

function sendBack(chat: Chat, by: keyof TurnState["sentBack"], reason: string, advice: string): Next {
  const attempt = openTurn(chat.state).sentBack[by] + 1;
  if (attempt > MAX_SENT_BACK) {
    const message = `${reason} The model had ${MAX_SENT_BACK} tries to fix that. Its changes are still in place.`;
    return closeTurn(chat, "failed", { kind: "verification", message });
  }
  chat.commit([{ type: "recovery.started", strategy: "replan", fingerprint: by, attempt, reason, advice }]);
  return "summarize";
}

/** The model wants to finish. Whether it may is decided by code that ran the checks, and not by what it says. */
export async function verify(chat: Chat, { verifier }: Services, signal: AbortSignal): Promise<Next> {
  const { task } = openTurn(chat.state);
  if (verifier && task.mayHaveChanged) {
    if (!task.evidence) await verifier.verify(task, signal);
    const { evidence } = task;
    if (signal.aborted || openTurn(chat.state).pausing) return "verify";
    if (evidence?.verdict === "failed")
      return sendBack(chat, "verification", evidence.headline, checksAdvice(evidence));

    if (!task.acceptance && !evidence?.skipped && !steering(chat.state).length) await verifier.accept(task, signal);
    const { acceptance } = task;
    if (signal.aborted || openTurn(chat.state).pausing) return "verify";
    if (acceptance?.type === "acceptance.finished" && acceptance.status === "failed")
      return sendBack(chat, "acceptance", acceptance.headline, acceptanceAdvice(acceptance));
  }
  return steering(chat.state).length ? "summarize" : closeTurn(chat, "completed");
}
