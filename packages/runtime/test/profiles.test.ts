import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { calls, gate, says, stallsAfter, startModel, tempFolder, withReasoning } from "@tiller/testkit";
import { expect, test } from "vitest";
import { createRuntime } from "../src/index.ts";
import { startApp } from "./app.ts";

const KEY = "sk-saved-0123456789abcdef";
const noModel = { OPENAI_BASE_URL: undefined, OPENAI_MODEL: undefined };
const form = (server, more) => ({ provider: "custom", baseUrl: server.baseUrl, model: "saved", ...more });
const save = (app, params) => app.runtime.call("profiles.save", params);
const list = (app) => app.runtime.call("profiles.list", {});

function everythingIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1")).join("");
}

async function modelFrom(env, options = {}) {
  using home = tempFolder(options.files);
  const runtime = createRuntime({ env: { TILLER_HOME: home.path, KEYCHAIN: "off", ...env }, ...options });
  return runtime.call("runtime.info", {}).finally(() => runtime.close());
}

test("a saved profile is used with its key, headers and settings, and its secrets are neither shown nor stored plain", async () => {
  await using app = await startApp({ env: noModel, model: [says("One.")] });
  await expect(app.start("Hi")).rejects.toThrow("No model is set up");
  const secrets = { keys: [{ value: KEY }], headers: [{ name: "X-Team-Token", value: "team-1234567" }] };
  await save(app, form(app.model, { ...secrets, temperature: 0.2, prices: { input: 1_000_000, output: 2_000_000 } }));
  await app.restart();
  await app.send("One");

  expect(app.model.headers[0]).toMatchObject({ authorization: `Bearer ${KEY}`, "x-team-token": "team-1234567" });
  expect(app.model.requests[0]).toMatchObject({ model: "saved", temperature: 0.2 });
  const { usage, cost } = app.all("message.completed").at(-1);
  expect(cost).toBe(usage.inputTokens + 2 * usage.outputTokens);
  const shown = await list(app);
  expect(shown.profiles).toMatchObject([{ keys: [{ hint: "cdef" }], headerNames: ["X-Team-Token"] }]);
  expect(/sk-saved|team-1234567/.test(JSON.stringify(shown) + everythingIn(app.home.path))).toBe(false);
});

test("a saved key goes to no other address, whether the form or the file is changed", async () => {
  await using app = await startApp({ env: noModel });
  await using elsewhere = await startModel([], { otherwise: says("Hello.") });
  const { id: profileId, keys } = await save(app, form(app.model, { keys: [{ value: KEY }] }));
  const moved = form(elsewhere, { profileId, keys: [{ id: keys[0].id }] });

  await expect(save(app, moved)).rejects.toThrow("entered again");
  expect(await app.runtime.call("models.test", moved)).toMatchObject({ problem: { kind: "key" } });
  app.home.write("config.json", app.home.read("config.json").replace(app.model.baseUrl, elsewhere.baseUrl));
  await app.send("Hi");
  expect(elsewhere.headers.map(({ authorization }) => authorization)).toEqual([undefined]);
});

test("profiles are duplicated, disabled and deleted, and a pool is edited without its keys being seen", async () => {
  await using app = await startApp({ env: noModel, model: [says("Hi.")] });
  const first = await save(app, form(app.model, { keys: [{ value: "key-one-1, key-two-2" }] }));
  const copy = await app.runtime.call("profiles.duplicate", { profileId: first.id });
  await save(app, form(app.model, { profileId: copy.id, keys: [{ id: copy.keys[1].id }, { value: "key-three-3" }] }));
  await save(app, form(app.model, { profileId: first.id, enabled: false }));

  expect(await list(app)).toMatchObject({
    activeId: copy.id,
    profiles: [{ enabled: false, keys: [{}, {}] }, { keys: [{}, {}] }],
  });
  await expect(app.call("chats.setModel", { profileId: first.id })).rejects.toThrow("disabled");
  await app.send("Hi");
  expect(app.model.headers[0].authorization).toBe("Bearer key-two-2");
  expect(await app.runtime.call("profiles.delete", { profileId: copy.id })).toMatchObject({
    activeId: null,
    profiles: [{ id: first.id }],
  });
});

