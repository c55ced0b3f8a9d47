import type { LibraryResults, Methods } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";
import { isMissing } from "../moves/places.ts";

export function createLibraryMethods(parts: MethodParts): Pick<Methods, keyof LibraryResults> {
  const { chats, turns, library } = parts;
  return {
    "chats.search": async ({ query = "" }) => (await library.load()).index.search(query),
    "chats.rename": async ({ chatId, title }) =>
      chats.change(chatId, (chat) => {
        chat.commit([{ type: "chat.titled", by: "user", title: title.replace(/[\s\p{Cc}]+/gu, " ").trim() }]);
        return chat.summary;
      }),
    "chats.pin": async ({ chatId, pinned }) =>
      chats.change(chatId, (chat) => {
        if (chat.labels.pinned !== pinned) chat.commit([{ type: "chat.pinned", pinned }]);
        return chat.summary;
      }),
    async "chats.getWorkspace"({ chatId }) {
      const { workspace } = chats.get(chatId);
      return { workspace, missing: isMissing(workspace) };
    },
    "chats.setWorkspace": async ({ chatId, workspace }) =>
      (await import("../moves/move-workspace.ts")).setWorkspace(parts, chats, chatId, workspace),
    async "chats.export"({ chatId }) {
      const { exportChat } = await import("./export.ts");
      return exportChat(parts, chats.get(chatId));
    },
    "chats.scratch": async ({ chatId }) => (await library.load()).eraser.describeScratch(chats.get(chatId)),
    async "chats.delete"({ chatId }) {
      const { id } = chats.get(chatId);
      const { eraser, titles } = await library.load();
      titles.stop(id);
      const deleted = await eraser.delete(id, () => turns.cancel(id));
      await parts.mcp.detach(id);
      return deleted;
    },
  };
}
