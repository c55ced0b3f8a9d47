import { calls, callsAll, gate, says, stallsAfter } from "@tiller/testkit";
import { expect, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

const writes = (path, content = "new\n") => ["write_file", { path, content }];

test("of two approvals, one is denied with a note and one allowed from the keyboard", async ({ start }) => {
  const { workspace, model, errors, send, button, approval, conversation } = await start({
    script: [
      callsAll(writes("a.txt", "safe\u202Etxt.exe\n"), writes("b.txt", `${"line\n".repeat(1200)}the end\n`)),
      says("Understood."),
    ],
  });
  await send("Write two files");

  await expect(approval).toContainText("1 of 2");
  await expect(approval).toContainText("safeU+202Etxt.exe");
  await approval.getByLabel("Note with a denial").fill("That name is a trick");
  await button("Deny").click();

  await expect(approval).toContainText("2 of 2");
  await button("Show more (201 lines left)").click();
  await expect(approval).toContainText("the end");
  await expect(button("Allow once")).toBeEnabled();
  await approval.press("ControlOrMeta+Enter");
  await expect(conversation).toContainText("Understood.");
  await expect(conversation).toContainText("Created 1 file, 1 action denied");
  expect([workspace.exists("a.txt"), workspace.exists("b.txt")]).toEqual([false, true]);
  expect(model.toolResults()[0]).toContain("That name is a trick");
  expect(errors).toEqual([]);
});

test("a batch is allowed together once all of it has been in view, denied together, or answered in any order", async ({
  start,
}) => {
  const { workspace, model, errors, send, button, approval, conversation } = await start({
    files: { "old/1.txt": "1\n", "old/2.txt": "2\n", "draft.txt": "text\n" },
    script: [
      callsAll(
        writes("a.txt", "line\n".repeat(80)),
        ["move_path", { from: "draft.txt", to: "final.txt" }],
        ["delete_path", { path: "old" }],
      ),
      callsAll(writes("b.txt"), writes("c.txt")),
      callsAll(writes("d.txt"), writes("e.txt")),
      says("Tidied."),
    ],
  });
  await send("Tidy up");

  await button("Review all").click();
  await expect(approval).toContainText(/a\.txt.*draft\.txt.*final\.txt.*2 files.*Can be undone.*1\.txt/s);
  await expect(button("Deny all")).toBeEnabled();
  await expect(button("Allow all")).toBeDisabled();
  await approval.press("ControlOrMeta+Enter");
  for (let presses = 0; presses < 10; presses++) await approval.press("PageDown");
  await expect(button("Allow all")).toBeEnabled();
  expect(workspace.exists("a.txt")).toBe(false);
  await button("Allow all").click();

  await expect(approval).toContainText(/1 of 2.*b\.txt/);
  await button("Review all").click();
  await approval.getByLabel("Note with a denial").fill("No more letters");
  await button("Deny all").click();

  await expect(approval).toContainText(/1 of 2.*d\.txt/);
  await approval.press("ArrowRight");
  await expect(approval).toContainText(/2 of 2.*e\.txt/);
  await button("Allow once").click();
  await expect(approval).toContainText(/1 of 2.*d\.txt/);
  await button("Deny").click();

  await expect(conversation).toContainText("Created 2 files, moved 1 item, deleted 1 item, 3 actions denied");
  await expect(conversation).toContainText("Tidied.");
  const names = ["a.txt", "b.txt", "c.txt", "d.txt", "e.txt", "draft.txt", "final.txt", "old"];
  expect(names.filter((name) => workspace.exists(name))).toEqual(["a.txt", "e.txt", "final.txt"]);
  expect(model.toolResults().filter((result) => result.includes("No more letters"))).toHaveLength(2);
  expect(errors).toEqual([]);
});

test("someone who is typing when an approval arrives answers nothing and loses nothing", async ({ start }) => {
  const arrival = gate();
  const { workspace, page, send, button, composer, approval, conversation } = await start({
    script: [stallsAfter(calls(...writes("a.txt")), 1, arrival.opened)],
  });
  await send("Write a file");
  await expect(composer).toHaveValue("");
  await page.keyboard.type("and th");
  arrival.open();
  await expect(button("Allow once")).toBeEnabled();
  await page.keyboard.type("en y");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.getByRole("list", { name: "Waiting messages" })).toContainText("and then y");

  await expect(approval).toBeFocused();
  await page.keyboard.type("\n yes");
  await expect(composer).toHaveValue("yes");

  await page.keyboard.press("Escape");
  await expect(conversation).toContainText("Stopped");
  await expect(approval).toBeHidden();
  expect(workspace.exists("a.txt")).toBe(false);
});

test("the mode decides whether an edit just happens or is refused, and the folder remembers it", async ({ start }) => {
  const { workspace, folderName, page, errors, send, button, conversation } = await start({
    script: [calls(...writes("a.txt")), says("Written."), calls(...writes("b.txt")), says("I may not.")],
  });
  await button("Mode: Ask first").click();
  await page.getByRole("menuitemradio", { name: "Allow edits" }).click();
  await send("Write one");
  await expect(conversation).toContainText("Written.");

  await button("Mode: Allow edits").click();
  await page.getByRole("menuitemradio", { name: "Read only" }).click();
  await expect(button("Mode: Read only")).toBeVisible();
  await send("Write another");
  await expect(conversation).toContainText("I may not.");
  expect([workspace.exists("a.txt"), workspace.exists("b.txt")]).toEqual([true, false]);

  await button("New chat").click();
  await expect(button("Mode: Read only")).toBeVisible();
  await button(`Folder: ${folderName}`).click();
  await page.getByRole("menuitemradio", { name: "No folder" }).click();
  await expect(button("Mode: Ask first")).toBeVisible();
  expect(errors).toEqual([]);
});
