import { copyFileSync, linkSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { calls, repoRoot, says, stallsAfter } from "../../packages/testkit/src/index.ts";
import { hostPath, openComputer } from "./computer.ts";
import { watchFamily } from "./family.ts";
import { APP } from "./prefix.ts";
import { serve } from "./served.ts";

const HOST = ["--yes", "--allow", "host"];
const eventsOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a chat is held while its runtime lives, and goes on after a crash without repeating a command", async (context) => {
  const computer = await openComputer(context, { powerShell: "system" });
  const family = await watchFamily();
  computer.model.push(calls("shell", { command: `Add-Content runs.txt once; ${family.command}` }), says("Went on."));

  const first = computer.startTiller(["run", "--task", "Go", "--chat", "работа", ...HOST]);
  await family.reaches(2);
  const second = await computer.tiller(["run", "--task", "Me too", "--chat", "работа"]);
  expect(second).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/another|already/i) });
  await first.kill();
  await family.reaches(0);

  const resumed = await computer.tiller(["resume", "--chat", "работа", "--json", ...HOST]);
  expect(eventsOf(resumed).at(-1)).toMatchObject({ type: "turn.finished", status: "completed" });
  expect(computer.model.lastToolResult()).toContain("unknown");
  expect(computer.read("runs.txt")).toBe("once\r\n");
  expect((await computer.tiller(["changes", "--chat", "работа"])).stdout).toContain("runs.txt");
});

test("a computer without the Visual C++ runtime is told what to install", async (context) => {
  const computer = await openComputer(context);
  const doctor = async () => (await computer.tiller(["doctor"])).stdout;
  expect(await doctor()).toMatch(/Settings +are valid\.\r?\nModel/);

  const library = hostPath("C:\\windows\\system32\\vcruntime140.dll");
  renameSync(library, `${library}.away`);
  onTestFinished(() => renameSync(`${library}.away`, library));
  expect(await doctor()).toContain("https://aka.ms/vs/17/release/vc_redist.x64.exe");
});

test("serve gives the window, streams events, resumes a stream and keeps chats through a crash", async (context) => {
  const computer = await openComputer(context);
  const first = await serve(computer);
  expect(await (await fetch(first.url)).text()).toContain("<title>Tiller");
  expect((await fetch(`${first.url}/v1/chats`)).status).toBe(401);

  const { id, events } = await first.openChat();
  computer.model.push(stallsAfter(says("Привет from Windows"), 2));
  await first.client.call("turns.start", { chatId: id, text: "Greet me" });
  await expect.poll(() => events.find(({ type }) => type === "message.delta")?.text).toContain("Привет");
  await first.program.kill();

  const { client } = await serve(computer);
  await expect.poll(async () => (await client.call("chats.get", { chatId: id })).status).toBe("interrupted");
  await client.call("turns.resume", { chatId: id });
  const after = events.findLast(({ seq }) => seq).seq;
  const later = [];
  const ended = new AbortController();
  await client.followChat(id, {
    after,
    signal: ended.signal,
    onEvent: (event) => later.push(event) && event.type === "turn.finished" && ended.abort(),
  });
  expect(later.find(({ seq }) => seq).seq).toBe(after + 1);
  expect(later.at(-1).status).toBe("completed");
});

test("an MCP server starts through a .cmd in a folder with a space, and gets a&b as one argument", async (context) => {
  const computer = await openComputer(context, { powerShell: "system" });
  const folder = `${computer.user}\\my tools`;
  const words = ["a&b", "c d", "ключ", "C:\\dir\\"];
  computer.write(`${folder}\\server.mjs`, readFileSync(join(repoRoot, "packages/runtime/test/mcp-server.mjs")));
  computer.write(`${folder}\\main.mjs`, 'process.env.GIVEN = process.argv.slice(2).join("|"); import("./server.mjs");');
  computer.write(`${folder}\\notes.cmd`, '@echo off\r\nnode "%~dp0main.mjs" %*\r\n');
  const server = { command: "notes", args: words, env: { PATH: `${folder};C:\\windows` } };
  computer.write(`${computer.data}\\mcp.json`, JSON.stringify({ notes: server }));
  const { client, openChat } = await serve(computer);
  await client.call("mcp.restart", { name: "notes" });
  await expect.poll(async () => (await client.call("mcp.list", {})).servers[0]).toMatchObject({ status: "ready" });

  const { output } = await (await openChat()).call("mcp__notes__env", {});
  expect(output).toContain(`"GIVEN":${JSON.stringify(words.join("|"))}`);
  expect(output).not.toContain("OPENAI");
});

