import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { calls, repoRoot, says } from "@tiller/testkit";
import { expect, prepare, skipWithoutWindow } from "./app.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

const EVERYTHING = join(repoRoot, "packages/tools/node_modules/@modelcontextprotocol/server-everything/dist/index.js");
const SERVER = { command: process.execPath, args: [EVERYTHING, "stdio"] };

/** The addresses that the window has handed to the system browser, which stays shut. */
async function watchLinks(electron) {
  await electron.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = async (url) => void globalThis.opened.push(url);
  });
  return () => electron.evaluate(() => globalThis.opened);
}

test("a pasted MCP server is set up, approved for the chat, and gets its form, its page and its prompt", async () => {
  const { model, open } = await prepare({
    script: [
      calls("mcp__demo__echo", { message: "pay\u202Eme" }),
      calls("mcp__demo__get-tiny-image", {}),
      calls("mcp__demo__trigger-elicitation-request", {}),
      calls("mcp__demo__trigger-url-elicitation", { url: "https://bank.example@pay.example/start?id=7" }),
      calls("mcp__demo__trigger-elicitation-request", {}),
      says("All done."),
    ],
  });
  const { electron, page, errors, send, button, composer, approval, conversation, openSettings } = await open(
    undefined,
    { MODEL_SUPPORTS_IMAGES: "true" },
  );
  const opened = await watchLinks(electron);

  const settings = await openSettings("MCP servers");
  await expect(settings.getByRole("switch").first()).not.toBeChecked();
  await button("Paste JSON").click();
  await settings.getByLabel("JSON").fill(JSON.stringify({ mcpServers: { demo: SERVER } }));
  await button("Add").click();
  const server = settings.getByRole("listitem", { name: "demo" });
  await expect(server).toContainText("Ready");
  await server.getByTitle("Details of demo").click();
  await server.getByRole("switch", { name: "Use get-env" }).click();
  await expect(server).toContainText(/\d+ of \d+ tools/);
  await button("Close").click();

  await send("Try the server");
  await expect(approval).toContainText(/Use echo from demo\?.*message.*payU\+202Eme/);
  await button("Allow this server for the chat").click();

  const request = page.getByRole("region", { name: "Request from a server" });
  await expect(request).toBeFocused();
  await expect(request).toContainText("The MCP server demo asks");
  await page.keyboard.press("Control+Enter");
  await expect(request.getByRole("alert")).toHaveText("Fill this in.");
  await page.keyboard.type("Ada");
  await request.getByRole("checkbox", { name: "Salmon" }).check();
  await expect(request.getByRole("button", { name: "Send" })).toBeEnabled();
  await page.keyboard.press("Control+Enter");

  await expect(request.locator("strong")).toHaveText("pay.example");
  expect(model.lastToolResult()).toMatch(/Ada.*fish-2/s);
  await expect(button("Open")).toBeEnabled();
  await page.keyboard.press("Control+Enter");
  expect(await opened()).toEqual([]);
  await button("Open").click();
  await expect(request.getByRole("button", { name: "Send" })).toBeEnabled();
  await page.keyboard.press("Escape");
  await expect(conversation).toContainText("All done.");
  expect(model.lastToolResult()).toMatch(/cancelled/);
  expect(await opened()).toEqual(["https://bank.example@pay.example/start?id=7"]);
  await button("Used demo").click();
  await expect(conversation.getByRole("img", { name: "Image from the tool" })).toHaveJSProperty("naturalWidth", 20);

  await send("/demo:args-prompt Oslo");
  await page.getByLabel("state (optional)").fill("Viken");
  await page.keyboard.press("Enter");
  await expect(composer).toHaveValue(/Oslo, Viken/);
  await expect(composer).toBeFocused();
  expect(errors).toEqual([]);
});

test("a folder's server waits for trust, a skill fetches a page, and another agent gets a new chat", async ({
  start,
}) => {
  const site = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end("<title>Release notes</title><p>Version 2 is out.</p>"),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${site.address().port}/notes?v=2`;
  const { model, ending, electron, page, errors, send, button, composer, approval, conversation, openSettings } =
    await start({
      files: {
        ".tiller/mcp.json": JSON.stringify({ local: { ...SERVER, enabled: false } }, null, 2),
        ".agents/skills/release/SKILL.md":
          "---\nname: release\ndescription: Sums up a release.\n---\nRead the notes.\n",
        ".agents/skills/broken/SKILL.md": "---\nname: [\n---\n",
        "AGENTS.md": "Be brief.\n",
      },
      script: [calls("web_fetch", { url }), says("It is version 2."), says("Hello.")],
    });
  ending.defer(() => void site.close());
  const opened = await watchLinks(electron);

  const waiting = page.getByRole("region", { name: "Files that wait for trust" });
  await button("Review").click();
  await expect(waiting).toContainText("server-everything");
  await button("Trust this file").click();
  await expect(waiting).toBeHidden();

  await composer.fill("/rel");
  await page.getByRole("option", { name: /Sums up a release/ }).click();
  await page.keyboard.press("Enter");
  await expect(conversation).toContainText('Use the skill "release".');
  await expect(approval).toContainText(url);
  await button("Allow for this chat").click();
  await conversation.getByRole("link", { name: /Release notes/ }).click();
  await expect.poll(opened).toEqual([url]);
  await expect(conversation).toContainText("It is version 2.");

  await button("Agent: assistant").click();
  await page.getByRole("menuitemradio", { name: /^general/ }).click();
  await expect(page.getByText("This is a new chat with the general agent.")).toBeVisible();
  await send("Hi");
  await expect(conversation).toHaveText(/^Hi.*Hello\./);
  expect(model.areToolsOff()).toBe(true);
  await expect(button("Agent: general")).toBeVisible();

  const settings = await openSettings("Agents and skills");
  await expect(settings.getByRole("listitem", { name: "broken" })).toContainText("Skipped");
  expect(errors).toEqual([]);
});
