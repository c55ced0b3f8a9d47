import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { sandboxArguments } from "../../apps/desktop/test/electron.ts";
import { messageOf } from "../../packages/protocol/src/index.ts";
import { quitSignal } from "../launch/quit-signal.ts";
import { filesUnder } from "../package/files.ts";
import { COMMAND_CHECKS } from "./command-checks.ts";
import { findExecutable } from "./copy.ts";
import { NODE_WAS_RUN, prepareSite } from "./site.ts";
import { expect, openWindow } from "./window.ts";
import { chromiumSandbox, FIRST_ANSWER, WINDOW_CHECKS } from "./window-checks.ts";

const USAGE = "Usage: node scripts/accept-packaged.mjs EXECUTABLE [--report FILE.json]";

/** As Vitest's JSON report has them. */
const counts = { numPassedTests: 0, numFailedTests: 0, numPendingTests: 0 };

async function check<Result>(name: string, work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    const result = await work();
    counts.numPassedTests++;
    console.log(`ok       ${name}`);
    return result;
  } catch (error) {
    counts.numFailedTests++;
    console.log(`FAILED   ${name}\n${messageOf(error).replace(/^/gm, "         ")}`);
    return undefined;
  }
}

function skip(name: string, reason: string): void {
  counts.numPendingTests++;
  console.log(`skipped  ${name}: ${reason}`);
}

async function accept(executable: string, ending: AsyncDisposableStack): Promise<void> {
  const site = await prepareSite(executable, ending);
  const { unpacked, model } = site;
  console.log(`Trying a copy at ${site.executable}\n`);
  const window = ending.use(await check("the window opens", () => openWindow(site)));
  if (!window) return;

  if (sandboxArguments().length > 0) skip("Chromium's sandbox", "root has to pass --no-sandbox");
  else if (process.platform === "linux") await check("Chromium's sandbox", () => chromiumSandbox(window, site));
  for (const [name, work] of Object.entries(WINDOW_CHECKS)) {
    await check(name, () => work(window, site));
    // The chat is in no known state, so what followed would only wait and fail.
    if (counts.numFailedTests > 0) return console.log(`\nThe window showed:\n${await window.page.ariaSnapshot()}`);
  }

  await check("a restart", async () => {
    expect(await window.quit()).toBe(0);
    const again = ending.use(await openWindow(site));
    await expect(again.button("Model: second")).toBeVisible();
    await expect(again.conversation).toContainText("The second model answers.");
    await again.conversation.press("Home");
    await expect(again.conversation).toContainText(FIRST_ANSWER);
    expect(await again.quit()).toBe(0);
  });
  for (const [name, work] of Object.entries(COMMAND_CHECKS)) {
    if (unpacked) await check(name, () => work(unpacked, site));
    else skip(name, "the build is one file");
  }
  await check("the model accepted every request", async () => expect(model.rejections).toEqual([]));
  await check("no Node was used", async () => expect(site.scratch.exists(NODE_WAS_RUN)).toBe(false));
  await check("nothing is left in the home folder", async () => expect(filesUnder(site.home)).toEqual([]));
}

function readArguments(): { executable: string; report: string | undefined } {
  try {
    const { values, positionals } = parseArgs({ options: { report: { type: "string" } }, allowPositionals: true });
    const [given, ...others] = positionals;
    if (!given || others.length > 0) throw new Error("Give one executable.");
    return { executable: findExecutable(given), report: values.report };
  } catch (error) {
    console.error(`${messageOf(error)}\n${USAGE}`);
    process.exit(2);
  }
}

const { executable, report } = readArguments();
const ending = new AsyncDisposableStack();
quitSignal().addEventListener("abort", () => ending.disposeAsync().finally(() => process.exit(130)));
await accept(executable, ending).finally(() => ending.disposeAsync());

if (report) {
  mkdirSync(dirname(report), { recursive: true });
  writeFileSync(report, JSON.stringify(counts));
}
console.log(`\n${counts.numPassedTests} passed, ${counts.numFailedTests} failed`);
process.exitCode = counts.numFailedTests > 0 ? 1 : 0;
