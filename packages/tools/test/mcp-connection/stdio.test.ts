import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { isAlive } from "@tiller/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith, node, open, textOf } from "./open.ts";

const SERVER = String.raw`
const fs = require("node:fs");
const send = (message) => process.stdout.write(JSON.stringify({ jsonrpc: "2.0", ...message }) + "\n");
const tool = (name) => ({ name, inputSchema: { type: "object" } });
const helper = () => require("node:child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 90000)"], { detached: true, stdio: "ignore" }).pid;
const cancelled = [];
let waiting;
console.log("Welcome to {the} server");
require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { id, method, params, result, error } = JSON.parse(line);
  const say = (value, to = id) => send({ id: to, result: { content: [{ type: "text", text: JSON.stringify(value) }] } });
  if (!method) return say(result ?? error, waiting.id);
  if (method === "initialize") return send({ id, result: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } } });
  if (method === "notifications/cancelled") return cancelled.push(params.requestId);
  if (method === "tools/list") return send({ id, result: { tools: params.cursor ? [tool("b"), { name: "broken" }, tool("a")] : [tool("a")], nextCursor: "again" } });
  switch (params?.name) {
    case "about": return say({ env: process.env, args: process.argv.slice(2), cancelled });
    case "family": setTimeout(() => {}, 90000); return say([process.pid, helper()]);
    case "flood": process.stderr.write("noise\n".repeat(50000) + "x".repeat(1e6) + "\nthe end\n"); process.stdout.write("working... "); return say("fine");
    case "huge": return say("x".repeat(17 * 2 ** 20));
    case "crash": fs.appendFileSync("crashes", helper() + "\n"); fs.writeSync(2, "out of cheese"); return process.exit(3);
    case "wait": return void (waiting = { id, progressToken: params._meta.progressToken });
    case "nudge": send({ method: "notifications/progress", params: { progressToken: waiting.progressToken, progress: 1 } }); return say("nudged");
    case "ask": waiting = { id }; return send({ id: "q" + id, method: "elicitation/create", params: params.arguments });
    case "visit": return send({ id, error: { code: -32042, message: "Visit", data: { elicitations: [params.arguments] } } });
  }
});`;

async function start(options = {}) {
  const folder = folderWith({ "server.cjs": SERVER });
  const opened = await open(node(["server.cjs"], folder.path, { GIVEN: "yes" }), options);
  const call = async (name, args = {}, io = {}) => JSON.parse(textOf(await opened.connection.callTool(name, args, io)));
  return { ...opened, folder, call };
}

test("a noisy, careless server still works, sees none of our variables, and ends with all that it started", async () => {
  const env = { OPENAI_API_KEY: "sk-ours", ELECTRON_RUN_AS_NODE: "1", ANYTHING: "else", ALL_PROXY: "me:pw@proxy" };
  const network = { https_proxy: "http://proxy.test:3128", NO_PROXY: "intranet.test", SSL_CERT_DIR: "/certs/a@b" };
  const { connection, call, log, lost } = await start({ env: { ...env, ...network } });
  const about = await call("about");
  expect(about.env).toMatchObject({ GIVEN: "yes", ...network });
  expect(Object.keys(about.env).filter((name) => name in env)).toEqual([]);

  expect((await connection.listTools()).map(({ name }) => name)).toEqual(["a", "b"]);
  expect(log.lines().join("\n")).toMatch(/Welcome to.*broken was left out.*circle/s);
  expect(await call("flood")).toBe("fine");
  await expect.poll(() => log.lines().at(-1)).toBe("the end");
  expect(log.lines()).toHaveLength(500);
  await expect(call("huge")).rejects.toThrow("more than 16 MB");

  const pids = await call("family");
  await connection.close();
  expect(pids.filter(isAlive)).toEqual([]);
  expect(lost).toEqual([]);
});

test("a server that exits during a call fails that call, once, and says why", async () => {
  const { connection, call, folder, lost } = await start();
  const message = expect.stringMatching(/demo exited with code 3.*out of cheese/);
  await expect(call("crash")).rejects.toMatchObject({ kind: "lost", message });
  await expect(call("crash")).rejects.toMatchObject({ kind: "lost" });
  expect([connection.isOpen, lost]).toEqual([false, [message]]);
  expect(folder.read("crashes").trim().split("\n").map(Number).map(isAlive)).toEqual([false]);
});

