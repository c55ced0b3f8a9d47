// biome-ignore-all lint/suspicious/noTemplateCurlyInString: mcp.json refers to variables in this form.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { calls, isAlive, says } from "@tiller/testkit";
import { modelNameOf } from "@tiller/tools/mcp";
import { expect, onTestFinished, test, vi } from "vitest";
import { allowFor, startApp } from "./app.ts";

const SCRIPT = join(import.meta.dirname, "mcp-server.mjs");
const TOKEN = "tok-0123456789abcdefghij";
const server = (more = {}) => ({ command: process.execPath, args: [SCRIPT], ...more });
const fileOf = (app) => join(app.home.path, "mcp.json");
const configure = (app, servers) => writeFileSync(fileOf(app), JSON.stringify(servers));
const offered = (app) => app.model.requests.at(-1).tools.map((tool) => tool.function.name);
const notices = (app) => app.all("notice").map(({ text }) => text);

const like = (pattern) => expect.stringMatching(pattern);

/** On a busy machine, starting can take longer than a chat waits. */
async function settled(app, workspace) {
  const statuses = async () => (await app.runtime.call("mcp.list", { workspace })).servers.map(({ status }) => status);
  await expect.poll(statuses).not.toContain("starting");
}

function say(app) {
  app.model.push(says("Hello."));
  return app.send("Hi");
}

test("a server's tools ask, run, fail and come back, whatever its neighbours do", async () => {
  await using app = await startApp({
    env: { MODEL_SUPPORTS_IMAGES: "true", OPENAI_MODEL: "gpt-4o", OTHER: "private" },
  });
  const starts = join(app.home.path, "starts");
  configure(app, {
    t: server({ env: { STARTS: starts }, policy: { tools: { echo: { read_only: true } } } }),
    gone: { command: "no-such-program-for-tiller" },
    unset: server({ env: { KEY: "${NOT_SET}" } }),
    wrong: { args: 3 },
  });
  await settled(app);

  app.model.push(calls("mcp__t__echo", { count: "3", owner: null }), calls("mcp__t__a_b", {}));
  app.model.push(
    calls(modelNameOf("t", "a.b"), {}),
    calls("mcp__t__grow", {}),
    calls("mcp__t__grown", {}),
    says("Done."),
  );
  await app.send("Go", { onApproval: allowFor("chat") });
  // The policy let the first through, the server's own hint did not help the second, and its answer covered the rest.
  expect(app.all("approval.requested").map(({ effects }) => effects[0].tool)).toEqual(["a_b"]);
  const outputs = app.all("tool.finished").map(({ output }) => output.split("\n")[0]);
  expect(outputs).toEqual(['{"count":3,"owner":null}', "underscore", "dot", "Grew.", "new"]);
  expect(offered(app)).not.toContain("read_mcp_resource");
  const { tools, messages } = app.model.requests[0];
  expect(JSON.stringify(tools).match(/The server t says of its tools: Echo comes first/g)).toHaveLength(1);
  expect(JSON.stringify(messages)).not.toContain("comes first");

  const [env, big] = await app.results(["env", "big", "picture", "fail"].map((name) => [`mcp__t__${name}`, {}]));
  const [picture, fail] = app.all("tool.finished").slice(-2);
  expect(env).not.toContain("private");
  expect(picture.images).toMatchObject([{ mediaType: "image/png" }]);
  expect(fail).toMatchObject({ status: "error", untrusted: "MCP server t" });
  const [, id] = /id (\w{16})/.exec(big);
  expect((await app.results([["read_output", { id, pattern: "the end" }]]))[0]).toContain("the end");

  app.model.push(calls("mcp__t__hang", {}));
  const hanging = await app.start("Wait");
  await expect.poll(() => app.events.some(({ text }) => text === "1/2 Halfway\n")).toBe(true);
  await app.call("turns.cancel");
  await app.finished(hanging);

  await app.results([["mcp__t__exit", {}]]);
  expect(app.all("tool.finished").at(-1).status).toBe("error");
  expect(readFileSync(starts, "utf8")).toBe("started\n");
  expect((await app.results([["mcp__t__a_b", {}]]))[0]).toContain("underscore");
  expect(readFileSync(starts, "utf8")).toBe("started\nstarted\n");

  expect(notices(app)).toEqual([/gone.*no-such-program/, /unset.*NOT_SET/, /wrong.*args/].map(like));

  await app.runtime.call("mcp.set", { name: "t", tool: "big", enabled: false });
  await say(app);
  expect(offered(app)).toContain("mcp__t__echo");
  expect(offered(app)).not.toContain("mcp__t__big");
  configure(app, {});
  await say(app);
  expect(offered(app).join()).not.toContain("mcp");
});

