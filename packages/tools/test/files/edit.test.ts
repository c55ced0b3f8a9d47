import { chmodSync, chownSync, linkSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { bench, fixture } from "./bench.ts";

const latin1 = (text: string) => Buffer.from(text, "latin1");
const onWindows = process.platform === "win32";

test.for([
  ["windows-1252.ini", "Müller & Söhne", "é", "e9"],
  ["windows-1251.ini", "Отчёт", "Я", "df"],
  ["cp866.bat", "резервную копию", "Я", "9f"],
  ["shift-jis.ini", "C:\\ソフト\\表", "能", "945c"],
  ["gbk.ini", "测试", "你", "c4e3"],
  ["big5.ini", "許功蓋", "中", "a4a4"],
  ["euc-kr.ini", "설정 파일", "가", "b0a1"],
  ["utf-16le.reg", "Café", "é", "e900"],
  ["utf-16be-bare.txt", "Größe 😀", "é", "00e9"],
  ["notepad.txt", "1\tname=Größe\n", "é", "c3a9"],
  ["classic-mac.txt", "2\tretries=1\n3\tlast", "é", "c3a9"],
] as const)("%s is read, and edited in its own encoding", async ([name, shown, letter, hex]) => {
  const before = fixture(name);
  using files = bench({ [name]: before });
  expect(await files.say("read_file", { path: name })).toContain(shown);

  await files.edit(name, "retries=1", "retries=2");
  const changed = [...files.bytes(name)].flatMap((byte, index) => (byte === before[index] ? [] : [index]));
  expect(changed).toHaveLength(1);
  expect(files.bytes(name)).toHaveLength(before.length);

  await files.edit(name, "retries=2", `retries=${letter}`);
  const one = name.includes("16le") ? "3100" : name.includes("16be") ? "0031" : "31";
  const at = (changed[0] ?? 0) - (name.includes("16be") ? 1 : 0);
  const expected = before.toString("hex", 0, at) + hex + before.toString("hex", at + one.length / 2);
  expect(files.bytes(name).toString("hex")).toBe(expected);
});

test("text that the encoding cannot hold is refused, and a guess is called one", async () => {
  using files = bench({ "a.ini": fixture("windows-1252.ini") });
  expect(await files.edit("a.ini", "retries", "日本")).toContain('windows-1252, which cannot hold "日"');
  expect(await files.edit("a.ini", "retries", "\ud83d")).toContain("surrogate");
  expect(await files.edit("a.ini", "retries", "\uFFFD")).toContain("U+FFFD");
  expect(files.bytes("a.ini")).toEqual(fixture("windows-1252.ini"));
  expect(await files.edit("a.ini", "retries", "tries")).toContain("guessed to be windows-1252");
});

test("with too little to tell the encoding by, ASCII can be edited but new letters are refused", async () => {
  using files = bench({ "a.c": latin1("n=1 // \xc4\xe3\xba\xc3") });
  await files.edit("a.c", "1", "2");
  expect(await files.edit("a.c", "n=", "界=")).toContain("encoding is unclear");
  expect(files.bytes("a.c")).toEqual(latin1("n=2 // \xc4\xe3\xba\xc3"));
});

test("the second byte of a character is never taken for a backslash", async () => {
  using files = bench({
    "long.ini": fixture("shift-jis.ini"),
    short: latin1("a\\\x95\x5c"),
    odd: latin1("a\\\xe0\x5c"),
  });
  for (const name of ["long.ini", "short", "odd"]) await files.edit(name, "\\", "/", true);
  expect(await files.say("read_file", { path: "long.ini" })).toContain("C:/ソフト/表");
  expect(files.bytes("short")).toEqual(latin1("a/\x95\x5c"));
  expect(files.bytes("odd").subarray(2)).toEqual(latin1("\xe0\x5c"));
});

test("bytes that mean nothing survive inside the replaced text", async () => {
  using files = bench({ a: latin1("\xef\xbb\xbfone \xff two\nend \xe2\x82\n") });
  await files.edit("a", "one \uFFFD two", "1 \uFFFD 2");
  await files.say("write_file", { path: "a", content: "1 \uFFFD 2\nnew\nend \uFFFD\n" });
  expect(files.bytes("a")).toEqual(latin1("\xef\xbb\xbf1 \xff 2\nnew\nend \xe2\x82\n"));
});

test("a stray NUL makes text neither binary nor UTF-16", async () => {
  using files = bench({ log: "started\nwri\0ting\nstopped\n", short: "abcd\0efg" });
  await files.edit("log", "stopped", "ended");
  expect(files.read("log")).toBe("started\nwri\0ting\nended\n");
  expect(await files.say("read_file", { path: "short" })).toContain("binary");
});

test("each line keeps its own ending, and $ is written as it is", async () => {
  using files = bench({ a: "a\r\nb\nc\r\nd\re\nf" });
  await files.edit("a", "a\nb\nc", "A\nb\na$$b$&c\nnew");
  expect(files.read("a")).toBe("A\r\nb\na$$b$&c\r\nnew\r\nd\re\nf");
});

test("write_file keeps the form of a file that it replaces, and writes a new one as given", async () => {
  using files = bench({ "a.reg": fixture("utf-16le.reg"), "dot.png": fixture("dot.png") });
  await files.say("write_file", { file_path: "a.reg", contents: "\uFEFFé\nb\n" });
  expect(files.bytes("a.reg")).toEqual(Buffer.from("\uFEFFé\r\nb\r\n", "utf16le"));
  expect(await files.say("write_file", { path: "x/y/new.bat", content: "a\r\nb\n" })).toContain("Created x/y/new.bat");
  expect(files.read("x/y/new.bat")).toBe("a\r\nb\n");
  expect(await files.say("write_file", { path: "dot.png", content: "x" })).toContain("not a text file");
});

test("a match must be unique, and a miss shows the nearest lines", async () => {
  const text = `${"// filler\n".repeat(50)}function total(items) {\n  return sum(items);\n}\naaa\n`;
  using files = bench({ a: text });
  expect(await files.edit("a", "items", "x")).toContain("2 times (lines 51, 52)");
  expect(await files.edit("a", "aa", "x")).toContain("2 times");
  expect(await files.edit("a", "function totals(item) {", "x")).toContain("51\tfunction total(items) {");
  expect(await files.edit("a", "", "x")).toContain("old_string is empty");
  expect(files.read("a")).toBe(text);
});

const TABBED = "def f():\n\tif x:  \n\t\treturn 1\n";

test.for([
  ["spaces for tabs", "    if x:\n        return 1", "    if x:\n        if y:\n            return 2"],
  ["no outer indentation", "if x:\n  return 1\n", "if x:\n  if y:\n    return 2\n"],
  ["line numbers", "2\t\tif x:  \n3\t\t\treturn 1", "2\t\tif x:  \n3\t\t\tif y:\n4\t\t\t\treturn 2"],
] as const)("old_string with %s matches and keeps the tabs, unless strict", async ([, from, to]) => {
  using files = bench({ a: TABBED });
  using strict = bench({ a: TABBED }, { strict: true });
  expect(await files.edit("a", from, to)).toContain("ignored");
  expect(files.read("a")).toBe("def f():\n\tif x:  \n\t\tif y:\n\t\t\treturn 2\n");
  expect(await strict.edit("a", from, to)).toContain("nearest lines");
});

test("a tolerant match is not made twice, across other nesting, or on another row of a table", async () => {
  using files = bench({ twice: "\tx\n\t\tx\n", nested: "a\n\tb\nc\n", "t.tsv": "6\tfoo\n" });
  const before = files.snapshot();
  expect(await files.edit("twice", "    x", "    y", true)).toContain("lines 1, 2");
  expect(await files.edit("nested", "a\n  b\n  c", "z")).toContain("nearest");
  expect(await files.edit("t.tsv", "5\tfoo", "5\tbar")).toContain("nearest");
  expect(files.snapshot()).toEqual(before);
});

test.skipIf(onWindows)("the mode, the owner and both kinds of link survive", async () => {
  using files = bench({ "run.sh": "one\n", shared: "one\n" });
  if (process.getuid?.() === 0) chownSync(files.at("run.sh"), 1234, 1234);
  chmodSync(files.at("run.sh"), 0o775);
  const { mode, uid, gid } = statSync(files.at("run.sh"));
  symlinkSync("run.sh", files.at("link"));
  linkSync(files.at("shared"), files.at("twin"));
  await files.edit("link", "one", "two");
  await files.edit("shared", "one", "2");

  expect(statSync(files.at("run.sh"))).toMatchObject({ mode, uid, gid });
  expect(lstatSync(files.at("link")).isSymbolicLink()).toBe(true);
  expect([files.read("run.sh"), files.read("twin")]).toEqual(["two\n", "2\n"]);
});

test("a read-only file, or one over the size limit, is left alone", async () => {
  using files = bench({ a: "one", big: "x".repeat(11) }, { maxFileBytes: 10 });
  chmodSync(files.at("a"), 0o444);
  expect(await files.say("write_file", { path: "a", content: "two" })).toContain("read-only");
  expect(await files.edit("big", "x", "y", true)).toContain("MAX_FILE_SIZE");
  expect(files.read("a")).toBe("one");
});

test("planning changes nothing and repeats itself, and a file saved since is not overwritten", async () => {
  using files = bench({ a: "one\n" });
  const input = { file_path: "a", old_text: "one", new_text: "two" };
  const planned = await files.prepare("edit_file", input);
  expect(planned.effects).toMatchObject([{ kind: "write", diff: "@@ -1,1 +1,1 @@\n-one\n+two" }]);
  expect((await files.prepare("edit_file", input)).effects).toEqual(planned.effects);

  files.write("a", "uno\n");
  const saved = files.snapshot();
  expect((await planned.run()).output).toContain("has just changed");
  expect(files.snapshot()).toEqual(saved);
});

test("a large file whose last byte has changed since the plan is left alone", async () => {
  const text = `one${"x".repeat(2 ** 21)}`;
  using files = bench({ a: `${text}1` });
  const planned = await files.prepare("edit_file", { path: "a", old_string: "one", new_string: "two" });
  files.write("a", `${text}2`);
  expect((await planned.run()).output).toContain("has just changed");
  expect(await files.edit("a", "one", "three")).toBe("Edited a (+1 -1).");
  expect(files.read("a") === `three${text.slice(3)}2`).toBe(true);
});

test("far-apart changes in a long file get small hunks with the right numbers", async () => {
  const filler = "line\n".repeat(100_000);
  using files = bench({ a: `mark\n${filler}mark\n` });
  const input = { path: "a", old_string: "mark", new_string: "x\ny", replace_all: "true" };
  const [effect] = (await files.prepare("edit_file", input)).effects;
  expect(effect?.kind === "write" && effect.diff.match(/@@.*@@/g)).toEqual([
    "@@ -1,4 +1,5 @@",
    "@@ -99999,4 +100000,5 @@",
  ]);
});

test("a failure counts as a read, and a forbidden file is not looked at", async () => {
  using files = bench({ ".env": "PIN=1\n", "data/db": "PIN=1\n" });
  const effects = async (path: string, old_string: string) =>
    (await files.prepare("edit_file", { path, old_string, new_string: "x" })).effects;
  expect(await effects(".env", "PIN=2")).toEqual([{ kind: "read", path: ".env", zone: "workspace", secret: true }]);
  expect(await effects("data/db", "PIN=1")).toEqual(await effects("data/db", "PIN=2"));
  expect(await files.edit("data/db", "PIN=1", "x")).toContain("may not be changed");
});

test("only an edit of its checks marks package.json", async () => {
  using files = bench({ "package.json": '{"version":"1","scripts":{"test":"vitest"}}' });
  const marks = async (old_string: string) =>
    (await files.prepare("edit_file", { path: "package.json", old_string, new_string: "2" })).effects[0];
  expect(await marks("vitest")).toHaveProperty("sensitive", "check-config");
  expect(await marks("1")).not.toHaveProperty("sensitive");
});

test("the nine tools take little of each request", () => {
  using files = bench();
  expect(files.specs).toHaveLength(9);
  expect(JSON.stringify(files.specs).length).toBeLessThan(3300);
});
