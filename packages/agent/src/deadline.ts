import { isQuestion } from "./calls/question.ts";
import { limitError, limitOf } from "./limits.ts";
import type { GraphNode } from "./services.ts";
import { openTurn } from "./state/chat-state.ts";
import { beginClosing, closeTurn } from "./turn.ts";

/** How long past the time limit the last report may take. */
const GRACE_MS = 30_000;

/** Stops a node's request or command when the turn's time is up. */
export function withinTime(node: GraphNode): GraphNode {
  return async (chat, services, signal) => {
    const turn = openTurn(chat.state);
    const limitMs = limitOf("timeoutSeconds", turn, services.limits) * 1000;
    const waitsForUser =
      turn.openCalls.size === 1 && [...turn.openCalls.values()].every(({ call }) => isQuestion(call));
    if (!Number.isFinite(limitMs) || waitsForUser) return node(chat, services, signal);

    const wasClosing = turn.closing;
    const leftMs = Math.max(0, limitMs - turn.spent.workingMs + (wasClosing ? GRACE_MS : 0));
    const [timeUp, done] = [new AbortController(), new AbortController()];
    void services.sleep(leftMs, done.signal).then(() => done.signal.aborted || timeUp.abort());
    const next = await node(chat, services, AbortSignal.any([signal, timeUp.signal])).finally(() => done.abort());
    if (next === "end" || signal.aborted || !timeUp.signal.aborted) return next;
    if (wasClosing) return closeTurn(chat, wasClosing.status, wasClosing.error);
    return beginClosing(chat, "limit", limitError("timeoutSeconds", turn, services.limits));
  };
}
