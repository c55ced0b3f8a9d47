import { calls, says } from "@tiller/testkit";
import { expect, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

const writes = (path) => [calls("write_file", { path, content: "x\n" }), says(`Wrote ${path}.`)];

async function afterThreeTurns(start, ...script) {
  const window = await start({ script: [...["alpha", "beta", "gamma"].flatMap(writes), ...script] });
  await window.chooseMode("Auto");
  for (const name of ["alpha", "beta", "gamma"]) {
    await window.send(`Make ${name}`);
    await expect(window.conversation.getByRole("region", { name: `Make ${name}` })).toContainText("1 file changed");
  }
  return { ...window, existing: () => ["alpha", "beta", "gamma"].filter(window.workspace.exists) };
}

test("editing an earlier message restores the files, and an answer is regenerated", async ({ start }) => {
  const { page, model, button, conversation, existing, errors } = await afterThreeTurns(
    start,
    says("First."),
    says("Second."),
  );
  await button("Edit").nth(1).click();
  await expect(page.getByLabel("Edited message")).toHaveValue("Make beta");
  await page.getByLabel("Edited message").fill("Just talk");
  await page.getByLabel("Restore the files too").check();
  await button("Send again").click();

  await expect(conversation).toContainText(/Wrote alpha.*Just talk.*First\./);
  await expect(conversation).not.toContainText(/Make beta|Wrote gamma/);
  await expect(page.getByText("Restored 2 files.")).toBeVisible();
  expect(existing()).toEqual(["alpha"]);

  await button("Edit").last().click();
  await expect(page.getByLabel("Edited message")).toHaveValue("Just talk");
  await expect(page.getByLabel("Restore the files too")).toBeHidden();
  await button("Cancel").click();
  await button("Regenerate").last().click();
  await expect(conversation).toContainText("Second.");
  await expect(conversation).not.toContainText("First.");
  expect(JSON.stringify(model.requests.at(-1).messages)).not.toContain("First.");
  expect(errors).toEqual([]);
}, 120_000);

test("the panel undoes back to a turn, and a fork starts before a message and leaves the original", async ({
  start,
}) => {
  const { page, button, composer, conversation, chats, panel, existing } = await afterThreeTurns(start);
  await button("Changes").click();
  await expect(panel).toContainText("3 files changed");
  await button("Changes of: Whole chat").click();
  await page.getByRole("menuitemradio", { name: /Turn 2/ }).click();
  await button("Undo back to here").click();
  await expect.poll(existing).toEqual(["alpha"]);
  await panel.getByRole("status", { name: "Result of the undo" }).getByRole("button", { name: "Redo" }).click();
  await expect.poll(existing).toEqual(["alpha", "beta", "gamma"]);
  await button("Close the changes").click();

  await button("Fork from here").last().click();
  await page.getByLabel("Restore the files too").check();
  await button("Fork").click();
  await expect(composer).toHaveValue("Make gamma");
  await expect(conversation).toContainText("Wrote beta.");
  await expect(conversation).not.toContainText("Wrote gamma.");
  await expect(page.getByText("Restored 1 file.")).toBeVisible();
  expect(existing()).toEqual(["alpha", "beta"]);

  await chats
    .getByRole("button", { name: /Make alpha/ })
    .last()
    .click();
  await expect(conversation).toContainText(/Wrote gamma.*1 change undone/);
}, 120_000);
