import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import { cleanEnv } from "@tiller/testkit";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, node, open, textOf } from "./open.ts";

const require = createRequire(import.meta.url);
const EVERYTHING = require.resolve("@modelcontextprotocol/server-everything/dist/index.js");
const FILESYSTEM = require.resolve("@modelcontextprotocol/server-filesystem/dist/index.js");

// By itself it listens on a fixed port of every interface.
const ON_LOOPBACK = `
const { Server } = require("node:net");
const { listen } = Server.prototype;
Server.prototype.listen = function () {
  return listen.call(this, 0, "127.0.0.1", () => process.send(this.address().port));
};`;

async function everything(transport) {
  const cwd = folderWith({ "loopback.cjs": ON_LOOPBACK }).path;
  if (transport === "stdio") return { address: node([EVERYTHING], cwd) };
  const [mode, path] = transport === "http" ? ["streamableHttp", "mcp"] : ["sse", "sse"];
  const child = spawn(process.execPath, ["-r", join(cwd, "loopback.cjs"), EVERYTHING, mode], {
    env: cleanEnv(),
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [port] = await once(child, "message");
  return { child, address: { transport, url: `http://127.0.0.1:${port}/${path}` } };
}

test.for(["stdio", "http", "sse"])("server-everything works over %s", async (transport) => {
  const { address, child } = await everything(transport);
  const { connection, changed, lost } = await open(address);
  expect(connection.instructions).toBeTruthy();
  await expect
    .poll(async () => (await connection.listTools()).map(({ name }) => name))
    .toContain("trigger-elicitation-request");
  if (transport !== "http") expect(changed).toContain("tools");

  expect(textOf(await connection.callTool("echo", { message: "grüß\u2028你" }))).toContain("grüß\u2028你");
  expect((await connection.callTool("get-sum", { a: "one" })).isError).toBe(true);
  const image = await connection.callTool("get-tiny-image", {});
  expect(image.content).toContainEqual(expect.objectContaining({ type: "image", mimeType: "image/png" }));
  const weather = await connection.callTool("get-structured-content", { location: "Chicago" });
  expect(weather.structuredContent).toHaveProperty("temperature");

  const [{ uri }] = await connection.listResources();
  expect((await connection.readResource(uri)).contents[0]).toMatchObject({ uri, text: expect.any(String) });
  expect(await connection.listResourceTemplates()).not.toEqual([]);
  expect((await connection.listPrompts()).map(({ name }) => name)).toContain("args-prompt");
  expect(JSON.stringify(await connection.getPrompt("args-prompt", { city: "Oslo" }))).toContain("Oslo");
  await expect(connection.getPrompt("missing")).rejects.toMatchObject({ kind: "refused" });

  const answering = (name) => ({ elicit: async () => ({ action: "accept", content: { name } }) });
  const names = transport === "http" ? ["first", "second"] : ["only"];
  const forms = names.map((name) => connection.callTool("trigger-elicitation-request", {}, answering(name)));
  expect((await Promise.all(forms)).map(textOf)).toEqual(names.map((name) => expect.stringContaining(`Name: ${name}`)));

  const long = (onProgress, signal) =>
    connection.callTool("trigger-long-running-operation", { duration: 50, steps: 2000 }, { onProgress, signal });
  const stop = new AbortController();
  await expect(long(({ total }) => stop.abort(new Error(`of ${total}`)), stop.signal)).rejects.toThrow("of 2000");
  if (!child) return;

  if (transport === "sse") expect((await open({ ...address, transport: "http" })).connection.transport).toBe("sse");
  const cut = await long(() => child.kill("SIGKILL")).catch((error) => error);
  expect(cut.kind).toBe("lost");
  expect(lost).toHaveLength(1);
});

test("server-filesystem reads and writes in its folder only", async () => {
  const folder = folderWith({ "a&b c/notes.txt": "one", "other.txt": "two" });
  const inside = join(folder.path, "a&b c");
  const { connection } = await open(node([FILESYSTEM, inside], folder.path));
  expect(await connection.listPrompts()).toEqual([]);
  expect(textOf(await connection.callTool("read_text_file", { path: join(inside, "notes.txt") }))).toBe("one");
  await connection.callTool("write_file", { path: join(inside, "new.txt"), content: "three" });
  expect(folder.read("a&b c/new.txt")).toBe("three");
  expect((await connection.callTool("read_text_file", { path: join(folder.path, "other.txt") })).isError).toBe(true);
});
