import type { RpcRoute } from "./route.ts";

export const changeRoutes: RpcRoute[] = [
  ["GET", "/chats/:chatId/changes", "changes.list"],
  ["GET", "/chats/:chatId/changes/diff", "changes.diff"],
  ["POST", "/chats/:chatId/changes/undo", "changes.undo"],
  ["POST", "/chats/:chatId/changes/redo", "changes.redo"],
  ["POST", "/chats/:chatId/changes/keep", "changes.keep"],
  ["GET", "/chats/:chatId/commit", "commit.draft"],
  ["POST", "/chats/:chatId/commit", "commit.create"],
  ["GET", "/undo/storage", "undo.storage"],
  ["POST", "/undo/shares", "undo.allowShare"],
];
