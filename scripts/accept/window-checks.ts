import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { calls, gate, says, stallsAfter, startModel } from "../../packages/testkit/src/index.ts";
import { root } from "../setup/locations.mjs";
import { IS_WINDOWS, type Site } from "./site.ts";
import { type AppWindow, expect } from "./window.ts";

type Check = (window: AppWindow, site: Site) => Promise<void>;

export const FIRST_ANSWER = "This answer arrives in two halves.";
/** Reads the same in sh and PowerShell, but for the name of the variable. */
export const PRINT_NODE_MODE = `echo "mode[$${IS_WINDOWS ? "env:" : ""}ELECTRON_RUN_AS_NODE]"`;

const streaming: Check = async ({ send, conversation }, { model }) => {
  const rest = gate();
  model.push(stallsAfter(says(FIRST_ANSWER), 4, rest.opened));
  await send("Say something");
  await expect(conversation).toContainText("This");
  await expect(conversation).not.toContainText("halves");
  rest.open();
  await expect(conversation).toContainText(FIRST_ANSWER);
};

const imageInput: Check = async ({ page, send, button, conversation }, { model }) => {
  model.push(says("I see the image."));
  await page.locator("input[type=file]").setInputFiles(join(root, "apps", "ui", "public", "icon.png"));
  await button("Remove icon.png").waitFor();
  await send("What is this?");
  await expect(conversation).toContainText("I see the image.");
  expect(JSON.stringify(model.requests.at(-1)?.messages.at(-1))).toContain("data:image/png;base64,iVBOR");
};

const anApproval: Check = async ({ send, button, approval, conversation }, { model, workspace }) => {
  const edit = { path: "notes.txt", old_string: "red", new_string: "green" };
  model.push(calls("read_file", { path: edit.path }), calls("edit_file", edit), says("It is green now."));
  await send("Make it green");
  await expect(approval.locator("[data-kind=added]")).toContainText("The colour is green.");
  expect(workspace.read("notes.txt")).toBe("The colour is red.\n");
  await button("Allow once").click();
  await expect(conversation).toContainText("It is green now.");
  expect(workspace.read("notes.txt")).toBe("The colour is green.\n");
};

const reviewAndUndo: Check = async ({ page, conversation, button }, { workspace }) => {
  const card = conversation.getByRole("region", { name: /Make it green/ });
  const panel = page.getByRole("complementary", { name: "Changes" });
  await card.getByRole("button", { name: "Review" }).click();
  await expect(panel.getByRole("table")).toContainText(/The colour is red.*The colour is green/);
  await card.getByRole("button", { name: "Undo" }).click();
  await expect(panel).toContainText("Restored 1 file");
  expect(workspace.read("notes.txt")).toBe("The colour is red.\n");
  await button("Close the changes").click();
};

const aCommand: Check = async ({ send, button, conversation }, { model, workspace }) => {
  const command = `${PRINT_NODE_MODE} > mode.txt; cat mode.txt`;
  model.push(calls("shell", { command }), says("The command ran."));
  await send("Run a command");
  await button("Allow once").click();
  await expect(conversation).toContainText("The command ran.");
  expect(model.lastToolResult()).toContain("mode[]");
  expect(workspace.exists("mode.txt")).toBe(true);
};

const theTerminal: Check = async ({ page, button }) => {
  const panel = page.getByRole("region", { name: "Terminal" });
  const rows = panel.locator(".xterm-rows");
  await button("Terminal").click();
  await expect(rows).toContainText(/[$#>]/);
  await panel.getByRole("textbox", { name: /^Terminal input/ }).focus();
  await page.keyboard.insertText(`cat notes.txt; ${PRINT_NODE_MODE}`);
  await page.keyboard.press("Enter");
  await expect(rows).toContainText(/The colour is.*mode\[\]/);
  await button("Close terminal").click();
};

const theBrowser: Check = async ({ page, send, button, approval, conversation }, { model }) => {
  // Only a page that has run its script says 42.
  const html = "<title>Sum</title><body><script>document.body.append('The sum is ' + 6 * 7)</script>";
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  model.push(calls("browser", { action: "open", url }), says("I read the page."));
  await send("Open the page");
  await expect(approval).toContainText(url.slice(0, -1));
  await button("Allow once").click();
  await expect(conversation).toContainText("I read the page.");
  expect(model.lastToolResult()).toContain("The sum is 42");
  await expect(page.getByRole("complementary", { name: "Browser" }).getByLabel("Address")).toHaveValue(url);
  await button("Close the browser").click();
};

const aModelSwitch: Check = async ({ page, send, button, conversation }) => {
  await using second = await startModel([says("The second model answers.")], { model: "second" });
  // A small screen has no room for the list of chats beside a panel.
  if (!(await button("Settings").isVisible())) await button("Show or hide chats").click();
  await button("Settings").click();
  await page.getByRole("tab", { name: "Models" }).click();
  await button("Add a model").click();
  await page.getByRole("dialog").getByLabel("Address").fill(second.baseUrl);
  await page.getByLabel("Model name").fill("second");
  await button("Save").click();
  await page.getByRole("listitem", { name: "second", exact: true }).waitFor();
  await button("Close").click();

  await page.getByRole("button", { name: /^Model:/ }).click();
  await page.getByRole("menuitemradio", { name: /^second/ }).click();
  await send("Who are you?");
  await expect(conversation).toContainText("The second model answers.");
  expect(JSON.stringify(second.requests[0])).toContain(FIRST_ANSWER);
};

/** Only Linux shows this from outside: a sandboxed renderer is in a PID namespace of its own. */
export const chromiumSandbox: Check = async ({ browser }) => {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const depthOf = (pid: number | "self"): number =>
    /^NSpid:.*/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[0].split("\t").length ?? 0;
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  expect(renderers).not.toEqual([]);
  for (const { id } of renderers) expect(depthOf(id)).toBeGreaterThan(depthOf("self"));
};

/** One chat, in this order. */
export const WINDOW_CHECKS: Record<string, Check> = {
  streaming,
  "image input": imageInput,
  "an approval": anApproval,
  "review and undo": reviewAndUndo,
  "a command": aCommand,
  "the terminal": theTerminal,
  "the browser": theBrowser,
  "a model switch": aModelSwitch,
};
