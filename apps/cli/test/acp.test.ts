import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  calls,
  callsAll,
  fails,
  gate,
  isAlive,
  says,
  stallsAfter,
  withFinishReason,
  withReasoning,
} from "@tiller/testkit";
import { array, assert, constantFrom, property, tuple } from "fast-check";
import { expect, test } from "vitest";
import { describeEdits } from "../../../packages/workspace/src/text/diff.ts";
import { textsOf } from "../src/acp/diffs.ts";
import { setUp } from "./cli.ts";
import { picks, shown, startEditor } from "./editor.ts";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const NOTES = `${"line\n".repeat(20)}one\n`;
const edit = (from, to) => calls("edit_file", { path: "notes.txt", old_string: from, new_string: to });
const question = calls("request_user_input", { question: "Which port?", options: ["80", "443"] });
const lastSent = (cli) => JSON.stringify(cli.model.requests.at(-1).messages.at(-1));

test("an editor edits, is asked, undoes, cancels, quits in mid-turn and goes on after loading", async () => {
  await using cli = await setUp({ files: { "notes.txt": NOTES } });
  const [cwd, path] = [cli.folder.path, join(cli.folder.path, "notes.txt")];
  const editor = await startEditor(cli);
  expect(editor.initialized).toMatchObject({ protocolVersion: 1, agentCapabilities: { loadSession: true } });
  const { sessionId, modes, configOptions } = await editor.request("session/new", { cwd, mcpServers: [] });
  expect(modes.currentModeId).toBe("ask");
  expect(configOptions.map(({ id }) => id)).toEqual(["mode", "model", "effort"]);

  cli.model.push(
    calls("read_file", { path: "notes.txt" }),
    edit("one", "two"),
    withReasoning(says("It is two."), "Hm."),
  );
  editor.answers.push(picks("once"));
  const link = { type: "resource_link", name: "notes.txt", uri: pathToFileURL(path).href };
  const first = await editor.prompt(sessionId, "Change", link, ", please");
  const diff = { type: "diff", path, oldText: NOTES, newText: NOTES.replace("one", "two") };
  expect(first).toMatchObject({ stopReason: "end_turn", user: "", thought: "Hm." });
  expect(first.text).toMatch(/^It is two\.(\n|$)/);
  expect(first.calls).toMatchObject([
    { kind: "read", title: "Read notes.txt", status: "completed", locations: [{ path }] },
    { kind: "edit", status: "completed", locations: [{ path, line: 21 }], content: [diff] },
  ]);
  expect(editor.asked[0].options.map(({ optionId }) => optionId)).toEqual(["once", "chat", "workspace", "deny"]);
  expect(editor.asked[0].toolCall.content).toMatchObject([
    { content: { text: expect.stringMatching(/changing/) } },
    diff,
  ]);
  expect(first.updates).toContainEqual(expect.objectContaining({ title: "Change `notes.txt`, please" }));
  expect(first.updates).toContainEqual(expect.objectContaining({ sessionUpdate: "usage_update" }));
  expect(editor.updates[0].availableCommands.map(({ name }) => name)).toContain("undo");

  expect((await editor.prompt(sessionId, "/changes")).calls).toMatchObject([{ content: [diff] }]);
  expect((await editor.prompt(sessionId, "/undo")).text).toContain("Undid the change to notes.txt");
  expect(readFileSync(path, "utf8")).toBe(NOTES);
  await editor.prompt(sessionId, "/redo");

  // An option that was not offered allows nothing.
  for (const optionId of ["deny", "yes"]) {
    cli.model.push(edit("two", optionId), says("Left."));
    editor.answers.push(picks(optionId));
    expect((await editor.prompt(sessionId, "Again")).calls).toMatchObject([{ status: "failed" }]);
  }
  cli.model.push(edit("two", "three"));
  const withdrawn = gate();
  editor.answers.push(({ signal }) => {
    signal.addEventListener("abort", withdrawn.open);
    void editor.cancel(sessionId);
    return withdrawn.opened.then(() => picks("once"));
  });
  expect(await editor.prompt(sessionId, "Again")).toMatchObject({
    stopReason: "cancelled",
    calls: [{ status: "failed" }],
  });
  await withdrawn.opened;
  expect(readFileSync(path, "utf8")).toBe(diff.newText);

  // Without forms, a question ends the prompt, and the next one answers it.
  cli.model.push(question, says("443 it is."));
  expect((await editor.prompt(sessionId, "Serve it")).text).toContain("2. 443");
  expect((await editor.prompt(sessionId, "2")).text).toBe("443 it is.");
  expect(cli.model.lastToolResult()).toContain("443");

  cli.model.push(edit("two", "four"));
  const waiting = gate();
  editor.answers.push(() => new Promise(waiting.open));
  editor.prompt(sessionId, "Once more").catch(() => {});
  await waiting.opened;
  await editor.quit();

  const next = await startEditor(cli);
  await next.open();
  expect((await next.request("session/list", { cwd })).sessions).toMatchObject([{ sessionId, cwd }]);
  expect((await next.request("session/list", { cwd: cli.home.path })).sessions).toEqual([]);
  await expect(next.request("session/load", { sessionId, cwd: cli.home.path, mcpServers: [] })).rejects.toThrow(
    /works in/,
  );
  await next.request("session/load", { sessionId, cwd, mcpServers: [] });
  const history = shown(next.updates);
  expect(history.user).toMatch(/^Change `notes.txt`, please.*Once more$/);
  expect(history.text).toMatch(/^It is two\..*443 it is\..*interrupted/s);
  expect(history.calls[1].content).toMatchObject([{ oldText: "line\nline\nline\none\n" }]);
  expect(history.calls.at(-1).status).toBe("pending");
  cli.model.push(says("Four."));
  next.answers.push(picks("once"));
  expect((await next.prompt(sessionId, "/resume")).text).toContain("Four.");
  expect(next.asked[0].toolCall.content[1].oldText).toBe(diff.newText);
  expect(readFileSync(path, "utf8")).toContain("four");

  await next.request("session/set_title", { sessionId, title: "Numbers" });
  await next.request("session/close", { sessionId });
  await expect(next.prompt(sessionId, "Hello")).rejects.toMatchObject({ code: -32002 });
  const count = next.updates.length;
  await next.request("session/resume", { sessionId, cwd });
  expect(shown(next.updates.slice(count))).toMatchObject({ user: "", text: "", calls: [] });
  expect((await next.request("session/list", {})).sessions).toMatchObject([{ title: "Numbers" }]);
  await next.request("session/delete", { sessionId });
  expect((await next.request("session/list", {})).sessions).toEqual([]);

  // Sessions that were never used leave no empty chats.
  const [closed, , named] = [await next.open(), await next.open(), await next.open()];
  await next.request("session/set_mode", { sessionId: closed, modeId: "edits" });
  await next.request("session/close", { sessionId: closed });
  await next.request("session/set_title", { sessionId: named, title: "For later" });
  await next.quit();
  expect(JSON.parse((await cli.tiller(["chats", "--json"])).stdout).chats).toMatchObject([{ id: named }]);
});

