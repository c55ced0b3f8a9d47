import { readdirSync, readlinkSync } from "node:fs";
import { isAlive, needs } from "@tiller/testkit";
import { expect, test } from "vitest";
import { openTools } from "./open-tools.ts";

const files = {
  "fail.cjs": 'console.log("port taken"); process.exit(2)',
  "watch.cjs": `
    console.log("watching as " + process.pid);
    setInterval(() => require("node:fs").existsSync("go") && (console.log("built"), require("node:fs").rmSync("go")), 20);`,
  "serve.cjs": `
    const server = require("node:http").createServer((_, response) => response.end("hello"));
    server.listen(0, "127.0.0.1", () => console.log("listening"));`,
};
const WATCH = { action: "start", command: "node watch.cjs", until: "watching" };

function linkAt(pid, name) {
  try {
    return readlinkSync(`/proc/${pid}/${name}`);
  } catch {
    return undefined;
  }
}

test("a job is started, waited for, read, listed and stopped, and only by its own chat", async () => {
  await using tools = openTools({ files });
  const job = async (input, options) => (await tools.call("run_job", input, options)).output;
  const started = await tools.call("run_job", WATCH);
  const pid = Number(/watching as (\d+)/.exec(started.output)[1]);
  expect(started.effects).toMatchObject([{ kind: "command", job: true }]);

  expect(await job({ action: "wait", id: 1, until: "watching" })).toMatch(/^\[Job 1 is running .*No new output\]$/);
  expect(await job({ action: "wait", id: 1, until: "watching", timeout_s: 0.1 })).toContain("did not appear");
  tools.folder.write("go", "");
  expect(await job({ action: "wait", job_id: "1", wait_for: "built" })).toMatch(/^built\n\[Job 1 is running/);
  expect(await job({ action: "read", id: 1 })).toContain("No new output");
  expect(await job({ action: "list" })).toMatch(/^Job 1 is running .*: node watch.cjs$/);

  const owns = (chatId, id) => tools.shell.forChat(chatId).owns(id);
  expect([await owns("chat", pid), await owns("other", pid), await owns("chat", process.pid)]).toEqual([
    true,
    false,
    false,
  ]);
  expect(await job({ action: "stop", id: 1 }, { chatId: "other" })).toContain("There is no job 1");

  expect(await tools.call("run_job", { action: "stop", id: 1 })).toMatchObject({
    effects: [{ kind: "stop", name: "node watch.cjs", ours: true }],
    output: expect.stringContaining("Job 1 was stopped"),
  });
  await expect.poll(() => isAlive(pid)).toBe(false);
});

test("a job that fails says so, and Stop ends a wait but not the job", async () => {
  await using tools = openTools({ files });
  expect(await tools.call("run_job", { action: "start", command: "node fail.cjs", until: "ready" })).toMatchObject({
    status: "ok",
    exitCode: 2,
    output: expect.stringMatching(/^port taken\n\[Job 1 exited with code 2\]/),
  });

  await tools.call("run_job", WATCH);
  expect(await tools.call("run_job", { action: "wait", id: 2 }, { signal: AbortSignal.timeout(50) })).toMatchObject({
    status: "cancelled",
    output: expect.stringContaining("Job 2 is running"),
  });
});

test("past the limit a job is refused before anyone is asked, until one has stopped", async () => {
  await using tools = openTools({ files });
  const results = await Promise.all([1, 2, 3].map(() => tools.call("run_job", WATCH)));
  expect(results.map(({ status }) => status).sort()).toEqual(["error", "ok", "ok"]);
  expect(await tools.call("run_job", WATCH)).toMatchObject({
    status: "error",
    output: expect.stringContaining("MAX_BACKGROUND_PROCESSES"),
  });

  await tools.call("run_job", { action: "stop", id: 1 });
  expect((await tools.call("run_job", { action: "start", command: "node watch.cjs" })).output).toContain(
    "Job 3 is running",
  );
});

test("the user and the model get the address of a sandboxed server", async ({ skip }) => {
  skip(process.platform !== "linux", "only bubblewrap gives a chat a network of its own");
  await using tools = openTools({ files, sandbox: "auto" });
  needs((await tools.shell.sandboxStatus()).works, "a working sandbox", skip);
  await tools.call("run_job", { action: "start", command: "node serve.cjs", until: "listening" });

  await expect.poll(() => tools.notices).toHaveLength(1);
  const [address] = /http:\S+/.exec(tools.notices[0]);
  expect(await (await fetch(address)).text()).toBe("hello");
  expect((await tools.call("run_job", { action: "read", id: 1 })).output).toContain(address);

  // The server knows only its id inside the sandbox, so it is found by its folder.
  const server = readdirSync("/proc").find(
    (pid) => linkAt(pid, "cwd") === tools.folder.path && linkAt(pid, "exe")?.endsWith("node"),
  );
  expect(await tools.shell.forChat("chat").owns(Number(server))).toBe(true);
  await tools.call("run_job", { action: "stop", id: 1 });
  await expect(fetch(address)).rejects.toThrow();
});
