import { chmodSync, cpSync, existsSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { calls, cleanEnv, repoRoot, says, tempFolder } from "@tiller/testkit";
import { execa } from "execa";
import { test } from "vitest";
import { copyData } from "../src/data-folder/copy-data.ts";
import { expect, prepare, skipWithoutWindow } from "./app.ts";
import { electronPath, sandboxArguments } from "./electron.ts";

skipWithoutWindow();

/** Answers the system's dialogs, which no test can click: "Choose a folder…", and then PICKED. */
const MAIN = `import { dialog } from "electron";
globalThis.asked = [];
dialog.showMessageBox = async ({ detail }) => (asked.push(detail), { response: 1 });
dialog.showOpenDialog = async () => ({ filePaths: [process.env.PICKED] });
await import("./dist/desktop.js");`;

/** The built app, laid out as in a package. A file stands where its data would go, which stops root too. */
function readOnlyApp() {
  const top = tempFolder({
    "Tiller/.agent_state": "",
    "Tiller/resources/app/main.js": MAIN,
    "Tiller/resources/app/package.json": '{"version": "1.0.0", "type": "module", "main": "main.js", "portable": true}',
    "home/picked/notes.txt": "",
  });
  const builtIn = join(top.path, "Tiller", "resources", "app");
  for (const name of ["dist", "prompts", "provider_registry.json"])
    cpSync(join(repoRoot, name), join(builtIn, name), { recursive: true });
  symlinkSync(join(repoRoot, "node_modules"), join(builtIn, "node_modules"), "junction");
  return { ...top, builtIn, at: (path) => join(top.path, path) };
}

test("a read-only app asks once where its data goes, opens once, and asks where a chat's folder went", async () => {
  const script = [calls("write_file", { path: "a.txt", content: "new\n" }), says("Written."), says("Found it.")];
  const { workspace, ending, env, open } = await prepare({ files: { "shop/a.txt": "old\n" }, script });
  const { builtIn, at } = ending.use(readOnlyApp());
  const home = at("home");
  const own = {
    TILLER_HOME: undefined,
    PICKED: at("home/picked"),
    HOME: home,
    XDG_DATA_HOME: home,
    LOCALAPPDATA: home,
  };
  const options = { env: cleanEnv({ ...env, ...own }), extendEnv: false, reject: false };
  const tiller = (...args) => execa(process.execPath, [join(builtIn, "dist", "cli.js"), ...args], options);
  expect(await tiller("chats", "list")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("TILLER_HOME") });

  const [shop, moved] = [join(workspace.path, "shop"), join(workspace.path, "shop moved")];
  const args = [builtIn, "--workspace", shop];
  const { electron, page, send, button, approval, conversation } = await open(args, own);
  await send("Write it");
  await approval
    .getByRole("button", { name: /^Allow( once)?\b/ })
    .first()
    .click();
  await expect(conversation).toContainText("Written.");
  expect(await electron.evaluate(() => globalThis.asked)).toEqual([expect.stringContaining(at("Tiller"))]);
  expect(readdirSync(at("home/picked/.agent_state"))).toEqual(expect.arrayContaining(["checkpoints.sqlite", "window"]));
  expect((await tiller("chats", "list")).stdout).toContain("Write it");
  expect((await execa(electronPath(), [builtIn, ...sandboxArguments()], options)).stderr).toContain("already open");

  // Windows renames no folder that is being watched.
  cpSync(shop, moved, { recursive: true });
  rmSync(shop, { recursive: true });
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await expect(page.getByText(`no longer at ${shop}`)).toBeVisible();
  await page.keyboard.press("ControlOrMeta+n");
  await expect(page.getByText(`no longer at ${shop}`)).toBeHidden();
  await expect(page.getByRole("main").getByRole("button", { name: /No folder/ })).toBeVisible();
  await page.getByRole("navigation").getByText("Write it").click();
  await electron.evaluate((_, path) => Object.assign(process.env, { PICKED: path }) && undefined, moved);
  await button("Locate…").click();
  await expect(button("Locate…")).toBeHidden();
  await expect(page.getByTitle(moved).last()).toBeVisible();
  await expect(button("Undo")).toBeVisible();
  await send("Go on");
  await expect(conversation).toContainText("Found it.");
});

test("read-only data is copied so that it can be written, without what only a running Tiller needs", async () => {
  using top = tempFolder({ "from/scratch/1/cache/a.txt": "kept", "from/cache/code": "", "from/config.json": "{}" });
  const at = (path) => join(top.path, path);
  chmodSync(at("from/config.json"), 0o444);
  await copyData(at("from"), at("to"));
  expect(readdirSync(at("to")).sort()).toEqual(["config.json", "scratch"]);
  expect(top.read("to/scratch/1/cache/a.txt")).toBe("kept");
  expect(statSync(at("to/config.json")).mode & 0o200).toBe(0o200);
  await expect(copyData(at("from"), at("to"))).rejects.toThrow();
  expect(existsSync(at("to.copying"))).toBe(false);
});
