import { request } from "node:http";
import { calls, says } from "@tiller/testkit";
import { test } from "vitest";
import { expect, prepare, skipWithoutWindow } from "./app.ts";
import { startSite } from "./built-in-browser-site.ts";

skipWithoutWindow();

const PASSWORD = "correct horse 42";

const refOf = (snapshot, name) => new RegExp(`\\[(e\\d+)\\] \\w+ "${name}`).exec(snapshot)?.[1];

/** A model that waits to be told each reply. `use` gives the result that the model then gets. */
function puppet() {
  let asked = Promise.withResolvers();
  async function reply(next) {
    const answer = await asked.promise;
    asked = Promise.withResolvers();
    answer(next);
  }
  return {
    otherwise: () => new Promise((answer) => asked.resolve(answer)),
    reply,
    async use(model, input) {
      await reply(calls("browser", input));
      await asked.promise;
      return model.lastToolResult();
    },
  };
}

function statusOf(port, headers) {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, path: "/mcp", method: "POST", headers }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end();
  });
}

test("the agent fills in a form under the user's eyes, never gets a password, and the page gets nothing of Tiller's", async () => {
  using site = await startSite();
  using neighbour = await startSite();
  const agent = puppet();
  const { model, open } = await prepare({ modelOptions: { otherwise: agent.otherwise } });
  const { electron, page, send, button, approval, conversation, runtimePid, client } = await open(undefined, {
    MODEL_SUPPORTS_IMAGES: "true",
  });
  // Without a listener, Playwright would answer dialogs itself.
  electron.context().on("dialog", () => {});
  const use = (input) => agent.use(model, input);
  const panel = page.getByRole("complementary", { name: "Browser" });
  const view = () =>
    electron.evaluate(({ BrowserWindow }) => {
      const shown = BrowserWindow.getAllWindows()[0].contentView.children.find((child) => child.getBounds().x > 0);
      return shown?.getBounds() ?? null;
    });
  const inPage = (code) =>
    electron.evaluate(
      ({ BrowserWindow }, source) =>
        BrowserWindow.getAllWindows()[0].contentView.children.at(-1).webContents.executeJavaScript(source, true),
      code,
    );
  const servers = () =>
    electron.evaluate(() =>
      process._getActiveHandles().flatMap((handle) => (handle.listening ? [handle.address().port] : [])),
    );

  const pid = await runtimePid();
  await send("Sign me up");
  const [gatewayPort, ...early] = await servers();
  expect(early).toEqual([]);
  const opening = use({ action: "open", url: site.url });
  await expect(approval).toContainText(site.url);
  await button("Allow once").click();
  const form = await opening;
  expect(JSON.stringify(model.requests[0]).length).toBeLessThan(10_000);
  expect(form).toContain("<untrusted");
  expect(form).toContain("It takes one minute.");
  await expect(panel.getByLabel("Address")).toHaveValue(`${site.url}/`);
  await expect.poll(async () => (await view())?.width).toBeGreaterThan(400);

  // What was approved is not what is there now.
  const swapped = use({ action: "click", ref: refOf(form, "Send") });
  await expect(approval).toContainText("Send");
  await inPage(`send.textContent = "Delete my account"`);
  await button("Allow once").click();
  expect(await swapped).toContain("changed while it waited");
  await inPage(`send.textContent = "Send"`);

  const typePassword = { action: "type", ref: refOf(form, "Secret"), text: "guess" };
  expect(await use(typePassword)).toContain("that is a password field");
  const typing = use({ action: "type", ref: refOf(form, "Name"), text: "Zoë 1" });
  await approval.getByRole("button", { name: /chat/ }).click();
  expect(await typing).toContain('= "Zoë 1"');
  expect(await use({ action: "type", ref: refOf(form, "Code"), text: "abc" })).toContain("Typing stopped");
  expect(await inPage("key.value")).toBe("");

  // The user enters the password, and the agent waits meanwhile.
  await button("Take over").click();
  const held = use({ action: "click", ref: refOf(form, "Send") });
  await expect(panel).toContainText("the agent is waiting");
  await inPage(`key.focus(); document.execCommand("insertText", false, "${PASSWORD}")`);
  await button("Hand back").click();
  expect(await held).toContain("Nothing was done");
  expect(await use({ action: "click", ref: refOf(form, "Show") })).toContain('"Secret" (password, filled in)');
  expect(await use({ ...typePassword, text: "again" })).toContain("that is a password field");
  expect(await use({ action: "console" })).toContain("revealed [password]");
  const picture = async () => {
    await use({ action: "screenshot" });
    return [...JSON.stringify(model.requests.at(-1)).matchAll(/data:image\/jpeg;base64,[^"]+/g)].at(-1)[0];
  };
  const withPassword = await picture();
  await inPage(`key.value = "another one entirely"`);
  expect((await picture()) === withPassword).toBe(true);
  await inPage(`key.value = "${PASSWORD}"`);

  // The agent goes on behind a dialog, which the page does not cover.
  await electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById("settings").click());
  await expect.poll(view).toBeNull();
  expect(await use({ action: "click", ref: refOf(form, "Framed") })).toContain("Framed and clicked");
  await page.keyboard.press("Escape");
  await expect.poll(view).not.toBeNull();
  expect(await use({ action: "click", ref: refOf(form, "Shadow") })).toMatch(/declined.*button "false"/s);
  await use({ action: "select", ref: refOf(form, "Plan"), text: "Team" });
  expect(site.posts).toEqual([]);
  const done = await use({ action: "click", ref: refOf(form, "Send") });
  expect(site.posts).toEqual([{ name: "Zoë 1", real: "true", plan: "Team", key: PASSWORD }]);
  expect(done).toMatch(/Welcome.*Team \| 5.*lines left out/s);
  expect(await use({ action: "click", ref: refOf(form, "Name") })).toContain("No element on the page has that ref");
  expect(await use({ action: "scroll", screens: 100 })).toContain("Paragraph 399");
  expect(await use({ action: "back" })).toContain('heading "Sign up"');
  expect(JSON.stringify(model.requests.at(-1))).not.toContain(PASSWORD);
  expect(await use({ action: "open", url: `${site.url}/away?${neighbour.url}` })).toContain(
    "has to be opened directly",
  );
  await agent.reply(says("Signed up."));
  await expect(conversation).toContainText("Signed up.");

  await expect(button("Send")).toBeVisible();
  process.kill(pid, "SIGKILL");
  await send("Open the other page");
  expect(await use({ action: "open", url: `${site.url}/other` })).toContain("Page: Other");
  await agent.reply(says("It is open."));
  await expect(conversation).toContainText("It is open.");

  const mcpPort = (await servers()).find((port) => port !== gatewayPort);
  expect(await statusOf(mcpPort, { authorization: "Bearer wrong" })).toBe(401);
  expect(await statusOf(mcpPort, { origin: site.url })).toBe(403);
  expect(await statusOf(mcpPort, { host: `localhost:${mcpPort}` })).toBe(403);
  const reaches = (url) => inPage(`fetch("${url}", { mode: "no-cors" }).then(() => true, () => false)`);
  expect(await reaches(`${neighbour.url}/other`)).toBe(true);
  for (const host of ["127.0.0.1", "localhost", "2130706433", "app.localhost"])
    for (const port of [gatewayPort, mcpPort]) expect(await reaches(`http://${host}:${port}/health`)).toBe(false);
  expect(await inPage("[typeof tiller, typeof require, typeof process, typeof inspector].join()")).toMatch(
    /^(undefined,?){4}$/,
  );
  await electron.evaluate(() => {
    for (const server of process._getActiveHandles().filter((handle) => handle.listening))
      server.on("upgrade", (_, socket) => Reflect.set(globalThis, "wasUpgraded", Boolean(socket.destroy())));
  });
  await inPage(`new Promise((done) => { new WebSocket("ws://localhost:${mcpPort}").onclose = () => done() })`);
  expect(await electron.evaluate(() => globalThis.wasUpgraded)).toBeUndefined();
  expect(await inPage("Notification.requestPermission()")).toBe("denied");
  await inPage("file.click()");
  await expect(panel).toContainText("A file picker was blocked");
  await inPage("download.click()");
  await expect(panel).toContainText("A download was blocked");
  await inPage(`void open("/frame")`);
  await expect(panel.getByLabel("Address")).toHaveValue(`${site.url}/frame`);
  expect(await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);

  await electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    window.webContents.setZoomFactor(1.25);
    window.contentView.children.at(-1).webContents.sendInputEvent({ type: "mouseDown", x: 300, y: 300 });
  });
  await expect(panel).toContainText("You have taken over");
  await expect.poll(async () => (await view())?.y).toBe(48 * 1.25);

  async function enter(address) {
    await panel.getByLabel("Address").fill(address);
    await panel.getByLabel("Address").press("Enter");
  }
  await enter("file:///notes.txt");
  await expect(panel).toContainText("That is not a web address");
  await enter(`localhost:${gatewayPort}?from=bar`);
  await expect(panel).toContainText("That port is Tiller's own");
  await button("History").click();
  await panel.getByRole("button", { name: /^Sign up/ }).click();
  await expect.poll(() => inPage("document.title")).toBe("Sign up");
  await inPage(`document.cookie = "signed=in"`);
  await button("History").click();
  await button("Clear history").click();
  await expect(panel).toContainText("are listed here");
  await button("Clear site data").click();
  await button("Clear").click();
  await expect(panel).toContainText("have been cleared");
  await enter(site.url);
  await expect.poll(() => inPage("document.title && document.title + document.cookie")).toBe("Sign up");

  // Another chat has no part in this chat's page.
  await electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById("new-chat").click());
  await expect.poll(view).toBeNull();
  await send("What is on the page?");
  expect(await use({ action: "snapshot" })).toContain("No page is open in this chat");
  await agent.reply(says("Nothing."));

  // A deleted chat's page does not go on running out of sight.
  const pageCount = () => electron.evaluate(({ webContents }) => webContents.getAllWebContents().length - 1);
  expect(await pageCount()).toBe(1);
  const gateway = await client();
  await gateway.call("chats.delete", { chatId: (await gateway.call("chats.list", {})).chats.at(-1).id });
  await expect.poll(pageCount).toBe(0);
}, 120_000);
