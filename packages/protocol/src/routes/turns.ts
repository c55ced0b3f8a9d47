import type { RpcRoute } from "./route.ts";

export const turnRoutes: RpcRoute[] = [
  ["POST", "/chats/:chatId/turns", "turns.start"],
  ["POST", "/chats/:chatId/resume", "turns.resume"],
  ["POST", "/chats/:chatId/pause", "turns.pause"],
  ["POST", "/chats/:chatId/queue", "queue.add"],
  ["POST", "/chats/:chatId/queue/:messageId/send", "queue.send"],
  ["DELETE", "/chats/:chatId/queue/:messageId", "queue.remove"],
  ["POST", "/chats/:chatId/cancel", "turns.cancel"],
  ["POST", "/chats/:chatId/approvals/:approvalId", "approvals.resolve"],
  ["POST", "/chats/:chatId/questions/:questionId", "questions.answer"],
  ["POST", "/chats/:chatId/elicitations/:elicitationId", "elicitations.answer"],
];
