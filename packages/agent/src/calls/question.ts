import type { Effect, Question, ToolCall } from "@tiller/protocol";
import type { Chat, Services } from "../services.ts";
import type { OpenCall, TurnState } from "../state/turn-state.ts";
import { onlyReads } from "./effects.ts";

const QUESTION_TOOL = "request_user_input";

export function isQuestion({ tool }: ToolCall): boolean {
  return tool === QUESTION_TOOL;
}

/** Why a call may not run, if the rules for questions are against it: one a turn, and alone in its step. */
export function questionProblem(turn: TurnState, open: OpenCall, effects: readonly Effect[]): string | undefined {
  const batch = turn.reply?.toolCalls ?? [];
  const asks = effects.some(({ kind }) => kind === "question");
  if (batch.length > 1 && asks) return `Not asked: ${QUESTION_TOOL} must be the only call in its step.`;
  if (!onlyReads(effects) && batch.some(isQuestion)) {
    return "Not run: it came with a question, whose answer might change it. Ask first, then act.";
  }
  if (asks && turn.hasAsked && !open.question) {
    return "Not asked: you have had this turn's one question. Decide yourself, or end your turn with the question.";
  }
  return undefined;
}

/** Waits for the user's answer. After a restart the question, and maybe its answer, are in the log already. */
export async function ask(
  chat: Chat,
  { newId }: Services,
  open: OpenCall,
  question: Question,
  signal: AbortSignal,
): Promise<string> {
  if (!open.question)
    chat.commit([{ type: "question.asked", questionId: newId(), callId: open.call.callId, ...question }]);
  while (open.question?.answer === undefined) {
    signal.throwIfAborted();
    await chat.nextCommit(signal);
  }
  return open.question.answer;
}
