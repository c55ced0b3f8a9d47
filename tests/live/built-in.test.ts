import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { getLlama } from "node-llama-cpp";
import { expect, test } from "vitest";
import { electronPath, missingForWindow } from "../../apps/desktop/test/electron.ts";
import { objectShape } from "../../packages/models/src/builtin/program/functions.ts";
import { bareValue, jsonGrammar, taggedGrammar } from "../../packages/models/src/builtin/program/grammar.ts";
import { toPlainSchema } from "../../packages/models/src/schemas/plain-schema.ts";
import { watch } from "../../packages/models/test/exchange.ts";
import { pidsIn, startEngine } from "../../packages/models/test/tiny-engine.ts";
import { END, tinyGguf } from "../../packages/models/test/tiny-gguf.ts";
import { startApp } from "../../packages/runtime/test/app.ts";
import { cleanEnv, isAlive, needs, repoRoot, says, tempFolder } from "../../packages/testkit/src/index.ts";

/** The built command, with nothing set up but what is in `home`. */
function tiller(home: string, args: string[], { node = process.execPath, root = repoRoot, env = {} } = {}) {
  const settings = { BUILTIN_THREADS: process.env.LIVE_THREADS ?? "1", TEMPERATURE: "0", LOG_LEVEL: "info", ...env };
  return execa(node, [join(root, "dist", "cli.js"), ...args], {
    cwd: home,
    env: cleanEnv({ ...settings, TILLER_HOME: home }),
    extendEnv: false,
    stdin: "ignore",
    reject: false,
  });
}

test("a real model in models/ calls a tool, and its second step evaluates only what is new", async () => {
  const { LIVE_MODEL } = process.env;
  if (!LIVE_MODEL) throw new Error('Run these tests with "npm run test:live".');
  using workspace = tempFolder({ "notes.txt": "The fruit of the day is tangerine.\n" });
  using home = tempFolder({ "models/another.gguf": "not this one" });
  symlinkSync(LIVE_MODEL, join(home.path, "models", "real.gguf"));
  // A model as small as the default one makes a call only when it is told which, and in what form.
  const task = "Call read_file with path notes.txt. Answer with a <tool_call>.";
  const flags = ["--profile", "real", "--max-steps", "3", "--workspace", workspace.path, "--task", task];

  const { stdout } = await tiller(home.path, ["run", "--json", ...flags]);
  const events = stdout.split("\n").map((line) => JSON.parse(line));
  const steps = events.filter(({ type, role }) => type === "message.completed" && role === "assistant");
  for (const { text, toolCalls, usage, durationMs, firstTokenMs } of steps)
    console.log(JSON.stringify({ text, toolCalls, usage, durationMs, firstTokenMs }));

  expect(events.at(-1)).toMatchObject({ type: "turn.finished", status: "completed" });
  expect(events).toContainEqual(expect.objectContaining({ type: "tool.finished", tool: "read_file", status: "ok" }));
  // The model can know the word only from the tool's result.
  expect(steps.at(-1).text).toContain("tangerine");
  expect(events.filter(({ type }) => type === "message.delta").length).toBeGreaterThan(1);
  expect(steps[0].usage.cachedTokens).toBe(0);
  expect(steps[1].usage.cachedTokens).toBeGreaterThanOrEqual(steps[0].usage.inputTokens);
  expect(pidsIn(home.read("logs/agent.log")).map(isAlive)).toEqual([false]);
});

test("the engine runs on Electron's Node, and ends in mid-reply when Tiller is killed", async ({ skip }) => {
  needs(!missingForWindow(), missingForWindow(), skip);
  const endless = tinyGguf({ "": ["la "] }, { metadata: { "llama.context_length": 32_768 } });
  using home = tempFolder({ "models/endless.gguf": endless });
  using workspace = tempFolder();
  const flags = ["run", "--json", "--workspace", workspace.path, "--task", "Sing"];
  const running = tiller(home.path, flags, { node: electronPath(), env: { ELECTRON_RUN_AS_NODE: "1" } });
  let printed = "";
  running.stdout.on("data", (text) => {
    printed += text;
  });

  await expect.poll(() => printed, { timeout: 120_000 }).toContain("la la");
  await expect.poll(() => pidsIn(home.read("logs/agent.log")).map(isAlive)).toEqual([true]);
  running.kill("SIGKILL");
  await running;
  await expect.poll(() => pidsIn(home.read("logs/agent.log")).map(isAlive)).toEqual([false]);
});

test("an install without the engine says so", async () => {
  using root = tempFolder();
  using home = tempFolder({ "models/m.gguf": tinyGguf({ "": [END] }) });
  for (const name of ["dist", "prompts", "package.json", "provider_registry.json"])
    cpSync(join(repoRoot, name), join(root.path, name), { recursive: true });
  mkdirSync(join(root.path, "node_modules"));
  for (const name of ["better-sqlite3", "@vscode"])
    symlinkSync(join(repoRoot, "node_modules", name), join(root.path, "node_modules", name), "junction");

  using workspace = tempFolder();
  const { stderr } = await tiller(home.path, ["run", "--workspace", workspace.path, "--task", "Hi"], {
    root: root.path,
  });
  expect(stderr).toMatch(/The engine for built-in models is not installed.*node-llama-cpp is missing/);
});