test("progress and waiting for the user hold off the timeout, and a timeout cancels", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const { call } = await start({ timeoutMs: 1000 });
  const slowUser = vi.fn(async () => {
    vi.advanceTimersByTime(60_000);
    return { action: "accept", content: { ok: true } };
  });
  const form = { message: "Sure?", requestedSchema: { type: "object", properties: { ok: { type: "boolean" } } } };
  expect(await call("ask", form, { elicit: slowUser })).toEqual({ action: "accept", content: { ok: true } });
  expect(await call("ask", form)).toEqual({ action: "decline" });

  const page = { mode: "url", elicitationId: "1", message: "Pay", url: "https://example.com/pay" };
  expect(await call("ask", page, { elicit: slowUser })).toEqual({ action: "accept" });
  expect(slowUser.mock.lastCall[0]).toEqual({ server: "demo", message: "Pay", url: page.url });
  await expect(call("visit", page, { elicit: slowUser })).rejects.toThrow("The page was opened");
  expect(await call("ask", { ...page, url: "file:///notes.txt" }, { elicit: slowUser })).toMatchObject({
    code: -32602,
  });
  expect(slowUser).toHaveBeenCalledTimes(3);

  let failure: unknown;
  const waiting = call("wait").catch((error) => (failure = error));
  for (let round = 0; round < 3; round++) {
    vi.advanceTimersByTime(800);
    await call("nudge");
  }
  expect(failure).toBeUndefined();
  vi.advanceTimersByTime(1000);
  expect(await waiting).toMatchObject({ kind: "timeout" });
  expect((await call("about")).cancelled).toHaveLength(1);
  vi.useRealTimers();
});

test("npx in a folder with a space gets its arguments intact, and what cannot start says why", async () => {
  const folder = folderWith({
    "server.cjs": SERVER,
    "my tools/npx": `#!/bin/sh\nexec "${process.execPath}" server.cjs "$@"`,
    "my tools/npx.cmd": `@"${process.execPath}" server.cjs %*`,
  });
  chmodSync(join(folder.path, "my tools/npx"), 0o755);
  const args = ["a&b", "two words", "$HOME"];
  const address = { transport: "stdio", command: "npx", args, env: {}, cwd: folder.path };
  const { connection } = await open(address, { env: { PATH: join(folder.path, "my tools") + delimiter } });
  expect(JSON.parse(textOf(await connection.callTool("about", {}))).args).toEqual(args);

  await expect(open({ ...address, command: "no-such-server" })).rejects.toThrow("no-such-server was not found");
  await expect(open({ ...address, cwd: join(folder.path, "gone") })).rejects.toThrow("gone does not exist");
  await expect(open(node(["-e", "console.error('Set TOKEN'); process.exit(1)"], folder.path))).rejects.toThrow(
    "Set TOKEN",
  );
  const mute = node(["-e", "process.stdin.resume()"], folder.path);
  await expect(open(mute, { timeoutMs: 20 })).rejects.toMatchObject({ kind: "timeout" });
});

test("a server and its children end when the runtime is killed", async () => {
  const folder = folderWith({ "server.cjs": SERVER });
  const runtime = `
    const { Shell } = await import("@tiller/shell");
    const shell = new Shell({ env: process.env, sandbox: "off", folder: ${JSON.stringify(folderWith().path)}, withheld: [], maxJobs: 1 });
    const server = await shell.startServer(${JSON.stringify(node(["server.cjs"], folder.path))});
    server.stdin.write('{"id":1,"method":"tools/call","params":{"name":"family"}}\\n');
    server.stdout.on("data", (data) => data.includes("jsonrpc") && console.log(/\\[\\d+,\\d+]/.exec(data)[0]));`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", runtime], { cwd: import.meta.dirname });
  onTestFinished(() => void child.kill());
  const pids = JSON.parse((await once(child.stdout, "data"))[0]);
  expect(pids.map(isAlive)).toEqual([true, true]);
  child.kill("SIGKILL");
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
});
