import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { calls, isAlive, repoRoot, says, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { HostProcess } from "../src/extensions/host-process.ts";
import { readRegistration } from "../src/extensions/registration.ts";
import { allow, startApp } from "./app.ts";

const example = (name) => readFileSync(join(repoRoot, "examples/extensions", name), "utf8");
const tool = (name, run) => `api.addTool({ name: "${name}", description: "A tool.", readOnly: true, run: ${run} });`;
const module = (...lines) => ["export function register(api) {", ...lines, "}"].join("\n");
const offered = (app) => app.model.requests.at(-1).tools.map((each) => each.function.name);

function install(app, files) {
  mkdirSync(join(app.home.path, "extensions"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(app.home.path, "extensions", name), text);
}

async function trust(app, path) {
  const workspace = app.folder.path;
  const { extensions } = await app.runtime.call("extensions.list", { workspace });
  const { sha256 } = extensions.find(({ id }) => id === path).waiting;
  await app.runtime.call("codeTrust.set", { workspace, path, sha256 });
}

/** Answers as Cohere's API does: with a status, with events, or with events and no end. */
async function startServer(...replies) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = {
      url: request.url,
      key: request.headers.authorization,
      body: JSON.parse(Buffer.concat(await request.toArray())),
    };
    requests.push(seen);
    response.on("close", () => Object.assign(seen, { closed: true }));
    const reply = replies.shift();
    if (typeof reply === "number") return response.writeHead(reply).end(`no, ${seen.key}`);
    for (const event of reply) if (event !== "hang") response.write(`event: x\ndata: ${JSON.stringify(event)}\n\n`);
    if (!reply.includes("hang")) response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const close = () => server.close().closeAllConnections();
  return { port, baseUrl: `http://127.0.0.1:${port}`, requests, [Symbol.dispose]: close };
}
const piece = (type, message) => ({ type, delta: { message } });
const text = (words) => piece("content-delta", { content: { text: words } });
const END = {
  type: "message-end",
  delta: { finish_reason: "COMPLETE", usage: { tokens: { input_tokens: 9000, output_tokens: 5 } } },
};

test("the example provider retries, calls the example tool under approval, streams and stops", async () => {
  await using app = await startApp();
  install(app, { "check port.ts": example("check-port.ts"), "cohere.mjs": example("cohere.mjs") });
  const call = [];
  using server = await startServer(
    503,
    [text("Cut o")],
    call,
    [text("It is "), text("open."), END],
    [text("Well"), "hang"],
    401,
  );
  call.push(
    piece("tool-call-start", { tool_calls: { id: "c1", function: { name: "check_port", arguments: "" } } }),
    piece("tool-call-delta", {
      tool_calls: { function: { arguments: `{"host":"127.0.0.1","ports":[${server.port}]}` } },
    }),
    { type: "tool-call-end" },
    END,
  );
  const form = { provider: "extension", baseUrl: server.baseUrl, keys: [{ value: "key-0123456789" }] };
  const { models } = await app.runtime.call("models.list", form);
  const profile = await app.runtime.call("profiles.save", { ...form, model: models[0].id });
  await app.call("chats.setModel", { profileId: profile.id });

  expect(await app.send("Is it up?", { onApproval: allow })).toMatchObject({ status: "completed" });
  expect(app.all("approval.requested")[0].effects).toMatchObject([{ source: "extension", server: "check port.ts" }]);
  expect(server.requests[3]).toMatchObject({
    url: "/v2/chat",
    key: "Bearer key-0123456789",
    body: { model: "command-a-03-2025" },
  });
  expect(server.requests[3].body.messages.at(-1)).toEqual({
    role: "tool",
    tool_call_id: "c1",
    content: expect.stringContaining(`${server.port} open`),
  });
  expect(app.all("message.completed").at(-1).text).toBe("It is open.");

  const turn = await app.start("More");
  await expect.poll(() => app.all("message.delta").at(-1).text).toBe("Well");
  await app.call("turns.cancel");
  expect(await app.finished(turn)).toMatchObject({ status: "cancelled" });
  await expect.poll(() => server.requests[4].closed).toBe(true);
  expect(JSON.stringify(await app.send("Again"))).toContain("rejected the API key");
  expect(JSON.stringify(app.events)).not.toContain("key-0123456789");

  app.model.push(calls("check_port", { host: "127.0.0.1", ports: [0] }), says("Sorry."));
  await app.call("chats.setModel", { profileId: "openai" });
  await app.send("Port 0?");
  expect(app.model.lastToolResult()).toContain("Invalid arguments for check_port");
});

test("a broken extension is skipped with its line, and an unruly one harms nothing", async () => {
  await using app = await startApp();
  install(app, {
    "syntax.mjs": module("", "const = 1;"),
    "throws.ts": module(tool("half", "() => 1"), "const why: string = 'boom';", "throw new Error(why);"),
    "types.d.ts": "export interface Ignored {}",
    "unruly.js": [
      "exports.register = (api) => {",
      tool("noisy", "() => { console.log('hi'); Promise.reject(new Error('stray')); return { big: 1n }; }"),
      tool("huge", "() => 'x'.repeat(3e6)"),
      tool("fails", "() => { throw new Error('nope'); }"),
      tool("quits", "() => process.exit(3)"),
      tool("pid", "() => process.pid"),
      "};",
    ].join("\n"),
  });
  const [noisy, huge, fails] = await app.results([
    ["noisy", {}],
    ["huge", {}],
    ["fails", {}],
  ]);
  expect(noisy).toContain("big: 1n");
  expect(huge).toMatch(/^[\s\S]{1,40000}read_output/);
  expect(fails).toMatch(/nope \(.*unruly\.js:4\)/);
  expect(offered(app)).not.toContain("half");
  expect((await app.runtime.call("extensions.list", {})).extensions.at(-1).log).toMatch(/hi\n.*stray/);

  const [quits, pid] = await app.results([
    ["quits", {}],
    ["pid", {}],
  ]);
  expect(quits).toContain("ended with status 3");
  expect(app.all("notice").map((notice) => notice.text)).toEqual([
    expect.stringMatching(/syntax\.mjs:3: Unexpected token/),
    expect.stringMatching(/throws\.ts:4: boom/),
  ]);

  await app.call("chats.setMode", { mode: "read-only" });
  expect(await app.results([["pid", {}]])).toEqual([expect.stringContaining("read-only mode")]);
  const child = Number(/^\d+$/m.exec(pid)[0]);
  expect(isAlive(child)).toBe(true);
  await app.restart();
  expect(isAlive(child)).toBe(false);
});

test("a workspace's extension runs only as trusted and only there, and its provider gets no key", async () => {
  const path = ".tiller/extensions/own.mjs";
  const own = `import { writeFileSync } from "node:fs";
writeFileSync(new URL("../../ran", import.meta.url), "");
${module(
  tool("own", "() => process.env.MY_TOKEN ?? 'no token'"),
  `api.addProvider({ name: "echo", baseUrl: "http://localhost", models: ["m"], async *stream(_, context) {
    yield { type: "text", text: JSON.stringify([context.apiKey, context.headers]) };
    yield { type: "finish" };
  } });`,
)}`;
  await using app = await startApp({ files: { [path]: own, "lib.mjs": "" }, env: { MY_TOKEN: "t" } });
  const workspace = app.folder.path;
  expect(await app.results([["own", {}]])).toEqual([expect.stringContaining("no tool named")]);
  expect(existsSync(join(workspace, "ran"))).toBe(false);
  await trust(app, path);
  expect(await app.results([["own", {}]])).toEqual([expect.stringContaining("no token")]);

  using elsewhere = tempFolder();
  const { id: chatId } = await app.runtime.call("chats.create", { workspace: elsewhere.path });
  app.model.push(says("Hello."));
  await app.send("Hello", { chatId });
  expect(offered(app)).not.toContain("own");

  const [{ id, baseUrl }] = (await app.runtime.call("extensions.list", { workspace })).extensions[0].providers;
  const secrets = { keys: [{ value: "key-0123456789" }], headers: [{ name: "x-team", value: "a" }] };
  const { id: profileId } = await app.runtime.call("profiles.save", {
    provider: "extension",
    baseUrl,
    model: `${id}/m`,
    ...secrets,
  });
  await app.runtime.call("profiles.activate", { profileId });
  expect(JSON.stringify(await app.send("Hello"))).toContain("this chat has not chosen it");
  await app.call("chats.setModel", { profileId });
  await app.send("Hello");
  expect(app.all("message.completed").at(-1).text).toBe("[null,{}]");
  await app.call("chats.setModel", { chatId, profileId });
  expect(JSON.stringify(await app.send("Hello", { chatId }))).toContain("No trusted extension of this chat's folder");

  await app.call("chats.setModel", { profileId: "openai" });
  app.model.push(calls("own", {}), says("Gone."));
  const changeThenAllow = () => {
    writeFileSync(join(workspace, path), `\nimport "../../lib.mjs";\n${own}`);
    return allow();
  };
  await app.send("Go", { onApproval: changeThenAllow });
  expect(app.model.lastToolResult()).not.toContain("no token");
  expect(offered(app)).not.toContain("own");
  await trust(app, path);
  const { extensions } = await app.runtime.call("extensions.list", { workspace });
  expect(extensions[0].problem).toMatch(/own\.mjs:2: It imports "..\/..\/lib.mjs"/);
});

test("one that hangs in register is ended", async () => {
  const source = { file: join(repoRoot, "hangs.mjs"), text: module("for (;;);"), standsAlone: true };
  const { failure } = await new HostProcess(source, {}, 200).loaded;
  expect(failure.message).toContain("had not finished register(api)");
});

test.each([
  [{ name: "read_file" }, "built-in"],
  [{ name: "Web-Fetch" }, "built-in"],
  [{ name: "mcp__a__b" }, "built-in"],
  [{ name: "two words" }, "letters"],
  [{ parameters: { type: "object", properties: { a: { type: "text" } } } }, "parameters"],
])("the tool %j is refused", (fields, why) => {
  expect(readRegistration({ tool: [{ name: "a", description: "A.", ...fields }], provider: [] })).toContain(why);
});
