import { tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { IN_MEMORY, openDatabase } from "../src/database.ts";
import { createEventLog } from "../src/event-log.ts";
import { mendChat } from "../src/repair/mend-chat.ts";

test("a title that is rebuilt from the first message shows no token", () => {
  using folder = tempFolder();
  const database = openDatabase(IN_MEMORY);
  const log = createEventLog(database);
  const at = "2026-01-01T00:00:00.000Z";
  const chat = { id: "a", name: null, title: "", pinned: false, workspace: folder.path, mode: "ask" };
  const events = [
    { type: "chat.created", workspace: folder.path, mode: "ask", turnId: null },
    { type: "turn.started" },
    { type: "message.completed", role: "user", messageId: "m", text: "Use Bearer abcdefghijklmnopqrstuvwxyz123456" },
  ].map((event, index) => ({ seq: index + 1, at, chatId: "a", turnId: "t", ...event }));
  log.createChat({ ...chat, profileId: null, effort: null, status: "idle", createdAt: at, updatedAt: at }, events);

  mendChat(database, "a", { dataFolder: folder.path, reached: new Map(), isExact: true, isListCurrent: false });

  expect(log.findChat("a").title).toMatch(/^Use Bearer /);
  expect(log.findChat("a").title).not.toContain("abcdefgh");
  database.close();
});