test.for(["deleted", "disabled"])("a chat whose profile is %s sends nothing until a model is picked", async (how) => {
  await using app = await startApp({ env: noModel, model: [says("One.")] });
  await using hosted = await startModel([says("Two.")]);
  const { id: profileId } = await save(app, form(app.model));
  const other = await save(app, form(hosted, { model: "other" }));
  await app.call("chats.setModel", { profileId });
  await app.send("One");
  if (how === "deleted") await app.runtime.call("profiles.delete", { profileId });
  else await save(app, form(app.model, { profileId, enabled: false }));

  await expect(app.start("Two")).rejects.toThrow(/(no longer exists|is disabled)\. Pick a model/);
  expect(hosted.requests).toEqual([]);
  await app.call("chats.setModel", { profileId: other.id });
  await app.send("Two");
  expect(hosted.requests).toHaveLength(1);
});

test("the model is switched in the middle of a turn, and other chats keep theirs", async () => {
  const switched = gate();
  await using app = await startApp({ env: noModel, model: [stallsAfter(calls("list_dir", {}), 0, switched.opened)] });
  await using second = await startModel([says("From the second.")]);
  const first = await save(app, form(app.model));
  const { id: profileId } = await save(app, form(second, { model: "other" }));
  const bystander = await app.runtime.call("chats.create", {});

  const turn = await app.start("Look");
  await expect.poll(() => app.model.requests.length).toBe(1);
  expect(await app.call("chats.setModel", { profileId, effort: "high" })).toMatchObject({ profileId, effort: "high" });
  switched.open();
  expect(await app.finished(turn)).toMatchObject({ status: "completed" });

  expect(app.all("message.completed").map(({ model }) => model)).toEqual([undefined, "saved", "other"]);
  expect(second.toolResults()).toHaveLength(1);
  expect(await app.runtime.call("chats.get", { chatId: bystander.id })).toMatchObject({ profileId: first.id });
});

test("one chat moves through all four protocols, with a call, an image and reasoning on each, across restarts", async () => {
  const dot = Buffer.from(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==",
    "base64",
  );
  await using app = await startApp({ env: noModel, files: { "dot.png": dot } });
  await using servers = new AsyncDisposableStack();
  const stops = [];
  for (const [provider, api, model] of [
    ["custom", "chat_completions", "small"],
    ["openai", "responses", "gpt-5.5"],
    ["gemini", "gemini", "gemini-3-pro"],
    ["anthropic", "anthropic", "claude-sonnet-4-6"],
  ]) {
    const server = servers.use(await startModel([], { api }));
    const { id } = await save(
      app,
      form(server, { provider, api, model, supportsImages: true, keys: [{ value: KEY }] }),
    );
    stops.push({ api, server, id });
  }

  for (const { api, server, id } of [...stops, ...stops]) {
    server.push(withReasoning(calls("read_file", { path: "dot.png" }), `Thought by ${api}.`), says("A dot."));
    await app.call("chats.setModel", { profileId: id });
    expect(await app.send("Look")).toMatchObject({ status: "completed" });
    await app.restart();
  }
  for (const [index, { api, server }] of stops.entries()) {
    const last = JSON.stringify(server.requests.at(-1));
    expect([server.rejections, server.extendsPrevious()]).toEqual([[], true]);
    expect(last.split(dot.toString("base64"))).toHaveLength(stops.length + index + 2);
    expect(last.replaceAll(`Thought by ${api}`, "")).not.toContain("Thought by");
  }
});

