import { basename } from "node:path";
import { repoRoot, startModel, tempFolder } from "@tiller/testkit";
import { test as baseTest } from "vitest";
import { controlsOf, prepareSite } from "./app.ts";
import { launch } from "./electron.ts";

async function startWindow() {
  await using starting = new AsyncDisposableStack();
  const { env, provider } = await prepareSite(starting);
  const window = await launch([repoRoot], env);
  starting.defer(() => window.electron.close());
  const gateway = await controlsOf(window.page).client();
  return { window, gateway, provider, ending: starting.move() };
}

/** Loads the page anew, with a new chat in this folder and nothing left of the last test. */
async function showNewChat({ page, errors }, folder) {
  await page.evaluate(async () => {
    for (const key of Object.keys(await window.tiller.loadDrafts())) window.tiller.saveDraft(key, "");
  });
  // The old page writes to this storage until it is gone.
  await using _once = await page.addInitScript((folder) => {
    for (const key of Object.keys(sessionStorage)) if (key !== "token") sessionStorage.removeItem(key);
    sessionStorage.setItem("new-chat-folder", folder);
  }, folder);
  page.once("framenavigated", () => errors.splice(0));
  await page.reload();
}

async function erase(gateway, settings) {
  for (const { id } of (await gateway.call("chats.list", {})).chats) await gateway.call("chats.delete", { chatId: id });
  for (const { id } of (await gateway.call("profiles.list", {})).profiles)
    await gateway.call("profiles.delete", { profileId: id });
  for (const name of Object.keys(settings)) await gateway.call("settings.reset", { name });
}

/**
 * Starting the app costs more than most tests do, so those that take `start` share one with the rest of their worker.
 * Each gets a workspace and a scripted model of its own. Chats, profiles, drafts and `settings` are erased after it.
 * One that needs an environment, a restart or the data folder, or changes how the window looks, uses `prepare`.
 */
export const test = baseTest.extend({
  shared: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const shared = { app: undefined };
      await use(shared);
      await shared.app?.ending.disposeAsync();
    },
    { scope: "worker" },
  ],

  async start({ shared, task }, use) {
    await using ending = new AsyncDisposableStack();
    await use(async ({ files = {}, script = [], modelOptions, settings = {}, configured = true, listed } = {}) => {
      const workspace = ending.use(tempFolder(files));
      const model = ending.use(await startModel(script, modelOptions));
      const app = shared.app ?? (await startWindow());
      const { window, gateway, provider } = app;
      // Only an app that a test has left in order goes on to the next.
      shared.app = undefined;
      ending.defer(async () => {
        try {
          if (task.result?.state === "fail") return;
          await erase(gateway, settings);
          shared.app = app;
        } finally {
          if (!shared.app) await app.ending.disposeAsync();
        }
      });

      provider.serve(model, listed);
      for (const [name, value] of Object.entries(settings)) await gateway.call("settings.save", { name, value });
      if (configured)
        await gateway.call("profiles.save", { provider: "custom", baseUrl: model.baseUrl, model: "scripted" });
      await showNewChat(window, workspace.path);
      const folderName = basename(workspace.path);
      return { ...window, ...controlsOf(window.page), workspace, folderName, model, provider, ending };
    });
  },
});
