import { diagnose } from "../recovery/diagnose.ts";
import type { Chat, Limits, Next, Services } from "../services.ts";
import { openTurn } from "../state/chat-state.ts";
import type { TurnState } from "../state/turn-state.ts";
import { steering } from "../state/waiting.ts";
import { beginClosing, closeTurn } from "../turn.ts";

const MAX_POINTS_IN_NOTE = 3;

/** Asked once the step's reply is in, and all of its calls have results. */
export function needsRecovery({ reply, troubles }: TurnState, limits: Limits): boolean {
  return reply !== undefined && diagnose(troubles, limits).length > 0;
}

/** Answers all that went wrong in a step with one note, or ends the turn if a budget is spent. */
export async function recovery(chat: Chat, { limits }: Services): Promise<Next> {
  const findings = diagnose(openTurn(chat.state).troubles, limits);
  if (!findings[0]) return "summarize";
  const { end, ...worst } = findings[0];
  // What the user has just written may be the way out.
  if (end && !steering(chat.state).length) {
    // A model that cannot reply cannot report either.
    if (end.kind === "model") return closeTurn(chat, "failed", end);
    return beginClosing(chat, "failed", end, { type: "recovery.started", ...worst, strategy: "stop", advice: "" });
  }
  const points = [...new Set(findings.map(({ advice }) => advice).filter(Boolean))];
  chat.commit([{ type: "recovery.started", ...worst, advice: points.slice(0, MAX_POINTS_IN_NOTE).join("\n") }]);
  return "summarize";
}