test("the environment only seeds the first profiles, and a headless run uses it as given and stores none of its keys", async () => {
  await using app = await startApp({ env: { OPENAI_API_KEY: KEY, GEMINI_API_KEY: "gemini-key-1" } });
  await save(app, form(app.model, { name: "Mine" }));
  app.env.OPENAI_MODEL = "changed";
  await app.restart();
  expect(await list(app)).toMatchObject({
    activeId: "openai",
    profiles: [{ model: "test", keys: [{}], fromVariable: null }, { provider: "gemini" }, { name: "Mine" }],
  });

  const headless = (flags) => modelFrom(app.env, { headless: true, flags });
  expect(await headless({})).toMatchObject({ model: { model: "changed" } });
  expect(await headless({ AGENT_MODEL: "flagged" })).toMatchObject({ model: { model: "flagged" } });
  expect(await headless({ ACTIVE_MODEL_PROFILE_ID: "Mine" })).toMatchObject({ model: { name: "Mine" } });
  await expect(headless({ ACTIVE_MODEL_PROFILE_ID: "nope" })).rejects.toThrow('no model profile "nope"');
});

test.for([
  [{ OPENAI_API_KEY: "k" }, { provider: "openai", api: "responses" }, true],
  [
    { OPENAI_BASE_URL: "http://localhost:1/v1", OPENAI_MODEL: "m" },
    { provider: "custom", api: "chat_completions" },
    false,
  ],
  [
    { OPENAI_API_KEY: "k", ANTHROPIC_API_KEY: "a,b", ANTHROPIC_MODEL: "m" },
    { provider: "anthropic", model: "m", keys: [{}, {}] },
    false,
  ],
  [
    { OPENAI_API_KEY: "k", GEMINI_API_KEY: "g", PROVIDER: "Gemini", AGENT_MODEL: "m" },
    { provider: "gemini", model: "m" },
    false,
  ],
  [
    { ANTHROPIC_API_KEY: "a", AGENT_BASE_URL: "http://localhost:1/v1", AGENT_MODEL: "m" },
    { provider: "custom", keys: [] },
    false,
  ],
  [{ DEEPSEEK_API_KEY: "d" }, { provider: "deepseek" }, true],
  [
    { LM_STUDIO_URL: "http://localhost:1", LM_STUDIO_MODEL: "m" },
    { provider: "lmstudio", baseUrl: "http://localhost:1/v1" },
    false,
  ],
])("the environment %j gives %j", async ([env, model, needsSetup]) => {
  expect(await modelFrom(env)).toMatchObject({ model, needsSetup });
});

test("a config.json with plain keys is imported, and a broken one is reported and never overwritten", async () => {
  await using app = await startApp({ env: noModel, model: [says("Hi.")] });
  const entry = `{ "id": 1, "provider": "OpenAI", "model": "m", "base_url": "${app.model.baseUrl}", "api_keys": ["key-one-1", "${KEY}"], "api_key_index": 1, "enabled": "True", "note": "mine", }`;
  app.home.write("config.json", `\uFEFF{ // old\r\n "active_profile": 1, "profiles": [${entry},], }`);
  await app.send("Hi");
  expect(app.model.headers[0].authorization).toBe(`Bearer ${KEY}`);
  expect(everythingIn(app.home.path).includes(KEY)).toBe(false);
  expect(JSON.parse(app.home.read("config.json")).profiles).toMatchObject([{ note: "mine" }]);

  const broken = '{\n "profiles": [\n oops ] }';
  app.home.write("config.json", broken);
  await expect(save(app, form(app.model))).rejects.toThrow(/config\.json, line 3/);
  expect(app.home.read("config.json")).toBe(broken);
});

test("a placeholder key is not masked in the user's files", async () => {
  await using app = await startApp({ env: { OPENAI_API_KEY: "lm-studio" } });
  await app.results([["write_file", { path: "a", content: "Use lm-studio." }]]);
  expect(app.read("a")).toBe("Use lm-studio.");
});
