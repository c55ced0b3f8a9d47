import type { LogEventBody, TurnError, TurnStatus } from "@tiller/protocol";
import { onlyReads } from "./calls/effects.ts";
import type { Chat, Next } from "./services.ts";
import { openTurn } from "./state/chat-state.ts";
import type { OpenCall } from "./state/turn-state.ts";
import { pendingApprovals } from "./state/waiting.ts";
import type { ToolResult } from "./toolbox.ts";

const NOT_RUN: ToolResult = { status: "cancelled", output: "Not run: the turn was stopped first." };

export const OUTCOME_UNKNOWN: ToolResult = {
  status: "unknown",
  output:
    "Tiller stopped while this call ran, so its outcome is unknown: it may have done all, part or none of its work. Check what it did before you repeat it.",
};

export function mayHaveActed({ startedWith }: OpenCall): boolean {
  return startedWith !== undefined && !onlyReads(startedWith);
}

export function toolFinished({ call }: OpenCall, result: ToolResult, durationMs = 0): LogEventBody {
  return { type: "tool.finished", callId: call.callId, tool: call.tool, ...result, durationMs };
}

/** What leaves a valid history: every approval answered, every call with a result. */
function looseEnds(chat: Chat): LogEventBody[] {
  const answers = pendingApprovals(chat.state).map(
    ({ approvalId, callId }): LogEventBody => ({
      type: "approval.resolved",
      approvalId,
      callId,
      decision: "deny",
      by: "cancel",
    }),
  );
  const results = [...openTurn(chat.state).openCalls.values()].map((open) =>
    toolFinished(open, mayHaveActed(open) ? OUTCOME_UNKNOWN : NOT_RUN),
  );
  return [...answers, ...results];
}

export function closeTurn(chat: Chat, status: TurnStatus, error?: TurnError): "end" {
  chat.commit([...looseEnds(chat), { type: "turn.finished", status, error }]);
  return "end";
}

/** Ends the turn after one last request, in which the model reports. `lead` is committed with the decision. */
export function beginClosing(chat: Chat, status: TurnStatus, error: TurnError, ...lead: LogEventBody[]): Next {
  // With no reply there is nothing to report on, and the server may not be answering at all.
  if (!openTurn(chat.state).hasReplied) return closeTurn(chat, status, error);
  chat.commit([...looseEnds(chat), ...lead, { type: "turn.closing", status, error }]);
  return "summarize";
}
