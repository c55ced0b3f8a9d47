import { test } from "vitest";
import { expect, prepare, skipWithoutWindow } from "./app.ts";
import { writeLongChat } from "./long-chat.ts";

skipWithoutWindow();

test("the window opens on the latest chats, lists the older ones too, and stays in one of those after a reload", async () => {
  const { home, workspace, open } = await prepare();
  for (let index = 0; index < 105; index++)
    writeLongChat(home.path, { title: `Chat ${index}.`, messages: 2, workspace: workspace.path });
  const { page, chats, client, errors } = await open();
  const heading = page.getByRole("heading", { level: 1 });
  await expect(heading).toHaveText("Chat 104.");
  const latest = await (await client()).call("chats.list", { limit: 2 });
  expect(latest.chats.map(({ title }) => title)).toEqual(["Chat 104.", "Chat 103."]);

  await expect(async () => {
    await chats.locator(".sidebar-list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await chats.getByText("Chat 0.").click({ timeout: 500 });
  }).toPass();
  await expect(heading).toHaveText("Chat 0.");
  await page.reload();
  await expect(heading).toHaveText("Chat 0.");
  expect(errors).toEqual([]);
});
