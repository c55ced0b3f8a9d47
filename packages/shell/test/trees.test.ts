import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { isAlive, needs } from "@tiller/testkit";
import { expect, test } from "vitest";
import { JobKeeper } from "../src/trees/job-keeper.ts";
import { FAMILY, isWindows, openShell, POSIX_ONLY, pwsh, waitFor } from "./open-shell.ts";

const files = { "family.cjs": FAMILY };
const living = (app) => JSON.parse(app.workspace.read("pids")).filter(isAlive);

test("Stop ends a command with its detached grandchild, and keeps its output", async () => {
  await using app = openShell({ files });
  const stop = new AbortController();
  const result = await app.run("node family.cjs", { signal: stop.signal, onOutput: () => stop.abort() });
  expect(result).toMatchObject({ text: "up\n", wasStopped: true, timedOut: false });
  await expect.poll(() => living(app)).toEqual([]);
});

test("a timeout ends a command", async () => {
  await using app = openShell();
  expect(await app.run("node -e 'setTimeout(Date, 90000)'", { timeoutMs: 200 })).toMatchObject({ timedOut: true });
});

test("a command may clean up, but cannot refuse to end or hide by clearing its environment", async ({ skip }) => {
  skip(isWindows, POSIX_ONLY);
  await using app = openShell({ files });
  const polite = await app.start("trap 'touch cleaned; exit' TERM; echo up; sleep 90 & wait");
  const stubborn = await app.start(`trap '' TERM; env -i '${process.execPath}' family.cjs; sleep 90`);
  await Promise.all([waitFor(polite, "up"), waitFor(stubborn, "up")]);
  await Promise.all([polite.stop(), stubborn.stop()]);
  expect(app.workspace.exists("cleaned")).toBe(true);
  expect([stubborn.pid, ...living(app)].filter(isAlive)).toEqual([]);
});

test("a daemon ends with the command that left it", async () => {
  await using app = openShell({ files });
  expect(await app.run("node family.cjs leave")).toMatchObject({ exitCode: 0, wasStopped: false });
  await expect.poll(() => living(app)).toEqual([]);
});

test.for(["host", "sandbox"])(
  "on the %s, `sleep 90 & echo ok` returns and says what it left",
  async (where, { skip }) => {
    skip(isWindows, POSIX_ONLY);
    await using app = openShell();
    if (where === "sandbox") needs((await app.shell.sandboxStatus()).works, "a working sandbox", skip);
    const extra = { fence: where === "sandbox" ? app.fence : undefined };
    expect(await app.run("sleep 90 & echo ok", extra)).toMatchObject({ text: "ok\n", exitCode: 0, leftRunning: true });
    expect(await app.run("set -eu; true & wait; exit 3", extra)).toMatchObject({
      text: "",
      exitCode: 3,
      leftRunning: false,
    });
  },
);

test("quitting ends commands and jobs, removes their files, and refuses new ones", async () => {
  await using app = openShell({ files });
  const job = await app.start("node family.cjs", { maxOutputChars: 1 });
  await waitFor(job, "up");
  const command = app.run("node -e 'setTimeout(Date, 90000)'").catch((error) => error.message);
  expect(readdirSync(app.data.path)).toHaveLength(1);
  await app.shell.close();

  expect(await command).toContain("closing");
  await expect.poll(() => living(app)).toEqual([]);
  expect(readdirSync(app.data.path)).toEqual([]);
});

test("when the runtime is killed its commands end, and the next one removes its files", async () => {
  await using app = openShell({ files });
  const program = `
    import { Shell } from ${JSON.stringify(new URL("../src/shell.ts", import.meta.url).href)};
    const mask = () => ({ push: (text) => text, end: () => "" });
    const shell = new Shell({ env: process.env, sandbox: "off", folder: process.argv[1], withheld: [], maxJobs: 1, mask });
    const { signal } = new AbortController();
    await shell.forChat("chat").run({
      command: "node family.cjs", cwd: process.cwd(), timeoutMs: 90_000, maxOutputChars: 1, signal, onOutput: console.log,
    });`;
  const runtime = spawn(process.execPath, ["--input-type=module", "-e", program, app.data.path], {
    cwd: app.workspace.path,
  });
  await once(runtime.stdout, "data");
  expect(living(app)).toHaveLength(2);
  runtime.kill("SIGKILL");
  await once(runtime, "exit");

  await expect.poll(() => living(app)).toEqual([]);
  app.data.write(`${process.pid}-living/1`, "");
  expect(readdirSync(app.data.path)).toHaveLength(2);
  await app.shell.close();
  expect(readdirSync(app.data.path)).toEqual([`${process.pid}-living`]);
});

test.for([false, true])(
  "a command ends even if the runtime is killed as it starts (sandboxed: %s)",
  async (isSandboxed, { skip }) => {
    skip(isWindows, POSIX_ONLY);
    const program = `
    import { spawn } from "node:child_process";
    import { writeSync } from "node:fs";
    import { PosixTrees } from ${JSON.stringify(new URL("../src/trees/posix-trees.ts", import.meta.url).href)};
    const { env } = await new PosixTrees().prepare(${isSandboxed});
    const { pid } = spawn(process.execPath, ["-e", "setTimeout(Date, 40000)"], { env, detached: true, stdio: "ignore" });
    writeSync(1, String(pid));
    process.kill(process.pid, "SIGKILL");`;
    const [pid] = await once(spawn(process.execPath, ["--input-type=module", "-e", program]).stdout, "data");
    await expect.poll(() => isAlive(Number(pid))).toBe(false);
  },
);

test("the keeper of Windows' job objects compiles and answers, and its absence stops nothing", async ({ skip }) => {
  needs(pwsh !== undefined, "pwsh on PATH", skip);
  const keeper = new JobKeeper(pwsh, process.env);
  const answers = await Promise.all([keeper.ask("ready"), keeper.ask("has 1 2"), keeper.ask("ready")]);
  keeper.close();
  expect(answers).toEqual([1, 0, 1]);
  expect(await new JobKeeper(`${pwsh}-missing`, process.env).ask("ready")).toBe(0);
});
