import type { Chat, Limits, Next, Services } from "../services.ts";
import { openTurn, type TurnState } from "../state.ts";
import { closeTurn } from "../turn.ts";

const EMPTY = {
  reason: "The model's reply was empty.",
  advice: "Your reply was empty. Call a tool, or answer the user.",
};

const CUT_OFF = {
  reason: "The model's reply was cut off at its output limit.",
  advice: "Your reply was cut off at the output limit. Go on from where it stopped, briefly.",
};

/** Asked once the step's reply is in, and all of its calls have results. */
export function needsRecovery({ reply }: TurnState, _limits: Limits): boolean {
  if (!reply || reply.toolCalls.length) return false;
  return reply.finishReason === "length" || reply.finishReason === "malformed" || !reply.text.trim();
}

/** Gives the model another go after a reply that is neither an answer nor a call. */
export async function recovery(chat: Chat, { limits }: Services): Promise<Next> {
  const {
    reply,
    troubles: { recoveries },
  } = openTurn(chat.state);
  const problem = reply?.finishReason === "length" ? CUT_OFF : EMPTY;
  if (recoveries >= limits.maxRecoveries) {
    const message = `${problem.reason} Asking again did not help. Send the request again, or use another model.`;
    return closeTurn(chat, "failed", { kind: "model", message });
  }
  chat.commit([
    { type: "recovery.started", ...problem, strategy: "replan", fingerprint: "reply", attempt: recoveries + 1 },
  ]);
  return "summarize";
}