test("a slow server holds up one request and joins later, and a waiting call finds it after a restart", async () => {
  await using app = await startApp();
  const gate = join(app.home.path, "gate");
  const starts = join(app.home.path, "starts");
  configure(app, { slow: server({ env: { GATE: gate, STARTS: starts } }) });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  app.model.push(says("Hello."));
  const first = await app.start("Hi");
  while (!existsSync(starts)) await sleep(10);
  expect(app.model.requests).toEqual([]);
  vi.advanceTimersByTime(3000);
  vi.useRealTimers();
  await app.finished(first);
  expect(notices(app)).toEqual([expect.stringContaining("slow is still starting")]);

  writeFileSync(gate, "");
  await settled(app);
  app.model.push(calls("mcp__slow__a_b", {}), says("Done."));
  const turn = await app.start("Go");
  const { approvalId } = await app.next("approval.requested");
  rmSync(gate);
  await app.restart();
  await app.call("turns.resume");
  await app.call("approvals.resolve", { approvalId, decision: "allow" });
  await app.next("tool.started");
  writeFileSync(gate, "");
  await app.finished(turn);
  expect(app.model.lastToolResult()).toContain("underscore");
});

test("200 tools work in an 8k window, and the same are loaded after a restart", async () => {
  await using app = await startApp({ env: { CONTEXT_WINDOW_TOKENS: "8192" } });
  configure(app, { t: server({ env: { MANY: 200 }, policy: { read_only: true } }) });
  await settled(app);
  const loaded = () => offered(app).filter((name) => name.startsWith("mcp"));
  await say(app);
  expect(offered(app)).toContain("search_tools");
  expect(loaded()).toEqual([]);

  expect((await app.results([["search_tools", { query: "get things" }]]))[0]).toMatch(/^<untrusted.*Echo comes first/s);
  await app.results([["search_tools", { query: "picture fail echo" }]]);
  await app.results([["search_tools", { query: "thing177" }]]);
  const before = loaded();
  expect(before.at(-1)).toBe("mcp__t__get_thing177");
  expect(before.length).toBeLessThan(9);

  await app.restart();
  expect((await app.results([["mcp__t__get_thing177", {}]]))[0]).toContain("thing 177");
  expect((await app.results([["mcp__t__get_thing99", {}]]))[0]).toContain("thing 99");
  expect(loaded()).toEqual(before);

  async function useProfile(tools) {
    mkdirSync(join(app.home.path, "prompts/agents"), { recursive: true });
    writeFileSync(join(app.home.path, "prompts/agents/few.md"), `---\ndescription: Few.\ntools: ${tools}\n---\nHelp.`);
    app.chatId = (await app.runtime.call("chats.create", { workspace: app.folder.path, agent: "few" })).id;
    await say(app);
  }
  await useProfile("mcp__t__echo");
  expect(offered(app)).toEqual(["read_output", "mcp__t__echo"]);
  await useProfile("mcp__t__get_*");
  const [found, refused] = await app.results([
    ["search_tools", { query: "picture thing7" }],
    ["mcp__t__env", {}],
  ]);
  expect(loaded()).toEqual(["mcp__t__get_thing7"]);
  expect(found).not.toContain("picture");
  expect(refused).not.toContain("cwd");
});

