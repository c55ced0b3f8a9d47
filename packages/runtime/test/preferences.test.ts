import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PREFERENCE_NAMES, PREFERENCES } from "@tiller/protocol";
import { calls, gate, says, stallsAfter, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { createRuntime } from "../src/index.ts";
import { kindOfFolder } from "../src/preferences/folder-kind.ts";
import { Settings } from "../src/settings/schema.ts";
import { deny, startApp } from "./app.ts";

const save = (app, name, value) => app.runtime.call("settings.save", { name, value });
const list = (app) => app.runtime.call("settings.list", {});
const notices = async (app) => (await app.runtime.call("runtime.info", {})).notices.join("\n");
const write = (path) => ["write_file", { path, content: "x" }];

/** docs/window/settings.md gives the reasons. */
const LEFT_OUT = `PROVIDER OPENAI_API_KEY OPENAI_MODEL OPENAI_BASE_URL GEMINI_API_KEY GEMINI_MODEL GEMINI_BASE_URL
  ANTHROPIC_API_KEY ANTHROPIC_MODEL ANTHROPIC_BASE_URL DEEPSEEK_API_KEY LM_STUDIO_URL LM_STUDIO_API_KEY LM_STUDIO_MODEL
  ACTIVE_MODEL_PROFILE_ID LOCAL_SERVER_PORTS MODEL_API MODEL_SUPPORTS_IMAGES AGENT_WORKSPACE KEYCHAIN CHECKPOINT_BACKEND
  CHECKPOINT_SQLITE_PATH MODEL_PROFILE_CONFIG_PATH PROVIDER_REGISTRY_PATH MCP_CONFIG_PATH RUN_LOG_DIR LOG_FILE
  HF_TOKEN TAVILY_URL UNDO_WATCH STREAM_EVENTS_MAX STREAM_TOOL_BUFFER_MAX DEBUG`.split(/\s+/);

test("every setting is in the window with a control that fits it, or is left out on purpose", () => {
  expect([...PREFERENCE_NAMES, ...LEFT_OUT].sort()).toEqual(Object.keys(Settings.shape).sort());
  const defaults = Settings.parse({});
  for (const [name, control] of Object.entries(PREFERENCES)) {
    const allowed = Settings.shape[name].safeParse("?").error?.issues[0].message;
    expect(control === "switch", name).toBe(typeof defaults[name] === "boolean");
    expect(control === "secret", name).toBe(/_(API_KEY|DATABASE_URL)$/.test(name));
    if (Array.isArray(control) || allowed?.startsWith("one of")) expect(`one of ${control.join(", ")}`).toBe(allowed);
  }
});

test("flags, the environment and .env lock a setting, and a headless run uses what is saved", async () => {
  await using app = await startApp({ env: { MAX_TOOL_ROUNDS: "7", DEBUG: "1" } });
  await save(app, "TOP_K", "3");
  await save(app, "SHELL_TIMEOUT", "9");
  await save(app, "TEMPERATURE", "0.5");
  await expect(save(app, "MAX_LOOPS", "9")).rejects.toThrow("MAX_TOOL_ROUNDS is set in the environment");
  await expect(save(app, "TEMPERATURE", "3")).rejects.toThrow("It must be a number from 0 to 2, or none.");
  await expect(save(app, "PROMPT_PATH", "gone.md")).rejects.toThrow("does not exist");
  await expect(save(app, "LOG_FILE", "elsewhere.log")).rejects.toThrow("not a setting that can be saved");

  writeFileSync(join(app.home.path, ".env"), "SHELL_TIMEOUT=30\n");
  const script = createRuntime({ env: app.env, headless: true, flags: { TOP_K: "8" } });
  const { settings } = await script.call("settings.list", {}).finally(() => script.close());
  expect(settings).toMatchObject({
    TOP_K: { value: "8", source: "flag" },
    MAX_LOOPS: { value: "7", default: "50", source: "environment", variable: "MAX_TOOL_ROUNDS" },
    LOG_LEVEL: { value: "debug", variable: "DEBUG" },
    SHELL_TIMEOUT: { value: "30", source: "file", file: expect.stringContaining(".env") },
    TEMPERATURE: { value: "0.5", source: "saved" },
    VERIFICATION: { value: "true", source: "default" },
  });
});

test("a chat that is under way follows what is saved, and no tool can change it", async () => {
  await using app = await startApp({ files: { "private/a.txt": "hush\n" }, env: { VERIFICATION: "off" } });
  await app.results([write("before.txt")]);
  expect(app.model.requests.at(-1)).not.toHaveProperty("temperature");

  await save(app, "TEMPERATURE", "0.3");
  await save(app, "PROTECTED_PATHS", "*.lock\n*.pem");
  await save(app, "HIDDEN_PATHS", join(app.folder.path, "private"));
  await save(app, "UNDO_MAX_FILE_SIZE", "1KB");
  await save(app, "SANDBOX", "off");
  await save(app, "LOG_FORMAT", "json");
  const file = join(app.home.path, "settings.json");
  const saved = readFileSync(file, "utf8");
  const results = await app.results([write("a.lock"), ["read_file", { path: "private/a.txt" }], write(file)]);
  expect(results[0]).toMatch(/protected/i);
  expect(results[1]).not.toContain("hush");
  expect(readFileSync(file, "utf8")).toBe(saved);
  expect(app.model.requests.at(-1).temperature).toBe(0.3);
  expect(await app.runtime.call("sandbox.check", {})).toMatchObject({ setting: "off" });
  expect(app.home.read("logs/agent.log").trim().split("\n").at(-1)).toMatch(/^\{"at"/);

  writeFileSync(join(app.folder.path, "big.txt"), "x".repeat(2000));
  app.model.push(calls("delete_path", { path: "big.txt" }), says("Kept."));
  await app.send("Delete it", { onApproval: deny("no") });
  expect(JSON.stringify(app.all("approval.requested").at(-1))).toContain("big-file");

  await app.runtime.call("settings.reset", { name: "HIDDEN_PATHS" });
  expect((await app.results([["read_file", { path: "private/a.txt" }]]))[0]).toContain("hush");

  await save(app, "ENABLE_APPROVALS", "false");
  const later = gate();
  app.model.push(calls(...write("one.txt")), stallsAfter(calls(...write("two.txt")), 1, later.opened), says("Done."));
  const sent = app.model.requests.length;
  const turn = await app.start("Write two", { unattended: true });
  await expect.poll(() => app.model.requests.length).toBe(sent + 2);
  await save(app, "ENABLE_APPROVALS", "true");
  later.open();
  await app.finished(turn);
  expect(readdirSync(app.folder.path).filter((name) => /one|two/.test(name))).toEqual(["one.txt"]);
});

test("a key is encrypted, masked, never returned, and stays with its server", async () => {
  const key = "plain-looking-4711-value";
  await using app = await startApp({ files: { "notes.txt": `It is ${key}\n` } });
  expect(JSON.stringify(await save(app, "FIRECRAWL_API_KEY", key))).not.toContain(key);
  await app.restart();
  expect((await app.results([["read_file", { path: "notes.txt" }]]))[0]).not.toContain(key);
  expect(JSON.stringify(app.model.requests.at(-1).tools)).toContain("web_search");
  for (const entry of readdirSync(app.home.path, { withFileTypes: true }))
    if (entry.isFile()) expect(app.home.read(entry.name), entry.name).not.toContain(key);

  await expect(save(app, "SEARXNG_URL", "http://me:pass@localhost:1")).rejects.toThrow("must not hold a password");
  expect((await save(app, "FIRECRAWL_URL", app.model.baseUrl)).settings.FIRECRAWL_API_KEY.source).toBe("default");
});

test("a bad value is skipped, and a file that cannot be read is neither overwritten nor obeyed", async () => {
  await using app = await startApp();
  const file = join(app.home.path, "settings.json");
  writeFileSync(file, '{\n  // mine\n  "MAX_LOOPS": "lots", "PROMPT_PATH": "gone.md", "TOP_K": 4, "LATER": 1,\n}');
  await app.restart();
  expect(await notices(app)).toContain("MAX_LOOPS is not used. It must be a whole number from 1.");
  expect((await list(app)).settings).toMatchObject({ MAX_LOOPS: { value: "50" }, TOP_K: { value: "4" } });
  await Promise.all([save(app, "MAX_LOOPS", "5"), save(app, "PROMPT_PATH", ""), save(app, "SANDBOX", "required")]);
  expect(await notices(app)).toBe("");
  expect(readFileSync(file, "utf8")).toMatch(/mine.*"LATER": 1/s);

  writeFileSync(file, '{"SANDBOX": ');
  await expect(save(app, "TOP_K", "5")).rejects.toThrow("settings.json, line 1");
  expect((await list(app)).settings.SANDBOX.value).toBe("required");
  await app.restart();
  expect(await notices(app)).toContain("cannot be read");
  expect(readFileSync(file, "utf8")).toBe('{"SANDBOX": ');
});

test("no turn starts while a saved protection cannot be read", async () => {
  await using app = await startApp({ script: [says("Hello.")] });
  const file = join(app.home.path, "settings.json");
  writeFileSync(file, '{"PROTECTED_PATHS": ');
  await app.restart();
  const { id: chatId } = await app.runtime.call("chats.create", {});
  const start = () => app.runtime.call("turns.start", { chatId, text: "Hi" });
  await expect(start()).rejects.toThrow(/starts no work.*settings\.json, line 1/);
  writeFileSync(file, '{"SANDBOX": "requird"}');
  await expect(start()).rejects.toThrow("SANDBOX is wrong. It must be one of auto, required, off.");
  expect(app.model.requests).toEqual([]);

  await app.runtime.call("settings.reset", { name: "SANDBOX" });
  await start();
  await expect.poll(() => app.model.requests.length).toBe(1);
});

test("a folder is judged by the names in it", async () => {
  const names = ["code/go.mod", "stuff/a.pdf", "stuff/b.zip", "stuff/c.EXE", "Downloads/x", "notes/a.md"];
  using folder = tempFolder(Object.fromEntries(names.map((name) => [name, ""])));
  mkdirSync(join(folder.path, "new"));
  const kinds = ["code", "stuff", "Downloads", "notes", "new"].map((name) => kindOfFolder(join(folder.path, name)));
  expect(await Promise.all(kinds)).toEqual(["repository", "downloads", "downloads", "other", "empty"]);
});
