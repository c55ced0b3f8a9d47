import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { calls, callsAll, gate, needs, says, stallsAfter } from "@tiller/testkit";
import { expect, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

const fee = (sign) => `export const fee = (total) => (total ${sign} 50 ? 0 : 5);\n`;
const edit = (sign) => calls("write_file", { path: "fee.js", content: fee(sign) });
const IMPORTS = 'import assert from "node:assert";\nimport test from "node:test";\nimport { fee } from "./fee.js";\n\n';
const files = {
  "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  "fee.js": "export const fee = () => 5;\n",
  "fee.test.js": `${IMPORTS}test("a small order pays", () => assert.equal(fee(10), 5));
test("a large order is free", () => assert.equal(fee(80), 0));
test("an empty basket is free", () => assert.equal(fee(0), 0));
`,
};

async function needsSandbox(client, skip) {
  needs((await (await client()).call("sandbox.check", {})).works, "a working sandbox", skip);
}

test("a new failure goes back, the verdict goes stale with the user's edit, and checks run again", async ({
  start,
  skip,
}) => {
  const { workspace, model, page, errors, send, button, chooseMode, conversation, client } = await start({
    files,
    script: [
      edit("<"),
      says("All tests pass."),
      edit(">"),
      says("The comparison was the wrong way round."),
      says("I see."),
    ],
  });
  const card = page.getByRole("region", { name: "Checks" });
  const list = (name) => card.getByRole("list", { name });
  const addTest = (code) => writeFileSync(join(workspace.path, "own.test.js"), IMPORTS + code);
  await needsSandbox(client, skip);
  await chooseMode("Allow edits");
  await send("Make delivery free above 50");
  await expect(card).toContainText("Checks passed");
  await expect(conversation).toContainText(/All tests pass\.Checks failed, sent back.*wrong way round\.Checks passed/);
  await page.keyboard.press("ControlOrMeta+F");
  await page.locator("input:focus").fill("a large order is");
  const current = () =>
    [...CSS.highlights.get("current-match")][0]?.startContainer.parentElement.closest("ul")?.ariaLabel;
  await expect(list("Fixed")).toBeVisible();
  // The newest match is in the check's output, and the one before it among the findings.
  await expect(card.getByRole("figure", { name: "Output" })).toContainText("a large order is free");
  await page.keyboard.press("Shift+Enter");
  await expect.poll(() => page.evaluate(current)).toBe("Fixed");
  await page.keyboard.press("Escape");
  await expect(card.getByRole("button", { name: /1 fixed.*1 old/ })).toBeVisible();
  await expect(list("Fixed")).toContainText("a large order is free");
  await expect(list("Already failing before")).toContainText("an empty basket is free");

  addTest("setInterval(() => {}, 1000);");
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await expect(card).toContainText("Out of date");
  await button("Run again").click();
  await expect(card).toContainText("Check 1 of 1, with the changes");
  await expect(card.getByRole("figure", { name: "Output" })).toContainText("a small order pays");
  await button("Skip").click();
  await expect(card).toContainText("Checks skipped");

  addTest('test("60 still pays", () => assert.equal(fee(60), 5));');
  await send("/verify ");
  await expect(list("New failures")).toContainText("60 still pays");
  await card.getByRole("button", { name: /^Output/ }).click();
  await expect(card.getByRole("figure", { name: "Output" })).toContainText("60 still pays");
  await button("Send to the agent").click();
  await expect(conversation).toContainText("I see.");
  expect(JSON.stringify(model.requests.at(-1).messages.at(-1))).toContain("60 still pays");
  expect(errors).toEqual([]);
});

test("with no sandbox, checks run only once approved, and are labelled", async ({ start }) => {
  const { page, errors, send, button, chooseMode } = await start({
    settings: { SANDBOX: "off" },
    files,
    script: [edit(">"), says("Done."), ...Array(3).fill(says("I cannot tell."))],
  });
  const card = page.getByRole("region", { name: "Checks" });
  await chooseMode("Allow edits");
  await send("Make delivery free above 50");
  await expect(card).toContainText(/Not verified.*Run these outside the sandbox\?.*test/);
  await button("Run outside the sandbox").click();
  await expect(card).toContainText("Checks passedUnsandboxed");
  await send("/accept ");
  const acceptance = page.getByRole("region", { name: "Acceptance" });
  await expect(acceptance).toContainText("Let the tester work outside the sandbox?");
  await button("Test outside the sandbox").click();
  await expect(acceptance).toContainText("Acceptance inconclusiveUnsandboxed");
  await button("Undo").click();
  await expect(card).toContainText("Out of date");
  expect(errors).toEqual([]);
});

test("sub-agents investigate, acceptance tests the change, and its lesson is recalled and edited", async ({
  start,
  skip,
}) => {
  const [read, tested] = [gate(), gate()];
  const path = "fee.acceptance.test.js";
  const content = `${IMPORTS}// The boundary itself.\ntest("50 is free", () => assert.equal(fee(50), 0));\n`;
  const requirements = [{ text: "Delivery is free from 50", status: "passed", run: 1, note: "fee(50) gives 0." }];
  const lesson = "Delivery fees live in fee.js, and thresholds are inclusive.";
  const { workspace, page, errors, send, button, chooseMode, conversation, client, openSettings } = await start({
    settings: {
      MEMORY: "on",
    },
    files,
    script: [
      calls("delegate", { tasks: ["Where is the delivery fee worked out?"] }),
      calls("read_file", { path: "fee.js" }),
      stallsAfter(says("It is a constant, at `fee.js:1`."), 1, read.opened),
      edit(">="),
      says("Delivery is now free from 50."),
      callsAll(["write_test", { path, content }], ["run_tests", { command: `node --test ${path}` }]),
      stallsAfter(calls("report", { requirements }), 1, tested.opened),
      says(JSON.stringify({ lessons: [{ text: lesson }] })),
      says("In fee.js."),
    ],
  });
  const card = page.getByRole("region", { name: "Acceptance" });
  const always = page.getByRole("menuitemradio", { name: /^Always/ });
  await needsSandbox(client, skip);
  await chooseMode("Allow edits");
  await button("Acceptance and sub-agents").click();
  await always.click();
  await send("Make delivery free from 50");
  await expect(conversation).toContainText(/Where is the delivery fee worked out\?Reading fee\.js1 step/);
  read.open();
  await expect(card).toContainText(`Running node --test ${path}`);
  tested.open();
  await conversation.getByRole("button", { name: /Where is the delivery fee/ }).click();
  await expect(conversation).toContainText("It is a constant, at fee.js:1.");
  await card.getByRole("button", { name: /Delivery is free from 50/ }).click();
  await expect(card).toContainText(/Acceptance passed.*Shown by node --test/);
  await button("Learned 1 lesson").waitFor();

  await button("Read the tests").click();
  await expect(page.getByRole("dialog").locator(".syntax-comment")).toHaveText("// The boundary itself.");
  await button("Keep").click();
  await expect(page.getByRole("dialog")).toContainText("Kept");
  expect(workspace.read(path)).toBe(content);
  await button("Close").click();
  await button("Acceptance and sub-agents").click();
  await expect(always).toBeChecked();
  await page.keyboard.press("Escape");

  await button("New chat").click();
  await send("Where are the delivery fees and their thresholds?");
  await button("Recalled 1 lesson").click();
  await expect(conversation).toContainText(lesson);
  const memory = await openSettings("Memory");
  await memory.getByRole("searchbox").fill("postage");
  await expect(memory).toContainText("No lesson matches");
  await memory.getByRole("searchbox").fill("thresh");
  await button("Edit this lesson").click();
  await memory.getByRole("textbox", { name: "Lesson" }).fill("Thresholds include their limit.");
  await button("Save").click();
  await expect(memory).toContainText("Thresholds include their limit. (edited)");
  await button("Open its chat").click();
  await expect(card).toBeVisible();
  await openSettings("Memory");
  await button("Delete this lesson").click();
  await button("Delete").click();
  await expect(memory).toContainText("No lessons yet");
  expect(errors).toEqual([]);
});
