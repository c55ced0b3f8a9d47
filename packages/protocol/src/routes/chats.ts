import type { RpcRoute } from "./route.ts";

export const chatRoutes: RpcRoute[] = [
  ["GET", "/chats", "chats.list"],
  ["POST", "/chats", "chats.create"],
  ["GET", "/chats/:chatId", "chats.get"],
  ["PUT", "/chats/:chatId/mode", "chats.setMode"],
  ["PUT", "/chats/:chatId/model", "chats.setModel"],
  ["POST", "/chats/:chatId/compact", "chats.compact"],
  ["POST", "/chats/:chatId/rewind", "chats.rewind"],
  ["POST", "/chats/:chatId/fork", "chats.fork"],
  ["GET", "/chats/:chatId/events/list", "events.read"],
  ["GET", "/chats/:chatId/run-log", "runs.locate"],
  ["PATCH", "/chats/:chatId/options", "chats.setOptions"],
];