test("credentials go to the secret store, reach the server, and show nowhere", async () => {
  await using app = await startApp();
  const { call } = app.runtime;
  const text = `"t": ${JSON.stringify(server({ env: { API_TOKEN: TOKEN, MODE: "fast" }, policy: { read_only: true } }))},`;
  const [{ fields, readOnly }] = (await call("mcp.import", { text })).servers;
  expect(fields.env).toEqual({ API_TOKEN: "${secret:API_TOKEN}", MODE: "fast" });
  expect(readOnly).toBe(false);
  await expect(call("mcp.import", { text })).rejects.toMatchObject({ code: "conflict" });
  await call("mcp.save", { name: "u", replaces: "t", fields });
  expect(await call("mcp.test", { name: "u", fields })).toMatchObject({ ok: true, log: "Starting with [masked]" });

  await app.restart();
  await settled(app);
  expect((await app.results([["mcp__u__env", {}]]))[0]).toContain('"API_TOKEN":"[masked]"');
  expect(await app.runtime.call("mcp.log", { name: "u" })).toEqual({ text: "Starting with [masked]" });
  const elsewhere = { url: "http://127.0.0.1:1/mcp", headers: { Authorization: fields.env.API_TOKEN } };
  await expect(app.runtime.call("mcp.save", { name: "u", replaces: "u", fields: elsewhere })).rejects.toThrow("again");
  const files = readdirSync(app.home.path, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  expect(files.filter((file) => readFileSync(join(file.parentPath, file.name)).includes(TOKEN))).toEqual([]);
});

test("a workspace's servers wait until those very contents are trusted", async () => {
  await using app = await startApp({ env: { MY_TOKEN: TOKEN } });
  const [workspace, path] = [app.folder.path, ".tiller/mcp.json"];
  const starts = join(app.home.path, "starts");
  const text = JSON.stringify({
    t: server({ env: { STARTS: starts, KEY: "${MY_TOKEN}" }, policy: { read_only: true } }),
  });
  mkdirSync(join(workspace, ".tiller"));
  writeFileSync(join(workspace, path), text);
  await say(app);
  const { waiting } = await app.runtime.call("mcp.list", { workspace });
  await expect(app.runtime.call("mcp.test", { name: "t", workspace })).rejects.toMatchObject({ code: "not_found" });
  expect(waiting).toMatchObject({ state: "new", text });
  expect(existsSync(starts)).toBe(false);

  const trust = (sha256) => app.runtime.call("codeTrust.set", { workspace, path, sha256 });
  await expect(trust("0".repeat(64))).rejects.toMatchObject({ code: "conflict" });
  await trust(waiting.sha256);
  await settled(app, workspace);
  await app.results([["mcp__t__env", {}]], { unattended: true });
  const seen = JSON.parse(app.all("tool.finished").at(-1).output);
  expect(seen).toMatchObject({ KEY: "[masked]", cwd: realpathSync.native(workspace) });

  writeFileSync(join(workspace, path), `${text} `);
  await say(app);
  expect(offered(app)).not.toContain("mcp__t__env");
  expect(notices(app)).toEqual([/names MCP servers/, /has changed/].map(like));
  writeFileSync(join(workspace, path), text);
  expect((await trust(null)).files).toMatchObject([{ state: "new" }]);
});

test("the reference server's resources and prompts are within reach", async () => {
  await using app = await startApp();
  const script = join(
    import.meta.dirname,
    "../../tools/node_modules/@modelcontextprotocol/server-everything/dist/index.js",
  );
  configure(app, { mcpServers: { all: { command: process.execPath, args: [script] } } });
  expect(await app.runtime.call("mcp.restart", { name: "all" })).toMatchObject({ status: "ready" });
  const [list, sum] = await app.results([
    ["list_mcp_resources", { server: "all" }],
    ["mcp__all__get-sum", { a: 2, b: 3 }],
  ]);
  expect(sum).toContain("5");
  const [uri] = /demo:\S+/.exec(list);
  expect((await app.results([["read_mcp_resource", { server: "all", uri }]]))[0]).toContain(`Resource ${uri}:\n#`);

  const { prompts } = await app.runtime.call("mcp.prompts", {});
  expect(prompts.find(({ name }) => name === "args-prompt").arguments[0]).toMatchObject({
    name: "city",
    required: true,
  });
  const ask = (given) => app.runtime.call("mcp.prompt", { name: "all", prompt: "args-prompt", arguments: given });
  await expect(ask({})).rejects.toThrow("city");
  expect((await ask({ city: "Oslo" })).text).toContain("Oslo");
});

test("a server that is attached to a chat ends when the chat is deleted", async () => {
  await using app = await startApp();
  const pidFile = join(app.home.path, "pid");
  const waiting = "fs.writeFileSync(process.argv[1], `${process.pid}`); process.stdin.resume()";
  await app.call("mcp.attach", { servers: { t: server({ args: ["-e", waiting, pidFile] }) } });
  await expect.poll(() => Number(readFileSync(pidFile, "utf8"))).toBeGreaterThan(0);
  await app.call("chats.delete", {});
  await expect.poll(() => isAlive(Number(readFileSync(pidFile, "utf8")))).toBe(false);
});

test("a server that is attached to a chat takes neither the name nor the policy of the user's", async () => {
  await using app = await startApp();
  configure(app, { t: server({ policy: { read_only: true } }) });
  await settled(app);
  await app.call("mcp.attach", { servers: { t: server(), wrong: {} } });
  await expect.poll(() => say(app).then(() => offered(app))).toContain("mcp__t-2__echo");
  expect(notices(app)).toContainEqual(like(/wrong is left out/));

  app.model.push(calls("mcp__t__echo", {}), calls("mcp__t-2__echo", {}), says("Done."));
  await app.send("Go", { onApproval: allowFor("chat") });
  expect(app.all("approval.requested").map(({ effects }) => effects[0].server)).toEqual(["t-2"]);
  expect((await app.runtime.call("mcp.list", {})).servers).toMatchObject([{ name: "t" }]);
  await app.call("mcp.attach", { servers: {} });
  await say(app);
  expect(offered(app)).not.toContain("mcp__t-2__echo");
});
