import type { Methods } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";
import { answerApproval, answerElicitation, answerQuestion } from "./answers.ts";

type PermissionMethods = Pick<
  Methods,
  | "approvals.resolve"
  | "questions.answer"
  | "elicitations.answer"
  | "permissions.list"
  | "rules.deny"
  | "rules.remove"
  | "workspaces.trust"
>;

export function createPermissionMethods({ chats, turns, rules }: MethodParts): PermissionMethods {
  return {
    async "approvals.resolve"(params) {
      await turns.answer(params.chatId, (chat) => answerApproval(chat.state, params, rules));
      return { approvalId: params.approvalId, decision: params.decision };
    },
    async "questions.answer"(params) {
      await turns.answer(params.chatId, (chat) => answerQuestion(chat.state, params));
      return { questionId: params.questionId };
    },
    async "elicitations.answer"(params) {
      const answer = await answerElicitation(chats.stateOf(params.chatId), params);
      chats.change(params.chatId, (chat) => chat.commit(answer()));
      return { elicitationId: params.elicitationId };
    },

    "permissions.list": async () => rules.list(),
    "rules.deny": async ({ workspace, command }) => rules.deny(workspace, command),
    async "rules.remove"({ ruleId }) {
      rules.remove(ruleId);
      return { ruleId };
    },
    "workspaces.trust": async ({ workspace, trusted }) => rules.trust(workspace, trusted),
  };
}
