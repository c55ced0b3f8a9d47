import type { Elicitation, ElicitationAnswer } from "@tiller/protocol";
import type { Chat, Services } from "../services.ts";
import { openTurn } from "../state/chat-state.ts";
import type { OpenCall } from "../state/turn-state.ts";

/** Puts a server's request to the user, after any earlier one of the same call. */
export async function elicit(
  chat: Chat,
  { newId, approver }: Services,
  open: OpenCall,
  request: Elicitation,
  signal: AbortSignal,
): Promise<ElicitationAnswer> {
  if (!approver.attended) return { action: "decline" };
  const { callId } = open.call;
  const { openCalls } = openTurn(chat.state);
  const isLive = (): boolean => !signal.aborted && openCalls.has(callId);
  while (open.elicitation && !open.elicitation.answer && isLive()) await chat.nextCommit(signal);
  if (!isLive()) return { action: "cancel" };

  const elicitationId = newId();
  chat.commit([{ type: "elicitation.requested", elicitationId, callId, ...request }]);
  const asked = open.elicitation;
  while (!asked?.answer && isLive()) await chat.nextCommit(signal);
  if (asked?.answer) return { action: asked.answer.action, content: asked.answer.content };
  if (openCalls.has(callId)) chat.commit([{ type: "elicitation.answered", elicitationId, callId, action: "cancel" }]);
  return { action: "cancel" };
}
