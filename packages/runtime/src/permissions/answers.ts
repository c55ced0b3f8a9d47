import { type ChatState, decide, pendingApprovals, pendingElicitations, pendingQuestion } from "@tiller/agent";
import { type LogEventBody, type MethodParams, TillerError } from "@tiller/protocol";
import type { RuleBook } from "./rule-book.ts";

/** Saves the rules that the answer asks for, and gives its event and those of the other calls that it settles. */
export function answerApproval(
  state: ChatState,
  params: MethodParams<"approvals.resolve">,
  rules: RuleBook,
): LogEventBody[] {
  const { approvalId, decision, scope = "once" } = params;
  const waiting = pendingApprovals(state);
  const approval = waiting.find((candidate) => candidate.approvalId === approvalId);
  if (!approval) throw new TillerError("not_found", "That approval is not waiting. It may have been answered already.");
  const note = params.note?.trim() || undefined;
  const answer = {
    type: "approval.resolved",
    approvalId,
    callId: approval.callId,
    decision,
    by: "user",
    note,
  } as const;
  if (scope === "once") return [answer];

  if (decision === "deny")
    throw new TillerError("invalid_request", "A denial holds once. For a lasting one, add a deny rule.");
  if (!approval.grants.length)
    throw new TillerError("invalid_request", "No rule can cover this call, so it can only be allowed once.");
  rules.allow(state.created, scope, approval.grants);
  const permissions = rules.permissionsOf(state);
  const settled = waiting.filter((other) => other !== approval && decide(permissions, other.effects).action === "run");
  return [
    { ...answer, scope },
    ...settled.map(
      ({ approvalId, callId }): LogEventBody => ({
        type: "approval.resolved",
        approvalId,
        callId,
        decision,
        by: "rule",
      }),
    ),
  ];
}

export function answerQuestion(
  state: ChatState,
  { questionId, answer }: MethodParams<"questions.answer">,
): LogEventBody[] {
  const question = pendingQuestion(state);
  if (question?.questionId !== questionId) {
    throw new TillerError("not_found", "That question is not waiting. It may have been answered already.");
  }
  return [{ type: "question.answered", ...question, answer }];
}

export async function answerElicitation(
  state: ChatState,
  { chatId: _, ...answer }: MethodParams<"elicitations.answer">,
): Promise<() => LogEventBody[]> {
  const { checkAnswer } = await import("../mcp/form-answer.ts");
  // The chat may have moved on while that loaded.
  return () => {
    const request = pendingElicitations(state).find(({ elicitationId }) => elicitationId === answer.elicitationId);
    if (!request) throw new TillerError("not_found", "That request is not waiting. It may have been answered already.");
    return [
      {
        type: "elicitation.answered",
        elicitationId: answer.elicitationId,
        callId: request.callId,
        ...checkAnswer(request, answer),
      },
    ];
  };
}
