import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { calls, cleanEnv, repoRoot, says, tempFolder } from "@tiller/testkit";
import { test } from "vitest";
import { expect, prepare, skipWithoutWindow } from "./app.ts";

skipWithoutWindow();

test("tiller serve gives a browser the same interface, with a folder dialog of its own", async () => {
  const { workspace, folderName, model, env, ending, open } = await prepare({
    files: { "notes/todo.txt": "buy milk\n" },
    script: [calls("read_file", { path: "todo.txt" }), says("You need milk."), says("And eggs.")],
  });
  const server = spawn(process.execPath, [join(repoRoot, "scripts", "tiller.mjs"), "serve", "--port", "0", "--json"], {
    cwd: workspace.path,
    env: cleanEnv(env),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const stopServer = () => server.kill() && exited;
  ending.defer(stopServer);
  const { url, token } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
  const { page, errors, send, button, composer, conversation, openSettings } = await open(
    [join(import.meta.dirname, "plain-browser.cjs")],
    {
      BROWSER_PROFILE: ending.use(tempFolder()).path,
    },
  );

  await page.goto(url);
  await expect(page.getByRole("heading")).toHaveText("This page needs its access link");
  await page.goto(`${url}/#token=wrong`);
  await expect(page.getByRole("heading")).toHaveText("This link is no longer valid");
  await page.goto(`${url}/#token=${token}`);
  await expect(composer).toBeFocused();
  expect(page.url()).not.toContain(token);

  await button(`Folder: ${folderName}`).click();
  await page.getByRole("menuitem", { name: "Open folder…" }).click();
  const path = page.getByLabel("Folder path");
  await expect(path).toHaveValue(workspace.path);
  await path.fill(join(workspace.path, "missing"));
  await button("Open").click();
  await expect(page.getByRole("alert")).toContainText("missing");
  await button("notes").click();
  await expect(path).toHaveValue(join(workspace.path, "notes"));
  await button("Open").click();
  await expect(button("Folder: notes")).toBeVisible();

  await send("What do I need?");
  await expect(conversation).toContainText("You need milk.");
  expect(model.lastToolResult()).toContain("buy milk");

  await page.keyboard.press("ControlOrMeta+K");
  await page.keyboard.type("hide the terminal");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: /^Terminal input/ })).toBeFocused();
  await page.keyboard.type("node -p 6789*3\n");
  await expect(page.locator(".xterm-rows")).toContainText("20367");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "more.txt", mimeType: "text/plain", buffer: Buffer.from("a dozen eggs") });
  await button("View more.txt").waitFor();

  // Each change of language reloads the page.
  await openSettings("Appearance");
  await page.getByLabel("Language").selectOption("ru");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await page.getByRole("button", { name: "Настройки", exact: true }).waitFor();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.bin", mimeType: "application/octet-stream", buffer: Buffer.from([0, 1, 2, 0, 0, 255]) });
  await expect(page.getByText(/^Файл a\.bin не подходит/)).toBeVisible();
  await page.getByRole("button", { name: "Настройки", exact: true }).click();
  await page.locator("dialog [role=tab][id$=-agents]").click();
  await expect(page.getByRole("dialog")).toContainText("Обычный разговор, без инструментов.");
  await page.getByRole("tab", { name: "Оформление" }).click();
  await page.getByLabel("Язык").selectOption("system");
  await expect(conversation).toContainText("You need milk.");
  await expect(page.locator(".xterm-rows")).toContainText("20367");
  await page.getByRole("region", { name: "Terminal" }).getByRole("button", { name: /^Hide/ }).click();
  await send("And this?");
  await expect(conversation).toContainText("And eggs.");
  expect(model.requests.at(-1).messages.at(-1).content).toContain("a dozen eggs");
  expect(errors.filter((error) => !/status of 4\d\d/.test(error))).toEqual([]);

  await stopServer();
  await expect(page.getByRole("status")).toContainText(/Reconnecting/);
  await send("Words that must not be lost");
  await expect(page.getByRole("alert")).toContainText("not answering");
  await expect(composer).toHaveValue("Words that must not be lost");
});
