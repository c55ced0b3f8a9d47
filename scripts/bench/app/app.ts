import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { missingForWindow, openScreen } from "../../../apps/desktop/test/electron.ts";
import { startModel, type TempFolder, tempFolder } from "../../../packages/testkit/src/index.ts";
import { buildAll } from "../../build/targets.ts";
import { root } from "../../setup/locations.mjs";
import { duration, median, megabytes, ratio, table } from "../figures.ts";
import { NEEDS_LINUX, treeOf, type Usage, usageOf } from "../process-tree.ts";
import { type Started, timedStart } from "./timed-start.ts";

interface Side {
  start(): Promise<Started>;
  times: number[];
  work: number[];
}

const STARTS = 7;
/** V8 shrinks its heaps some seconds after the last work. */
const SETTLE_MS = 15_000;
const IDLE_MS = 10_000;

/** Electron with nothing but a text box, so that the same probe finds it ready, and a caret blinks in both. */
const EMPTY_APP = {
  "package.json": JSON.stringify({ name: "empty", main: "main.cjs" }),
  "index.html": "<!doctype html><textarea></textarea><script>document.querySelector('textarea').focus()</script>",
  "main.cjs": `const { app, BrowserWindow, Menu } = require("electron");
app.setPath("userData", process.env.TILLER_HOME);
Menu.setApplicationMenu(null);
if (process.argv.includes("--child"))
  require("node:child_process").spawn(process.execPath, ["-e", "process.stdin.resume()"], { env: { ELECTRON_RUN_AS_NODE: "1" } });
app.whenReady().then(() => new BrowserWindow({ width: 1180, height: 800 }).loadFile("index.html"));`,
};

/** The package's own Electron in both. Tiller's gets the current build, so that it need not be packaged again. */
function copyPackage(unpacked: string, empty: TempFolder, tiller: TempFolder): void {
  const [app, data] = [join(unpacked, "resources", "app"), join(unpacked, ".agent_state")];
  cpSync(unpacked, empty.path, { recursive: true, filter: (path) => path !== app && path !== data });
  for (const [name, text] of Object.entries(EMPTY_APP)) empty.write(join("resources", "app", name), text);
  cpSync(unpacked, tiller.path, { recursive: true, filter: (path) => path !== data });
  const dist = join(tiller.path, "resources", "app", "dist");
  rmSync(dist, { recursive: true });
  cpSync(join(root, "dist"), dist, { recursive: true });
}

async function atRest(pid: number): Promise<Usage> {
  await setTimeout(SETTLE_MS);
  const pids = treeOf(pid);
  const before = usageOf(pids);
  await setTimeout(IDLE_MS);
  const after = usageOf(pids);
  return { ...after, cpuMs: after.cpuMs - before.cpuMs };
}

/** The packaged app beside an empty window, started in turns. */
export async function app(): Promise<string> {
  if (process.platform !== "linux") return NEEDS_LINUX;
  const unpacked = join(root, "release", process.arch === "x64" ? "linux-unpacked" : `linux-${process.arch}-unpacked`);
  if (!existsSync(unpacked)) return "Not measured: run `npm run package -- --quick` first.";
  const missing = missingForWindow();
  if (missing) throw new Error(`This benchmark needs ${missing}.`);
  await buildAll();
  await using stack = new AsyncDisposableStack();
  const [empty, tiller, workspace] = [stack.use(tempFolder()), stack.use(tempFolder()), stack.use(tempFolder())];
  copyPackage(unpacked, empty, tiller);
  const model = stack.use(await startModel([]));
  const env = { ...stack.use(await openScreen()).env, OPENAI_BASE_URL: model.baseUrl, OPENAI_MODEL: "bench" };
  const side = ({ path }: TempFolder, ...args: string[]): Side => ({
    start: () => timedStart(join(path, "tiller-app"), args, { ...env, TILLER_HOME: join(path, "data") }),
    times: [],
    work: [],
  });
  // The child does nothing. It shows what a runtime in a process of its own costs before it loads any code.
  const sides = [side(empty), side(empty, "--child"), side(tiller, "--workspace", workspace.path)];

  for (let round = 0; round <= STARTS; round++) {
    for (const { start, times, work } of sides) {
      await using started = await start();
      times.push(started.readyMs);
      work.push(usageOf(treeOf(started.pid)).cpuMs);
    }
  }
  const rested: Usage[] = [];
  for (const { start } of sides) {
    await using started = await start();
    rested.push(await atRest(started.pid));
  }

  const row = (
    name: string,
    [floor = 0, withChild = 0, own = 0]: number[],
    show: (value: number) => string,
    target = "",
  ): string[] => [name, show(floor), show(withChild), show(own), ratio(own, floor), target];
  const later = (key: "times" | "work"): number[] => sides.map((each) => median(each[key].slice(1)));
  const resting = (key: keyof Usage): number[] => rested.map((usage) => usage[key]);
  return table([
    ["", "Empty window", "With an idle child", "Tiller", "Ratio", "Target"],
    row(`Ready for typing, median of ${STARTS}`, later("times"), duration, "1.5×"),
    row("CPU time until then, all processes", later("work"), duration),
    row("Memory at rest, PSS of all processes", resting("pss"), megabytes, "1.75×"),
    row("The same as RSS", resting("rss"), megabytes),
    row(`CPU time in ${IDLE_MS / 1000} s at rest`, resting("cpuMs"), duration, "none"),
  ]);
}
