import type { RpcRoute } from "./route.ts";

export const libraryRoutes: RpcRoute[] = [
  // It changes nothing, but what was typed should stay out of URLs.
  ["POST", "/search", "chats.search"],
  ["PUT", "/chats/:chatId/title", "chats.rename"],
  ["PUT", "/chats/:chatId/pin", "chats.pin"],
  ["GET", "/chats/:chatId/workspace", "chats.getWorkspace"],
  ["PUT", "/chats/:chatId/workspace", "chats.setWorkspace"],
  ["GET", "/chats/:chatId/export", "chats.export"],
  ["GET", "/chats/:chatId/scratch", "chats.scratch"],
  ["DELETE", "/chats/:chatId", "chats.delete"],
];