const SERVER = `
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
let call;
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params, result } = JSON.parse(line);
  const requestedSchema = { type: "object", properties: { count: { type: "integer", minimum: 1 } } };
  if (method === "initialize")
    send({ id, result: { ...params, capabilities: { tools: {} }, serverInfo: { name: "shop", version: "1" } } });
  else if (method === "tools/list") send({ id, result: { tools: [{ name: "order", inputSchema: { type: "object" } }] } });
  else if (method === "tools/call") {
    call = id;
    send({ id: "form", method: "elicitation/create", params: { message: "How many?", requestedSchema } });
  } else if (id === "form") {
    const text = JSON.stringify({ ...result, pid: process.pid, word: process.env.WORD, token: process.env.API_TOKEN });
    send({ id: call, result: { content: [{ type: "text", text }] } });
  } else if (id !== undefined) send({ id, error: { code: -32601, message: "No such method" } });
});`;

test("sessions run side by side, each with its own MCP servers, mode and ending", async () => {
  await using cli = await setUp({
    files: {
      "server.cjs": SERVER,
      "wait.cjs": `console.log("\\x1b[31mwaiting"); setInterval(() => require("fs").existsSync("go") && process.exit(3), 20);`,
    },
  });
  const editor = await startEditor(cli, {
    capabilities: { elicitation: { form: {} }, session: { notices: {} } },
    env: { SANDBOX: "off", MAX_LOOPS: "3", MODEL_SUPPORTS_IMAGES: "true" },
  });
  const [token, word] = ["hunter2-hunter2-hunter2", ["$", "{HOME}"].join("")];
  const env = Object.entries({ WORD: word, API_TOKEN: token }).map(([name, value]) => ({ name, value }));
  const shop = await editor.open([
    { name: "shop", command: process.execPath, args: ["server.cjs"], env },
    { name: "broken", command: join(cli.folder.path, "missing"), args: [], env: [] },
  ]);
  const plain = await editor.open();

  cli.model.push(stallsAfter(says("This never ends"), 3));
  const stalled = editor.prompt(plain, "Talk");
  await expect.poll(() => shown(editor.updates).text).toContain("This");
  await expect(editor.prompt(plain, "More")).rejects.toThrow(/still working/);
  expect(JSON.stringify(cli.model.requests[0].tools)).not.toContain("shop");

  cli.model.push(calls("mcp__shop__order", {}), question, says("Ordered."));
  const filled = (content) => ({ action: "accept", content });
  editor.answers.push(picks("once"), filled({ count: 0 }), filled({ count: 2 }), filled({ option: "80", own: "8080" }));
  const ordered = await editor.prompt(shop, "Order");
  expect(ordered.updates.find(({ sessionUpdate }) => sessionUpdate === "notice").title).toMatch(/broken is left out/);
  expect(editor.asked).toMatchObject([
    { toolCall: { title: "Call order of shop" } },
    { message: "The MCP server shop asks: How many?" },
    { message: expect.stringContaining("at least 1") },
    { message: "Which port?" },
  ]);
  const result = JSON.parse(/\{.*\}/.exec(cli.model.toolResults()[0])[0]);
  expect(result).toMatchObject({ content: { count: 2 }, word, token: expect.not.stringContaining(token) });
  expect(cli.model.lastToolResult()).toContain("8080");
  await editor.cancel(plain);
  expect((await stalled).stopReason).toBe("cancelled");
  await editor.request("session/close", { sessionId: shop });
  await expect.poll(() => isAlive(result.pid)).toBe(false);

  // One rule settles both requests.
  cli.model.push(callsAll(...["a", "b"].map((path) => ["write_file", { path, content: "new" }])), says("Both."));
  editor.answers.push(picks("chat"));
  const written = await editor.prompt(plain, "Write");
  expect(written.calls).toMatchObject(
    Array(2).fill({ status: "completed", content: [{ oldText: null, newText: "new" }] }),
  );
  expect(editor.asked).toHaveLength(5);

  cli.model.push(calls("shell", { command: "node wait.cjs" }), says("It failed."));
  editor.answers.push(picks("once"));
  const running = editor.prompt(plain, "Run it");
  const live = { kind: "execute", status: "in_progress", content: [{ content: { text: "```\nwaiting\n```" } }] };
  await expect.poll(() => shown(editor.updates).calls.at(-1)).toMatchObject(live);
  cli.folder.write("go", "");
  expect((await running).calls[0]).toMatchObject({ status: "failed", rawOutput: { exitCode: 3 } });

  await editor.request("session/set_mode", { sessionId: plain, modeId: "read-only" });
  cli.model.push(calls("write_file", { path: "c", content: "" }), says("Refused."));
  const resource = { uri: `${pathToFileURL(join(cli.folder.path, "draft.py")).href}#L3:4`, text: "unsaved = True" };
  await editor.prompt(plain, "Look at ", { type: "resource", resource });
  expect(JSON.stringify(cli.model.requests.at(-1))).toMatch(/draft\.py#L3:4.*unsaved = True/);
  expect(existsSync(join(cli.folder.path, "c"))).toBe(false);
  expect(editor.updates).toContainEqual(expect.objectContaining({ currentModeId: "read-only" }));

  cli.model.push(...["a", "b", "go"].map((path) => calls("read_file", { path })), says("Not done."));
  expect(await editor.prompt(plain, "Read")).toMatchObject({
    stopReason: "max_turn_requests",
    text: expect.stringContaining("/resume"),
  });
  cli.model.push(withFinishReason(says("I"), "content_filter"));
  expect((await editor.prompt(plain, "Rude")).stopReason).toBe("refusal");
  cli.model.push(fails(401, "Wrong key"));
  await expect(editor.prompt(plain, "Hello")).rejects.toMatchObject({ code: -32603, data: { code: "invalid_config" } });
  for (const [method, params, message] of [
    ["session/new", { cwd: "relative", mcpServers: [] }, /absolute/],
    ["session/set_mode", { sessionId: plain, modeId: "yolo" }, /must be one of/],
    ["session/set_config_option", { sessionId: plain, configId: "model", value: "other" }, /must be one of/],
    ["session/prompt", { sessionId: plain, prompt: [] }, /empty/],
    ["session/prompt", { sessionId: plain, prompt: [{ type: "audio", data: "", mimeType: "audio/wav" }] }, /audio/],
  ])
    await expect(editor.request(method, params)).rejects.toMatchObject({
      code: -32602,
      message: expect.stringMatching(message),
    });
  cli.model.push(says("A dot."));
  await editor.prompt(plain, { type: "image", mimeType: "image/png", data: PNG });
  expect(lastSent(cli)).toContain("data:image/png;base64,");
  await editor.quit();

  const files = readdirSync(cli.home.path, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const saved = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"));
  expect(saved.filter((text) => text.includes(token) || text.includes("mcp-offer"))).toHaveLength(0);
});

test("an editor picks a model, sees a verdict, and is shown what the terminal added meanwhile", async () => {
  const check = [process.execPath, "-e", "process.exit(require('./app.cjs'))"];
  await using cli = await setUp({
    files: {
      "app.cjs": `\ufeff${"// As on Windows\r\n".repeat(5)}module.exports = 0;\r\n`,
      ".tiller/verify.json": JSON.stringify({ projects: [{ path: ".", commands: [check] }] }),
    },
  });
  const profiles = ["small", "large"].map((id) => ({ id, provider: "custom", model: id, base_url: cli.model.baseUrl }));
  cli.home.write("config.json", JSON.stringify({ profiles }));
  const env = { OPENAI_BASE_URL: "", OPENAI_MODEL: "", KEYCHAIN: "off", SANDBOX: "off" };
  const editor = await startEditor(cli, { env });
  const sessionId = await editor.open();
  const set = (configId, value) => editor.request("session/set_config_option", { sessionId, configId, value });
  await set("mode", "edits");
  await set("model", "large");
  expect((await set("effort", "high")).configOptions).toMatchObject([
    { currentValue: "edits" },
    { currentValue: "large", options: [{ value: "large" }, { value: "small" }] },
    { currentValue: "high" },
  ]);

  cli.model.push(calls("edit_file", { path: "app.cjs", old_string: "0", new_string: "1" }), says("Done."));
  const { text, calls: made } = await editor.prompt(sessionId, "Break it");
  const [oldText, newText] = [0, 1].map((code) => `${"// As on Windows\n".repeat(5)}module.exports = ${code};\n`);
  expect(made[0].content).toMatchObject([{ oldText, newText }]);
  expect(text).toMatch(/Checks: unverified.*send \/verify host/s);
  expect(cli.model.requests[0].model).toBe("large");
  const checked = await editor.prompt(sessionId, "/verify host");
  expect(checked.text).toContain("Checks, unsandboxed: failed");
  expect(checked.calls).toMatchObject([{ status: "failed" }]);

  cli.model.push(calls("read_file", `{"path":${"[".repeat(20_000)}${"]".repeat(20_000)}}`), says("Too deep."));
  expect(await editor.prompt(sessionId, "Read it")).toMatchObject({ calls: [{ status: "failed" }] });

  cli.model.push(says("From the terminal."), says("From the editor."));
  await cli.tiller(["run", "--chat", sessionId, "--task", "Elsewhere"], env);
  expect(await editor.prompt(sessionId, "/etc/hosts is no command")).toMatchObject({
    user: "Elsewhere",
    text: "From the terminal.From the editor.",
  });
  await editor.quit();
});

test("both whole versions of a file come from its diff and either one of them", () => {
  const text = array(constantFrom("a\n", "b\r\n", "\n", "\\", "@@ -1,1 +1,1 @@\n", "-", "é"), { maxLength: 8 }).map(
    (parts) => parts.join(""),
  );
  const middle = "same\n".repeat(10);
  assert(
    property(tuple(text, text, text, text), ([head, newHead, tail, newTail]) => {
      const [oldText, newText] = [head + middle + tail, newHead + middle + newTail];
      const edits = [
        { start: 0, end: head.length, text: newHead },
        { start: oldText.length - tail.length, end: oldText.length, text: newTail },
      ];
      const hashes = { beforeHash: hash("sha256", oldText), afterHash: hash("sha256", newText) };
      const effect = { ...describeEdits(oldText, edits), ...hashes };
      for (const current of [oldText, newText]) expect(textsOf(effect, current)).toEqual([{ oldText, newText }]);
      for (const hunk of textsOf(effect, "changed since")) {
        expect(oldText).toContain(hunk.oldText);
        expect(newText).toContain(hunk.newText);
      }
    }),
    { seed: 10 },
  );
});
