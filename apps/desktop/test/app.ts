import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { basename } from "node:path";
import { expect as baseExpect } from "@playwright/test";
import { createClient } from "@tiller/client";
import { needs, repoRoot, startModel, tempFolder } from "@tiller/testkit";
import { beforeEach, onTestFinished } from "vitest";
import { launch, missingForWindow, openScreen } from "./electron.ts";
import { startProvider } from "./provider.ts";

export const expect = baseExpect.configure({ timeout: 20_000 });

export function skipWithoutWindow() {
  const missing = missingForWindow();
  beforeEach(({ skip }) => needs(!missing, missing, skip));
}

/** A data folder and a screen, and the environment that gives them to the app. */
export async function prepareSite(ending) {
  const home = ending.use(tempFolder());
  // The search for local servers must not reach any that whoever runs the tests has running.
  const provider = ending.use(await startProvider());
  const env = {
    ...ending.use(await openScreen()).env,
    TILLER_HOME: home.path,
    LOCAL_SERVER_PORTS: Array(3).fill(provider.port).join(),
  };
  return { home, provider, env };
}

/** A workspace, a data folder, a scripted model and a screen, all ended with the test. */
export async function prepare({ files = {}, script = [], modelOptions = {}, configured = true } = {}) {
  const ending = new AsyncDisposableStack();
  onTestFinished(() => ending.disposeAsync());
  const workspace = ending.use(tempFolder(files));
  const model = ending.use(await startModel(script, modelOptions));
  const { home, provider, env } = await prepareSite(ending);
  provider.serve(model);
  if (configured) Object.assign(env, { OPENAI_BASE_URL: model.baseUrl, OPENAI_MODEL: "scripted" });

  async function open(args = [repoRoot, "--workspace", workspace.path], moreEnv = {}) {
    const window = await launch(args, { ...env, ...moreEnv });
    ending.defer(() => window.electron.close());
    return { ...window, ...controlsOf(window.page) };
  }
  return { workspace, folderName: basename(workspace.path), home, model, provider, env, ending, open };
}

export function controlsOf(page) {
  const composer = page.getByRole("textbox", { name: "Message", exact: true });
  const button = (name) => page.getByRole("button", { name, exact: true });
  async function client() {
    await button("Settings").waitFor();
    return createClient(await page.evaluate(() => ({ url: location.origin, token: sessionStorage.getItem("token") })));
  }
  return {
    composer,
    button,
    chats: page.getByRole("navigation", { name: "Chats" }),
    conversation: page.getByRole("region", { name: "Conversation" }),
    approval: page.getByRole("region", { name: "Approval" }),
    question: page.getByRole("region", { name: "Question" }),
    panel: page.getByRole("complementary", { name: "Changes" }),
    async chooseMode(name) {
      await page.getByRole("button", { name: /^Mode:/ }).click();
      await page.getByRole("menuitemradio", { name: new RegExp(`^${name}`) }).click();
    },
    async openSettings(section) {
      await button("Settings").click();
      await page.getByRole("tab", { name: section }).click();
      return page.getByRole("tabpanel", { name: section });
    },
    async send(text) {
      await composer.fill(text);
      await button("Send").click();
    },
    client,
    runtimePid: async () => (await (await client()).call("runtime.info", {})).pid,
  };
}

/** A command that prints, leaves its process id in `pid`, and never ends. */
export const ENDLESS = {
  command: "node wait.cjs",
  files: {
    "wait.cjs":
      'require("fs").writeFileSync("pid", String(process.pid));\nconsole.log("still going");\nsetInterval(() => {}, 1000);\n',
  },
  /** Linux's sandbox numbers its processes apart, so there the command is looked up from outside. */
  pidIn(workspace) {
    if (process.platform !== "linux") return Number(workspace.read("pid"));
    const pid = readdirSync("/proc").find((entry) => {
      try {
        const isThere = readlinkSync(`/proc/${entry}/cwd`) === workspace.path;
        return isThere && readFileSync(`/proc/${entry}/cmdline`, "utf8") === "node\0wait.cjs\0";
      } catch {
        return false;
      }
    });
    if (!pid) throw new Error("The command is not running.");
    return Number(pid);
  },
};
