// What `npm run fuzz` has found. The refusals of deep JSON by a running Tiller are in limits.test.ts.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { KeyReader } from "../apps/cli/src/interactive/input/keys.ts";
import { markUntrusted } from "../packages/agent/src/untrusted.ts";
import { follow } from "../packages/client/src/stream.ts";
import { statusFailure } from "../packages/models/src/failures/failures.ts";
import { isBypassed } from "../packages/models/src/network/bypass.ts";
import { profileOf } from "../packages/models/test/exchange.ts";
import { describeIssues, isTooDeep, parseJson } from "../packages/protocol/src/index.ts";
import { splitCredentials } from "../packages/runtime/src/mcp/config/credentials.ts";
import { entriesIn, pastedEntries } from "../packages/runtime/src/mcp/config/entries.ts";
import { Secrets } from "../packages/runtime/src/memory/secrets.ts";
import { readRunLog } from "../packages/runtime/src/run-log/reader.ts";
import { address, seconds, size } from "../packages/runtime/src/settings/values.ts";
import { survey } from "../packages/shell/src/classify/judge/survey.ts";
import { findSettings } from "../packages/shell/src/sandbox/tool-settings.ts";
import { tempFolder } from "../packages/testkit/src/index.ts";
import { mendJson } from "../packages/tools/src/calls/mend-json.ts";
import { toMarkdown } from "../packages/tools/src/web/markdown.ts";
import { parseChain } from "../packages/verify/src/discovery/command-line.ts";
import { cargoTestCheck } from "../packages/verify/src/runners/cargo-test.ts";
import { addTest } from "../packages/verify/src/runners/node-results.ts";
import { parseGitConfig } from "../packages/workspace/src/boundary/git-config.ts";
import { parsePatch } from "../packages/workspace/src/patch/parse.ts";