test("a change that breaks a test is caught in a copy, and its repair passes", async (context) => {
  const files = {
    "src\\sum.mjs": "export const sum = (a, b) => a + b;\r\n",
    "test\\sum.test.mjs": `import assert from "node:assert"; import test from "node:test";
      import { sum } from "../src/sum.mjs"; test("adds", () => assert.equal(sum(1, 2), 3));`,
  };
  const computer = await openComputer(context, { files, env: { VERIFICATION: "on", ACCEPTANCE: "off" } });
  const edit = (old_string, new_string) => calls("edit_file", { path: "src\\sum.mjs", old_string, new_string });
  computer.model.push(edit("a + b", "a - b"), says("Changed."), edit("a - b", "b + a"));

  const result = await computer.tiller(["run", "--task", "Go", "--json", ...HOST]);
  const verdicts = eventsOf(result).filter(({ type }) => type === "verification.finished");
  expect(
    verdicts.map(({ verdict }) => verdict),
    JSON.stringify(verdicts),
  ).toEqual(["failed", "passed"]);
  expect(JSON.stringify(verdicts[0])).toContain("test/sum.test.mjs");
});

test("the portable tiller.cmd passes on arguments, input and the exit status", async (context) => {
  const computer = await openComputer(context);
  const folder = `${computer.user}\\Tiller (portable)`;
  for (const name of ["bin", "resources"]) mkdirSync(hostPath(`${folder}\\${name}`), { recursive: true });
  linkSync(hostPath("C:\\windows\\node.exe"), hostPath(`${folder}\\Tiller.exe`));
  symlinkSync(hostPath(APP), hostPath(`${folder}\\resources\\app`));
  copyFileSync(join(repoRoot, "scripts/package/launchers/tiller.cmd"), hostPath(`${folder}\\bin\\tiller.cmd`));
  function tiller(args, input) {
    // Wine's `call` turns every failure into 1.
    computer.write("script.cmd", `@"..\\Tiller (portable)\\bin\\tiller.cmd" ${args}\r\n`);
    return computer.start(["cmd", "/c", "script.cmd"], { input }).ended;
  }

  expect(await tiller('run --task "Read a & b" --attach -', "журнал\r\n")).toMatchObject({
    exitCode: 0,
    stdout: "Done.\n",
  });
  expect(JSON.stringify(computer.model.requests[0].messages.at(-1))).toMatch(/журнал.*Read a & b/);
  expect((await tiller("--no-such-flag")).exitCode).toBe(2);
});

test("the runtime is restarted with its keys and extensions, and doctor says how to get a sandbox", async (context) => {
  const computer = await openComputer(context, { env: { KEYCHAIN: "auto" } });
  computer.write(
    `${computer.data}\\extensions\\имя.mjs`,
    `export const register = (api) => api.addTool({
      name: "platform", description: "Says it.", parameters: { type: "object" }, run: () => process.platform });`,
  );
  const { client, openChat } = await serve(computer);
  const key = "sk-kept-by-windows-123456";
  const profile = {
    name: "mine",
    provider: "custom",
    baseUrl: computer.model.baseUrl,
    model: "test",
    keys: [{ value: key }],
  };
  await client.call("profiles.activate", { profileId: (await client.call("profiles.save", profile)).id });
  expect(await client.call("keys.storage", {})).toMatchObject({ storage: "keychain" });

  const { pid } = await client.call("runtime.info", {});
  await computer.start(["taskkill", "/F", "/PID", String(pid)]).ended;
  await expect.poll(async () => (await client.call("runtime.info", {})).pid).not.toBe(pid);
  expect((await (await openChat()).call("platform", {})).output).toContain("win32");
  expect(computer.model.headers.at(-1).authorization).toBe(`Bearer ${key}`);

  const { stdout } = await computer.tiller(["doctor"]);
  expect(stdout).toMatch(/Sandbox +does not work.*srt-win\.exe' install\n/s);
  // The library names this flag when Tiller asks for what the suggested install does not give.
  expect(stdout).not.toContain("--allow-loopback");
});

test("a .env that Notepad saved as ANSI is read in the system's code page", async (context) => {
  const computer = await openComputer(context);
  const { dataFolder } = JSON.parse((await computer.tiller(["doctor", "--json"])).stdout);
  const documents = Buffer.from("c4eeeaf3ece5edf2fb", "hex");
  writeFileSync(hostPath(`${dataFolder}\\.env`), Buffer.concat([Buffer.from("RUN_LOG_DIR="), documents]));
  expect(JSON.parse((await computer.tiller(["doctor", "--json"])).stdout).runLogFolder).toMatch(/\\Документы$/);
});
