import type { RpcRoute } from "./route.ts";

export const attachmentRoutes: RpcRoute[] = [
  ["POST", "/attachments", "attachments.add"],
  ["POST", "/attachments/parts", "attachments.addPart"],
  ["GET", "/attachments/:blob/text", "attachments.read"],
  ["GET", "/chats/:chatId/sent", "chats.sent"],
  ["POST", "/files/find", "files.find"],
];
