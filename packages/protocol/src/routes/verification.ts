import type { RpcRoute } from "./route.ts";

export const verificationRoutes: RpcRoute[] = [
  ["GET", "/chats/:chatId/verification", "verification.status"],
  ["POST", "/chats/:chatId/verification", "verification.run"],
  ["POST", "/chats/:chatId/verification/skip", "verification.skip"],
  ["POST", "/chats/:chatId/acceptance", "acceptance.run"],
  ["GET", "/chats/:chatId/acceptance/tests", "acceptance.tests"],
  ["POST", "/chats/:chatId/acceptance/keep", "acceptance.keep"],
];
