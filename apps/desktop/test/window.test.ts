import { spawn } from "node:child_process";
import { once } from "node:events";
import { calls, cleanEnv, isAlive, repoRoot, says } from "@tiller/testkit";
import { ENDLESS, expect, prepare, skipWithoutWindow } from "./app.ts";
import { electronPath, sandboxArguments } from "./electron.ts";
import { test } from "./shared-window.ts";

skipWithoutWindow();

function startAlone(env) {
  const child = spawn(electronPath(), [repoRoot, ...sandboxArguments()], {
    env: cleanEnv({ ELECTRON_RUN_AS_NODE: undefined, ...env }),
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  return { child, ended: once(child, "close"), stderr: () => stderr };
}

test("a reply cannot run code, load anything or take the window elsewhere", async ({ start }) => {
  const { model, page, electron, errors, send, composer, conversation } = await start();
  const site = model.baseUrl;
  const html = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
  model.push(
    says(`${html}\n\n![chart](${site}/a.png) [docs](${site}/docs) [run](javascript:alert(1)) [file](file:///a)`),
  );
  await electron.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = async (url) => globalThis.opened.push(url);
  });
  await send("Show me");

  await expect(conversation.getByRole("link")).toHaveText(["Image: chart", "docs"]);
  await expect(conversation).toContainText(html);
  await expect(conversation.locator("img, script")).toHaveCount(0);
  await page.evaluate(() => window.open("tiller-test:unknown"));
  await conversation.getByRole("link", { name: "docs" }).click();
  await expect.poll(() => electron.evaluate(() => globalThis.opened)).toEqual([`${site}/docs`]);
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(["undefined", "undefined"]);
  expect(
    await page.evaluate(() => navigator.permissions.query({ name: "geolocation" }).then(({ state }) => state)),
  ).toBe("denied");

  await page.evaluate(() => setTimeout(() => location.reload()));
  await page.waitForEvent("load");
  await expect(composer).toBeVisible();

  const home = page.url();
  const wasPrevented = await electron.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return new Promise((resolve) =>
      webContents.once("will-frame-navigate", (event) => resolve(event.defaultPrevented)),
    );
  }, site);
  expect(wasPrevented).toBe(true);
  expect(electron.windows().map((window) => window.url())).toEqual([home]);
  expect([...errors, ...model.rejections]).toEqual([]);
});

test.for(["closing the window", "SIGTERM", "SIGKILL"])(
  "no process outlives the app after %s",
  async (ending, { skip }) => {
    skip(ending === "SIGTERM" && process.platform === "win32", "Windows has no SIGTERM");
    const { workspace, open } = await prepare({
      files: ENDLESS.files,
      script: [calls("shell", { command: ENDLESS.command })],
    });
    const { electron, send, button, runtimePid } = await open();
    await send("Run it");
    await button("Allow once").click();
    await expect.poll(() => workspace.exists("pid") && workspace.read("pid")).toBeTruthy();
    const own = await electron.evaluate(({ app }) => [process.pid, ...app.getAppMetrics().map(({ pid }) => pid)]);
    const pids = [...own, await runtimePid(), ENDLESS.pidIn(workspace)];
    expect(pids.slice(-2).every(isAlive)).toBe(true);

    if (ending.startsWith("SIG")) process.kill(own[0], ending);
    else
      await electron.evaluate(({ BrowserWindow, dialog }) => {
        dialog.showMessageBox = async (_, { buttons }) => ({ response: buttons.indexOf("Quit Tiller") });
        setTimeout(() => BrowserWindow.getAllWindows()[0].close());
      });
    await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  },
);

test("a second start leaves the first window as the only one", async () => {
  const { env, open } = await prepare();
  const { electron, composer } = await open();
  await expect(composer).toBeVisible();
  const second = startAlone(env);
  expect((await second.ended)[0]).toBe(0);
  expect(second.stderr()).toContain("Tiller is already open.");
  expect(electron.windows()).toHaveLength(1);
});

test("a wrong setting stops the start with a sentence that names it", async () => {
  const { env, ending } = await prepare();
  const { child, ended, stderr } = startAlone({ ...env, MAX_LOOPS: "plenty" });
  // The same sentence waits in a system dialog, which nobody is here to close.
  ending.defer(() => child.kill("SIGKILL") && ended);
  await expect.poll(stderr).toMatch(/MAX_LOOPS.*plenty/);
});
