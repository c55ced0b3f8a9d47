import { join } from "node:path";
import { calls, fails, says } from "@tiller/testkit";
import { expect, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

test("chats in the background call for attention, and can be found, renamed, pinned, exported and deleted", async ({
  start,
}) => {
  const script = [
    says("The 数据库 is full."),
    calls("write_file", { path: "notes.txt", content: "one\n" }),
    fails(400, "No."),
  ];
  const { workspace, folderName, page, electron, chats, conversation, approval, button, send, client } = await start({
    script,
  });
  const row = (name) => chats.getByRole("button", { name: new RegExp(`^${name}`) });
  const dialog = page.getByRole("dialog");
  await send("Why is it slow?");
  await expect(conversation).toContainText("is full.");

  await page.evaluate(() => {
    window.shown = [];
    window.Notification = class extends Notification {
      constructor(...args) {
        super(...args);
        window.shown.push(this);
      }
    };
  });
  const shown = () =>
    page.evaluate(() => window.shown.filter(({ title }) => title === "Take notes").map(({ body }) => body));
  const gateway = await client();
  await gateway.call("turns.start", { chatId: (await gateway.call("chats.create", {})).id, text: "Take notes" });
  await expect.poll(shown).toEqual(["Tiller is waiting for your answer."]);
  await page.evaluate(() => window.shown.at(-1).dispatchEvent(new Event("click")));
  await expect(approval).toContainText("notes.txt");
  await row("Why is it slow").click();
  const [{ id: chatId }] = (await gateway.call("chats.list", {})).chats;
  await gateway.call("turns.cancel", { chatId });
  await gateway.call("turns.start", { chatId, text: "Never mind" });
  await expect(row("Take notes").getByRole("img", { name: "Finished, not seen yet" })).toBeVisible();
  await expect.poll(async () => (await shown()).at(-1)).toBe("The turn failed.");

  await row("Why is it slow").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(row(folderName)).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(row("Why is it slow")).toBeHidden();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(row("Take notes").getByRole("img")).toBeHidden();
  await row("Take notes").press("F2");
  await dialog.getByRole("textbox", { name: "Title" }).fill("Notes");
  await page.keyboard.press("Enter");
  await expect(row("Notes")).toBeFocused();
  await page.keyboard.press("Shift+F10");
  await page.getByRole("menuitem", { name: "Pin" }).click();
  await expect(chats.locator("[data-row]")).toHaveText(["Pinned", "Notes", `${folderName}1`]);

  await page.keyboard.press("ControlOrMeta+Shift+F");
  const field = chats.getByRole("searchbox", { name: "Search chats" });
  await expect(field).toBeFocused();
  await field.fill("数据");
  await expect(chats.locator("mark")).toHaveText("数据");
  await field.press("Enter");
  await expect(conversation).toContainText("is full.");

  const filePath = join(workspace.path, "chat.md");
  await electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, filePath);
  await row("Why is it slow").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Export to Markdown…" }).click();
  await expect(() => expect(workspace.read("chat.md")).toContain("## You\n\nWhy is it slow?")).toPass();

  await row("Why is it slow").press("Delete");
  await expect(dialog).toContainText("Files in your folder stay as they are.");
  await button("Delete").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("New chat");
  // The event of the deletion can come before the reply that closes the dialog, which has the keys until then.
  await expect(dialog).toBeHidden();
  await field.press("Escape");
  await expect(chats.locator("[data-row]")).toHaveText(["Pinned", "Notes"]);

  await page.evaluate((id) => {
    for (const key of [id, `comments:${id}`, `commit:${id}`, "new"]) window.tiller.saveDraft(key, "[]");
  }, chatId);
  await page.reload();
  await row("Notes").waitFor();
  await gateway.call("chats.delete", { chatId });
  await expect(chats).toContainText("Your chats will appear here.");
  expect(await page.evaluate(() => window.tiller.loadDrafts())).toEqual({ new: "[]" });
});