const TOO_DEEP = "nested more than 200 levels deep";
const nested = (levels: number, key = "a") => `${`{"${key}":`.repeat(levels)}1${"}".repeat(levels)}`;
const long = (piece: string) => piece.repeat(2_000_000 / piece.length);
/** In quadratic time these inputs take minutes, and a test's own timeout cannot end synchronous code. */
const guarded = (read: () => unknown) => runInNewContext("read()", { read }, { timeout: 30_000 });

test("JSON is read up to the limit of nesting and no further, and brackets in strings do not count", () => {
  expect(isTooDeep(parseJson(nested(200)))).toBe(false);
  expect(isTooDeep(JSON.parse(nested(201)))).toBe(true);
  expect(() => parseJson(nested(201))).toThrow(TOO_DEEP);
  const strings = ["\\", "[".repeat(999), `"${"{".repeat(999)}`];
  expect(parseJson(JSON.stringify(strings))).toEqual(strings);
  expect(() => parseJson(`["\\\\", ${nested(200)}]`)).toThrow(TOO_DEEP);
});

test("deep JSON overflows no stack, in a server's error, pasted servers or a run log", async () => {
  expect(statusFailure(profileOf({}), 400, JSON.parse(nested(20_000, "error"))).message).toContain(TOO_DEEP);
  for (const text of [nested(20_000, "servers"), `// a\n${nested(201)}`])
    await expect(pastedEntries(text, undefined)).rejects.toThrow(TOO_DEEP);

  const header = {
    ...{ format: "tiller-run-log", formatVersion: 1, type: "run.started", at: "", chatId: "", turnId: "" },
    ...{ version: "", platform: "", workspace: "", mode: "", model: null, settings: {} },
  };
  using folder = tempFolder({ log: `${JSON.stringify(header)}\n{"seq":1,"type":"a","b":${nested(20_000)}}\n` });
  expect((await Array.fromAsync(readRunLog(`${folder.path}/log`)))[1]).toEqual({ kind: "damaged", line: 2 });
});

test("long settings, scripts, reports and git settings are read to their end", () => {
  for (const [setting, text] of [
    [seconds(0), `${long(" ")}5`],
    [seconds(0), `${long("0")}.5.5`],
    [size(), `${long("0")}x`],
    [size(), "2".repeat(400)],
  ])
    expect(guarded(() => setting.safeParse(text).success)).toBe(false);
  expect(
    guarded(() =>
      address()
        .parse(`http://a${long("/")}b/`)
        .slice(-2),
    ),
  ).toBe("/b");
  expect(guarded(() => parseChain(`a${long(" ")}b`)[0].words)).toEqual(["a", "b"]);
  expect(guarded(() => parseGitConfig(`[core]\nhooksPath = a${long("b\\\n")}c`).hooksPaths[0].at(-1))).toBe("c");

  const stdout = `{"reason":"build-finished","success":true}\n     Running ${long("(")}\n`;
  const finished = { stdout, stderr: "", root: "/a", exitCode: 0, reports: new Map() };
  expect(guarded(() => cargoTestCheck({ project: "", source: "" }, []).read(finished).kind)).toBe("tests");
});

test("long runs of white space or stars hold up no page, secret file, git setting or proxy rule", () => {
  expect(guarded(() => markUntrusted(`<${long(" ")}a</note>`, "page").includes("a&lt;/note>"))).toBe(true);

  const secrets = new Secrets(new Set());
  guarded(() => secrets.addFile(`a${long(" ")}b\nNAME=hidden # mine`));
  expect(secrets.mask("It is hidden.")).not.toContain("hidden");

  using home = tempFolder({ ".gitconfig": `${"\n".repeat(500_000)}${"\r".repeat(500_000)}\ntoken = a\n` });
  const env = { HOME: home.path, USERPROFILE: home.path };
  const [{ source }] = guarded(() => findSettings(env, `${home.path}/work`, home.path));
  expect(readFileSync(source, "latin1").trim()).toBe("");

  const url = new URL(`https://${"a.".repeat(20)}example/`);
  const verdicts = guarded(() => ["b", "example"].map((end) => isBypassed(url, "*".repeat(40) + end)));
  expect(verdicts).toEqual([false, true]);
});

test("a long row of headers in a patch names one place", () => {
  const patch = `*** Begin Patch\n*** Update File: f\n${"@@ a\n".repeat(200_000)}-b\n*** End Patch`;
  expect(guarded(() => parsePatch(patch))[0].hunks.map(({ anchors }) => anchors.length)).toEqual([200_000]);
});

test("a server's argument is kept whole, however many names it has and whatever they are", () => {
  const args = ["a=".repeat(10_000)];
  expect(splitCredentials({ command: "a", args }).fields.args).toEqual(args);

  const key = `sk-${"a1".repeat(12)}`;
  expect(Object.values(splitCredentials({ command: "a", args: [`__proto__=${key}`] }).credentials)).toEqual([key]);
});

test("long arguments that were cut off among escaped quotes are not mended", async () => {
  // It waits for its library before it reads, so `guarded` cannot end it. Quadratic time outlasts the test's own limit.
  expect(await mendJson(`{"content": "${'\\"a'.repeat(300_000)}`)).toBeUndefined();
});

test("a page is read although its text has what looks like a tag", () => {
  const html = "<p>Write to <me@example.com> about Map<K,V> today.</p>";
  expect(toMarkdown({ html, url: "https://a.example/" }).text).toMatch(/^Write to .*about Map.* today\.$/);
});

test("many tests of one name are numbered in order, and many faults make a short message", () => {
  const tests = new Map();
  guarded(() => {
    for (let count = 0; count < 30_000; count++) addTest(tests, "a", { status: "passed" });
  });
  expect([...tests.keys()].filter((id, index) => id !== (index ? `a (${index + 1})` : "a"))).toEqual([]);
  expect(tests.size).toBe(30_000);

  expect(entriesIn({ servers: { a: { url: "b" } }, a: { url: "c" } }).entries).toMatchObject([{ raw: { url: "b" } }]);
  expect(describeIssues(Array(5000).fill({ path: ["a"], message: "b" }))).toBe(`${"a: b; ".repeat(20)}and 4980 more`);
});

test("an event that is not JSON ends the client's stream with an error of our own", async () => {
  const gateway = { url: "http://gateway.invalid", token: "a", send: async () => new Response("data: <html>\n\n") };
  const options = { signal: new AbortController().signal, onEvent() {} };

  await expect(follow(gateway, { path: () => "/" }, options)).rejects.toMatchObject({ code: "unavailable" });
});

test("a long paste that comes in small chunks arrives whole", () => {
  const reader = new KeyReader(false);
  const text = long("\x1b[a");
  const chunks = `\x1b[200~${text}\x1b[201~b`.match(/.{1,7}/gs);

  expect(guarded(() => chunks.flatMap((chunk) => reader.push(chunk)))).toEqual([
    { name: "paste", text },
    { name: "text", text: "b" },
  ]);
});

test("an endless pipeline with a syntax error is unparsed, and the parser lives on", async () => {
  expect(await survey(`ls${"|a".repeat(16_000)} "<`, "posix")).toMatchObject({ class: "unparsed" });
  expect(await survey("ls | sort", "posix")).toMatchObject({ class: "read-only" });
});
