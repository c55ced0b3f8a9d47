import type { RpcRoute } from "./route.ts";

export const inspectorRoutes: RpcRoute[] = [
  ["GET", "/chats/:chatId/steps", "steps.list"],
  ["GET", "/chats/:chatId/steps/request", "steps.request"],
  ["POST", "/chats/:chatId/files/locate", "files.locate"],
  ["POST", "/chats/:chatId/files/view", "files.view"],
  ["POST", "/images/fetch", "images.fetch"],
];
