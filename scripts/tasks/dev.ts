import { globSync, watch } from "node:fs";
import { join } from "node:path";
import { buildIfStale } from "../build/stale.ts";
import { buildAll, programs, userInterface } from "../build/targets.ts";
import { runApp } from "../launch/app.ts";
import { quitSignal } from "../launch/quit-signal.ts";
import { root } from "../setup/locations.mjs";

const SETTLE_MS = 100;

// Makes the window reload itself when the interface is rebuilt.
process.env.TILLER_DEV = "1";

await buildAll();
const quit = quitSignal();

function launch(): () => Promise<unknown> {
  const restart = new AbortController();
  const ended = runApp(process.argv.slice(2), AbortSignal.any([quit, restart.signal])).then((status) => {
    // After a crash, keep watching: the next change may be its fix.
    if (status === 0 && !restart.signal.aborted) process.exit();
  });
  return () => {
    restart.abort();
    return ended;
  };
}

let stopApp = launch();

async function rebuild(promptsChanged: boolean): Promise<void> {
  if (await buildIfStale(userInterface)) console.error("The interface is rebuilt. In a browser, reload the page.");
  if (!(await buildIfStale(programs)) && !promptsChanged) return;
  await stopApp();
  if (!quit.aborted) stopApp = launch();
}

let rebuilds = Promise.resolve();
let timer: NodeJS.Timeout | undefined;
for (const folder of globSync(["{apps,packages}/*/src", "prompts"], { cwd: root })) {
  watch(join(root, folder), { recursive: true, signal: quit }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      rebuilds = rebuilds
        .then(() => rebuild(folder === "prompts"))
        .catch((error: Error) => console.error(error.message));
    }, SETTLE_MS);
  });
}
