import { calls, says } from "@tiller/testkit";
import { expect, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

const asks = (question) =>
  calls("request_user_input", { question, options: ["SQLite", "Postgres"], recommended: "SQLite" });

test("a question is answered by an option, and after a crash in the user's own words", async ({ start }) => {
  const { model, page, send, button, composer, question, conversation, runtimePid } = await start({
    script: [asks("Which database?"), says("Set up."), asks("And for the tests?"), says("Also set up.")],
  });
  await send("Add a database");

  await expect(question).toBeFocused();
  await expect(composer).not.toBeFocused();
  await expect(question.getByRole("radio", { name: "SQLite Recommended" })).not.toBeChecked();
  for (const key of ["Enter", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(question.getByRole("radio", { name: "Postgres" })).toBeChecked();
  await expect(button("Answer")).toBeEnabled();
  await page.keyboard.press("Enter");
  await expect(conversation).toContainText(/Asked 1 question.*Which database\?.*Postgres.*Set up\./);
  expect(model.lastToolResult()).toContain("Postgres");

  await send("Now the tests");
  await question.getByRole("radio", { name: "Postgres" }).check();
  process.kill(await runtimePid(), "SIGKILL");
  await expect(question).toContainText("Answering resumes it.");
  await page.keyboard.type("A plain file");
  await expect(question.getByRole("radio", { checked: true })).toHaveCount(0);
  await button("Answer").click();
  await expect(conversation).toContainText("Also set up.");
  expect(model.lastToolResult()).toContain("A plain file");

  await page.reload();
  await expect(conversation).toContainText(/And for the tests\?.*A plain file/);
});
