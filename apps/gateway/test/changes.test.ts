import { calls, says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp, watch } from "./app.ts";

test("a script reads a diff and undoes it by the chat's name, and wrong requests say why", async () => {
  const path = "a+b &c #ü.txt";
  const { client, chat, folder, workspace, send } = await startApp([
    calls("write_file", { path, content: "new\n" }),
    says("Written."),
  ]);
  await client.call("chats.setMode", { chatId: chat.id, mode: "auto" });
  const stream = watch((options) => client.followChat(chat.id, options));
  const { id: turnId } = await client.call("turns.start", { chatId: chat.id, text: "Write it" });
  await stream.nth(1, "turn.finished");

  expect(await client.call("changes.diff", { chatId: "my chat", turnId, path })).toMatchObject({
    hunks: [{ lines: ["+new"] }],
  });
  expect(await client.call("changes.undo", { chatId: "my chat" })).toMatchObject({ restored: [path] });
  expect(folder.exists(`work/${path}`)).toBe(false);
  expect(await stream.nth(1, "changes.undone")).toMatchObject({ action: "undo", paths: [path] });
  expect(await client.call("undo.allowShare", { workspace })).toEqual({ workspace });

  expect(await send("GET", `/v1/chats/${chat.id}/changes/diff`)).toMatchObject({ status: 400 });
  await expect(client.call("changes.diff", { chatId: chat.id, path: "notes.txt" })).rejects.toThrow(
    "not among these changes",
  );
  await expect(client.call("chats.rewind", { chatId: chat.id, turnId: "nope" })).rejects.toMatchObject({
    code: "not_found",
  });
});
