import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repoRoot, says, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { loadConfiguration } from "../src/settings/load.ts";
import { Settings } from "../src/settings/schema.ts";
import { startApp } from "./app.ts";

function load(envFile, env = {}, files = {}) {
  using home = tempFolder({ ".env": envFile, ...files });
  return loadConfiguration({ TILLER_HOME: home.path, ...env });
}

const names = Object.keys(Settings.shape);

test(".env.example lists every setting with its default, and the reference explains each", () => {
  const lines = readFileSync(join(repoRoot, ".env.example"), "utf8").match(/(?<=^# )[A-Z_]+=.*/gm);
  expect(lines.map((line) => line.split("=")[0]).toSorted()).toEqual(names.toSorted());
  expect(load(lines.join("\n")).settings).toEqual(load("").settings);

  const reference = readFileSync(join(repoRoot, "docs", "settings.md"), "utf8");
  expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});

const clean = "OPENAI_MODEL=qwen:7b\nMAX_LOOPS=7\nENABLE_APPROVALS=false\nPROMPT_PATH=C:\\new\\té.md\n";
test.each([
  ["a BOM and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
  ["UTF-16LE", Buffer.from(`\uFEFF${clean}`, "utf16le")],
  ["UTF-16LE with no BOM", Buffer.from(clean, "utf16le")],
  ["UTF-16BE", Buffer.from(`\uFEFF${clean}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(clean, "latin1")],
  [
    "quotes, comments and export",
    `# mine\nexport OPENAI_MODEL = "qwen:7b" # local\n\n  MAX_LOOPS=7 # few\nENABLE_APPROVALS='No'\nPROMPT_PATH="C:\\new\\té.md"`,
  ],
  ["aliases", "MODEL=qwen:7b\nMAX_TOOL_ROUNDS=7\nENABLE_APPROVALS=0\nPROMPT_PATH=C:\\new\\té.md"],
])("a .env with %s reads as the clean one", (_form, file) => {
  expect(load(file).settings).toMatchObject({
    OPENAI_MODEL: "qwen:7b",
    MAX_LOOPS: 7,
    ENABLE_APPROVALS: false,
    PROMPT_PATH: "C:\\new\\té.md",
  });
});

test("the environment beats .env, but its common names are not ours", () => {
  const { settings } = load("MAX_LOOPS=7\nMODEL=mine", {
    MAX_LOOPS: "9",
    MODEL: "other",
    DEBUG: "express:*",
    MAX_FILE_SIZE: "2 MiB",
    LOG_LEVEL: "WARNING",
  });
  expect(settings).toMatchObject({
    MAX_LOOPS: 9,
    OPENAI_MODEL: "mine",
    DEBUG: false,
    MAX_FILE_SIZE: 2 * 1024 * 1024,
    LOG_LEVEL: "warn",
  });
});

test("a wrong value is named with its place and what is allowed, and a broken line by its number", () => {
  expect(() => load("", { MAX_TOOL_ROUNDS: "many" })).toThrow(
    'MAX_TOOL_ROUNDS is "many" in the environment, but it must be a whole number from 1.',
  );
  expect(() => load("LOG_FORMAT=xml")).toThrow(/LOG_FORMAT is "xml" in .*\.env, but it must be one of text, json/);
  expect(() => load('# keys\nOPENAI_API_KEY="sk-secret')).toThrow(
    /\.env, line 2: the quotes around the value of OPENAI_API_KEY do not match\.$/,
  );
});

test("a misspelt name in .env is named with the setting that was meant, and without its value", () => {
  const meant = {
    SANDBX: "SANDBOX",
    SANDBOX_MODE: "SANDBOX",
    TILLER_SANDBOX: "SANDBOX",
    PROTECTED_PATH: "PROTECTED_PATHS",
    PROTECT_PATHS: "PROTECTED_PATHS",
    ENABLE_SHELL: "ENABLE_SHELL_TOOL",
    ENABEL_APPROVALS: "ENABLE_APPROVALS",
    OPEN_AI_APIKEY: "OPENAI_API_KEY",
  };
  const { notices } = load([...Object.keys(meant), "TILLER_HOME"].map((name) => `${name}=hunter2`).join("\n"));
  expect(notices.map((notice) => notice.replace(/ in .*\.env /, " "))).toEqual([
    ...Object.entries(meant).map(
      ([name, real]) => `${name} is ignored: there is no such setting. Did you mean ${real}?`,
    ),
    "TILLER_HOME is ignored: it is read only from the environment.",
  ]);
});

test("other programs' names in .env, and those that something refers to, raise no alarm", () => {
  const keys = "OPENAI OPENROUTER AZURE_OPENAI GOOGLE GROQ XAI KIMI DEEPL MISTRAL".replace(/\w+/g, "$&_API_KEY");
  const others = "OPENAI_API_KEY_2 HTTPS_PROXY no_proxy GH_TOKEN HF_HOME DATABASE_URL OLLAMA_MODEL MEMORY_FILE_PATH";
  const lines = `${keys} ${others} MODEL_NAME LOG_FILES TAVILY_URI MODELS`.split(" ").map((name) => `${name}=x`);
  const mcp = JSON.stringify({ logs: { command: "logs", args: ["$LOG_FILES", "{env:TAVILY_URI}"] } });
  const file = [...lines, "PROMPT_PATH=%MODELS%/base.md"].join("\n");
  expect(load(file, {}, { "mcp.json": mcp }).notices).toEqual([]);
  expect(load(file).notices).toEqual([expect.stringMatching(/^LOG_FILES /), expect.stringMatching(/^TAVILY_URI /)]);
});

test("the memory backend leaves no chat on disk", async () => {
  await using app = await startApp({ env: { CHECKPOINT_BACKEND: "memory" }, model: [says("Hi.")] });
  expect(await app.send("Hello")).toMatchObject({ status: "completed" });
  expect(app.home.exists("checkpoints.sqlite")).toBe(false);
});
