// biome-ignore-all lint/suspicious/noTemplateCurlyInString: .env refers to variables in this form.
// Files as people really save them: each reads as the clean one does, or is refused with its line and the cure.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { says, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { discover } from "../../verify/src/discovery/discover.ts";
import { decodeUnlessMisread } from "../../workspace/src/config/config-text.ts";
import { encodeLike } from "../../workspace/src/config/legacy-text.ts";
import { readEnvFile } from "../src/settings/env-file.ts";
import { startApp } from "./app.ts";

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
/** "Документы" in Windows-1251. */
const CYRILLIC = Buffer.from("c4eeeaf3ece5edf2fb", "hex");

const hex = (digits) => Buffer.from(digits, "hex");
const utf32 = (text) => Buffer.from(Uint32Array.from(`\uFEFF${text}`, (each) => each.codePointAt(0)).buffer);

function readEnv(file) {
  using folder = tempFolder({ ".env": file });
  return readEnvFile(join(folder.path, ".env"), { FROM_SHELL: "é" });
}

test.for([
  ["a batch file's habits", '@echo off\r\nREM note\r\n:: note\r\nset "A=café"\r\n\x1a'],
  ["what echo writes in cmd", '"A=café" \r\n'],
  ["other comments", bytes("; note\n// note\n# ", CYRILLIC, "\nA=café")],
  ["foreign comments", bytes("REM ", CYRILLIC, '\nB="b" # ', CYRILLIC, "\nA=café")],
  ["UTF-32", utf32("A=café\r\n")],
  ["big-endian UTF-32", utf32("A=café\r\n").swap32()],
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
  expect(() => readEnv(bytes('A="a #', CYRILLIC, '"'))).toThrow("line 1: it is not UTF-8");
  expect(() => readEnv(bytes("PROTECTED_PATHS=a ;", CYRILLIC))).toThrow("line 1: it is not UTF-8");
  expect(() => readEnv(bytes("A=1\r\n", Buffer.from("B=2\r\n", "utf16le")))).toThrow("line 2: it is UTF-16");
  expect(() => readEnv("A=${UNSET}")).toThrow("line 1: A refers to UNSET");
  expect(() => readEnv('A="open\nB=shut"')).toThrow("line 1: the quotes");
});

test("a value is read in the system's code page, unless it looks like another", () => {
  const read = (page, digits) =>
    decodeUnlessMisread(bytes("# ", hex("ff"), "\nA=", hex(digits)), page, "f", (text) =>
      text.replace(/#.*/, ""),
    ).split("=")[1];
  for (const [page, digits, text] of [
    ["windows-1251", CYRILLIC.toString("hex"), "Документы"],
    ["windows-1251", "c3a9", "é"],
    ["windows-1250", "bff3b3e6", "żółć"],
    ["windows-1252", "61e7e36f203580", "ação 5€"],
    ["gbk", "cec4b5b5", "文档"],
    ["shift_jis", "955c8ea6", "表示"],
  ])
    expect(read(page, digits)).toBe(text);
  for (const [page, digits, what] of [
    ["windows-1251", "84aeaae3aca5ade2eb", "Документы in 866, as cmd's echo writes it"],
    ["windows-1251", "636166e9", "café in 1252"],
    ["windows-1252", "c4eeea", "Док in 1251"],
    ["windows-1252", "a3f3649f", "Łódź in 1250"],
    ["windows-1252", "63616682", "café in 850"],
    ["gbk", "c4bfc2bc", "目录, which is UTF-8 as well"],
  ])
    expect(() => read(page, digits), what).toThrow("f, line 2: it is not UTF-8");

  const line = (value) => bytes(`${value} // `, hex("955c8ea6"), "\r\n");
  expect(encodeLike(line(1), "shift_jis", "2 // 表示\n", (text) => text)).toEqual(line(2));
});

test("changing mcp.json keeps its encoding, and the bytes of comments in any code page", async () => {
  await using app = await startApp();
  const saved = () => readFileSync(join(app.home.path, "mcp.json"));
  const legacy = (enabled) =>
    bytes("/* ", CYRILLIC, ' */\r\n{ // é\r\n  "a": {"command": "x", "enabled": ', enabled, "}//", CYRILLIC, "\r\n}");
  const wide = (enabled) => utf32(`{"a": {"command": "😀", "enabled": ${enabled}}} // Документы`);
  for (const form of [wide, legacy]) {
    app.home.write("mcp.json", form("true"));
    await app.runtime.call("mcp.set", { name: "a", enabled: false });
    expect(saved()).toEqual(form("false"));
  }
  await app.runtime.call("mcp.save", { name: "b", fields: { command: "Дом 文档" } });
  const { servers } = await app.runtime.call("mcp.list", { start: false });
  expect(servers.map(({ fields }) => fields.command)).toEqual(["x", "Дом 文档"]);
  expect(saved().toString("latin1").split(CYRILLIC.toString("latin1"))).toHaveLength(3);
});

test("changing config.json keeps each profile's comments", async () => {
  await using app = await startApp();
  const b = ['{"id": "b", // ', CYRILLIC, '\n"model": "m", "baseUrl": "http://localhost:1/v1"}'];
  app.home.write("config.json", bytes('// ours\n{"profiles": [\n{"id": 1, "model": "m"},\n', ...b, ",\n]}"));
  await app.restart();
  await app.runtime.call("profiles.delete", { profileId: "1" });
  await app.runtime.call("profiles.save", { name: "Дом", provider: "ollama", baseUrl: app.model.baseUrl, model: "m" });
  const saved = readFileSync(join(app.home.path, "config.json"));
  expect([saved.includes(bytes('"b", // ', CYRILLIC)), saved.includes("// ours")]).toEqual([true, true]);
  await app.restart();
  const { profiles } = await app.runtime.call("profiles.list", {});
  expect(profiles.filter(({ fromVariable }) => !fromVariable)).toMatchObject([
    { id: "b", baseUrl: "http://localhost:1/v1" },
    { name: "Дом" },
  ]);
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
