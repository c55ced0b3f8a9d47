// biome-ignore-all lint/suspicious/noTemplateCurlyInString: .env refers to variables in this form.
// Files as people really save them: each reads as the clean one does, or is refused with its line and the cure.
import { join } from "node:path";
import { says, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { discover } from "../../verify/src/discovery/discover.ts";
import { readEnvFile } from "../src/settings/env-file.ts";
import { startApp } from "./app.ts";

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
/** "Документы" in Windows-1251. */
const CYRILLIC = Buffer.from("c4eeeaf3ece5edf2fb", "hex");

function readEnv(file) {
  using folder = tempFolder({ ".env": file });
  return readEnvFile(join(folder.path, ".env"), { FROM_SHELL: "é" });
}

test.for([
  ["a batch file's habits", '@echo off\r\nREM note\r\n:: note\r\nset "A=café"\r\n\x1a'],
  ["what echo writes in cmd", '"A=café" \r\n'],
  ["other comments", bytes("; note\n// note\n# ", CYRILLIC, "\nA=café")],
  ["a line of a script", "export A=café;"],
  ["backticks", "A=`café`"],
  ["a word processor's quotes", "A=«café»"],
  ["an invisible character", "A=caf\u200Bé"],
  ["references", "B=ca\nA=${B}${UNSET:-f}${FROM_SHELL}"],
  ["references without braces", "CA=ca\nFE=f\nA=%CA%$FE$FROM_SHELL"],
  ["a certificate", 'B="-----BEGIN\nAb0==\n-----END"\nA=café'],
])("a .env with %s reads as the clean one", ([, file]) => {
  expect(readEnv(file).A).toBe("café");
});

test("a .env keeps what only looks special, and refuses what would be misread", () => {
  expect(readEnv(`A='\${B}'\nB="C:\\new\\"\nC="say \\"hi\\""\nD=pa$word;`)).toEqual({
    A: "${B}",
    B: "C:\\new\\",
    C: 'say "hi"',
    D: "pa$word;",
  });
  expect(() => readEnv(bytes("A=1\nPROTECTED_PATHS=", CYRILLIC))).toThrow("line 2: it is not UTF-8");
  expect(() => readEnv(bytes("A=1\r\n", Buffer.from("B=2\r\n", "utf16le")))).toThrow("line 2: it is UTF-16");
  expect(() => readEnv("A=${UNSET}")).toThrow("line 1: A refers to UNSET");
  expect(() => readEnv('A="open\nB=shut"')).toThrow("line 1: the quotes");
});

test("the JSON files and a skill are read as they were meant", async () => {
  const skill = "---\nName: deploy\nDescription: Ships it.\ndisable-model-invocation: yes\n---\n";
  const checks = { _comment: "ours", projects: [{ commands: ["make"], timeout_seconds: "30" }], skip: null };
  await using app = await startApp({
    files: { ".agents/skills/deploy/SKILL.md": skill, ".tiller/verify.json": JSON.stringify(checks) },
    model: [says("Hello.")],
  });
  const mcp = (text) => {
    app.home.write("mcp.json", text);
    return app.runtime.call("mcp.list", { start: false });
  };
  const copied = '\uFEFF\uFEFF{\n\u00A0\u00A0"a":\u00A0{"command": "True\u00A0x", "enabled": False} // True\n}';
  expect((await mcp(copied)).servers).toMatchObject([{ enabled: false, fields: { command: "True\u00A0x" } }]);
  for (const [text, problem] of [
    ['{"mcpServers": {},\n"mcpServers": {}}', 'line 2: "mcpServers" is there twice'],
    [String.raw`{"a": {"command": "C:\tools\run.exe"}}`, "line 1: write each backslash twice"],
    [String.raw`{"a": {"command": "C:\Users\x.exe"}}`, "line 1: write each backslash twice"],
    ["{“a”: {}}", "plain double quotes"],
    ["```json\n{}\n```", "remove the ```"],
  ]) {
    expect((await mcp(text)).problems).toEqual([expect.stringContaining(problem)]);
  }

  const entry = { id: "own", enabled: "yes", priority: "5", match: ["127.0.0.1"], supports_reasoning: 1 };
  const providers = [{ ...entry, reasoning: { path: "reasoning_effort" } }];
  app.home.write("provider_registry.json", JSON.stringify({ schema_version: "1", providers }));
  await app.send("Hi");
  expect(app.model.requests[0].reasoning_effort).toBe("medium");
  expect(JSON.stringify(app.model.requests[0])).not.toContain("Ships it.");
  const { skills } = await app.runtime.call("skills.list", { workspace: app.folder.path });
  expect(skills).toMatchObject([{ description: "Ships it.", usable: true }]);
  expect(await discover(app.folder.path, ["a.c"])).toMatchObject({ checks: [{ timeoutSeconds: 30 }], problems: [] });

  const profile = { id: "a", provider: " OpenAI", model: "m ", baseUrl: app.model.baseUrl, effort: "High" };
  app.home.write("config.json", JSON.stringify({ activeProfile: "a", profiles: [profile] }));
  await app.restart();
  expect((await app.runtime.call("profiles.list", {})).profiles).toContainEqual(
    expect.objectContaining({ ...profile, provider: "openai", model: "m", effort: "high" }),
  );
});

test("an edit finds lines whose spaces are no-break ones, and leaves the others' alone", async () => {
  await using app = await startApp({ files: { "a.txt": "prix\u00A0: 1\ntaxe\u00A0: 2\n" }, mode: "edits" });
  await app.results([["edit_file", { path: "a.txt", old_string: "prix : 1\ntaxe : 2", new_string: "prix : 1\nTVA" }]]);
  expect(app.read("a.txt")).toBe("prix\u00A0: 1\nTVA\n");
});