/** A model's real chat template, from the sources of llama.cpp that the library carries. */
async function templateOf(name: string): Promise<string> {
  using clone = tempFolder();
  const bundle = join(repoRoot, "node_modules", "node-llama-cpp", "llama", "gitRelease.bundle");
  await execa("git", ["clone", "--quiet", "--no-checkout", bundle, clone.path]);
  return (await execa("git", ["show", `HEAD:models/templates/${name}.jinja`], { cwd: clone.path })).stdout;
}

test("under Qwen 3.5's template, a thought streams and arguments are written as its own tags", async () => {
  const value = '<parameter=path>\na "b" </para\nc\n</parameter>\n';
  const script = {
    "": ["Hm.", "<parameter=params>", value],
    "Hm.": ["\n</think>"],
    "\n</think>": ["\n\n<tool_call>\n<function="],
    "\n\n<tool_call>\n<function=": ["launch_rocket", "read_file"],
    [value]: ["<parameter=limit>\nten", "<parameter=limit>\n10\n</parameter>\n"],
    "<parameter=limit>\n10\n</parameter>\n": ["</function>\n</tool_call>"],
  };
  const metadata = { "tokenizer.chat_template": await templateOf("Qwen3.5-4B") };
  await using engine = startEngine({ "m.gguf": tinyGguf(script, { architecture: "qwen2", metadata }) });
  const { send, streamed } = watch(engine.model("m.gguf"));

  const call = { tool: "read_file", arguments: JSON.stringify({ path: 'a "b" </para\nc', limit: 10 }) };
  const first = await send();
  expect(first).toMatchObject({ text: "", reasoning: "Hm.", toolCalls: [call] });
  expect(streamed).toEqual({ text: "", reasoning: "Hm." });
  const second = await send([
    { role: "user", text: "What is here?" },
    { role: "assistant", text: "", reasoning: "Hm.", toolCalls: [{ ...call, callId: "1" }] },
    { role: "tool", callId: "1", tool: "read_file", text: "Nothing." },
  ]);
  expect(second).toMatchObject({ reasoning: "Hm.", toolCalls: [call] });
  expect(second.usage.cachedTokens).toBeGreaterThan(first.usage.inputTokens);
});

test("the grammars take every call that Tiller's tools take, and no call that misses or mistypes a parameter", async () => {
  await using app = await startApp({ model: [says("Hi.")] });
  await app.send("Hi");
  const real = app.model.requests[0].tools.map((tool) => tool.function.parameters);
  expect(real.length).toBeGreaterThan(10);
  const odd = {
    'a"\\b': { enum: ['x"y', 1, null] },
    map: { type: "object" },
    any: {},
    both: { type: ["number", "null"] },
  };
  const llama = await getLlama({ gpu: false, build: "never" });

  for (const schema of [...real, { type: "object", properties: odd }].map(toPlainSchema)) {
    const { properties = {}, required = [] } = schema;
    const [json, tagged] = await Promise.all(
      [jsonGrammar, taggedGrammar].map((write) => llama.createGrammar({ grammar: write(objectShape(schema)) })),
    );
    const verdicts = (entries) => [
      json._testText(JSON.stringify(Object.fromEntries(entries))),
      tagged._testText(
        `${entries.map(([name, value]) => `<parameter=${name}>\n${bareValue(value)}\n</parameter>\n`).join("")}</function>`,
      ),
    ];
    const all = Object.keys(properties).map((name) => [name, exampleOf(properties[name])]);
    const needed = all.filter(([name]) => required.includes(name));
    const optional = all.filter((entry) => !needed.includes(entry));
    for (const given of [[], optional, optional.toReversed(), ...optional.map((entry) => [entry])])
      expect(verdicts([...needed, ...given]), JSON.stringify(given)).toEqual([true, true]);
    if (needed.length > 0) expect(verdicts(needed.slice(1))).toEqual([false, false]);
    expect(verdicts([...needed, ["invented", 1]])).toEqual([false, false]);
    for (const [name] of optional.filter(([, value]) => typeof value === "number"))
      expect(verdicts([...needed, [name, "ten"]])).toEqual([false, false]);
  }
});

function exampleOf(schema): unknown {
  const { type, items, properties = {}, anyOf } = schema;
  if (schema.enum) return schema.enum[0];
  if (anyOf) return exampleOf(anyOf[0]);
  if (type === "array") return [exampleOf(items)];
  if (type === "object")
    return Object.fromEntries(Object.keys(properties).map((name) => [name, exampleOf(properties[name])]));
  return { integer: 12, number: -1.5, boolean: true }[[type].flat()[0]] ?? 'é "q" \\ <</p\n😀';
}
