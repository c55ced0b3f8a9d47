import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { calls, callsAll, fails, says, tempFolder, withText } from "@tiller/testkit";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { readRequests } from "../src/run-log/reader.ts";
import { createRequestEncoder } from "../src/run-log/requests.ts";
import { allow, startApp } from "./app.ts";

const KEY = "sk-test-0123456789abcdef";
const UNASKED = { yes: true, unattended: true, allow: ["host", "secrets"] };

const pathOf = async (app, turnId) => (await app.call("runs.locate", { turnId })).path;
const recordsIn = (path) =>
  readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const ofType = (records, type) => records.filter((record) => record.type === type);
const textsOf = ({ system, messages }) => [system, ...messages.map(({ text }) => text)];
const sentTextsOf = ({ messages }) => messages.map(({ content }) => content ?? "");
const loggedEvents = async (app) => (await app.call("events.read", { after: 0 })).events.filter(({ turnId }) => turnId);

test("a turn's log has its settings, events, hashes and diffs, and no key or token", async () => {
  const [notes, big] = [`one\n${KEY}\nBearer abc123abc123abc123\n`, "a long line\n".repeat(50_000)];
  await using app = await startApp({
    files: { "notes.txt": notes, "big.txt": big, ".env": "A=1\n" },
    env: { OPENAI_API_KEY: KEY, MAX_READ_LINES: "7", SANDBOX: "off" },
    model: [
      fails(503),
      callsAll(["read_file", { path: "notes.txt" }], ["read_file", { path: "big.txt" }], ["list_dir", { path: "." }]),
      calls("edit_file", { path: "notes.txt", old_string: "one", new_string: "two" }),
      calls("shell", {
        command: `node -e "fs.writeFileSync('made.txt','hi');fs.writeFileSync('.env','A='+6*7070707)"`,
      }),
      says("Done."),
    ],
  });
  expect(await app.send("Go", UNASKED)).toMatchObject({ status: "completed" });
  const path = await pathOf(app);
  const records = recordsIn(path);

  expect(records[0]).toMatchObject({ formatVersion: 1, model: { model: "test" }, settings: { MAX_READ_LINES: 7 } });
  expect(records.filter(({ seq }) => seq)).toEqual(await loggedEvents(app));
  expect(ofType(records, "request.failed")).toMatchObject([{ cause: "transient" }]);
  expect(ofType(records, "file.read")).toMatchObject([
    { path: "notes.txt", sha256: hash("sha256", notes) },
    { path: "big.txt", sha256: hash("sha256", big), bytes: big.length },
  ]);
  expect(ofType(records, "file.changed").toSorted((one, other) => one.path.localeCompare(other.path))).toMatchObject([
    { path: ".env", omitted: "secret" },
    { path: "made.txt", change: "created", diff: expect.stringContaining("+hi") },
  ]);
  expect(records.at(-1).type).toBe("run.ended");
  expect(readFileSync(path, "utf8")).not.toMatch(/sk-test|abc123abc|42424242/);
  if (process.platform !== "win32") expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("the end that a crash kept out of a log is added when it is asked for, unless its format is newer", async () => {
  await using app = await startApp({ model: [says("Done.")] });
  await app.send("Go");
  const path = await pathOf(app);
  const whole = readFileSync(path, "utf8");
  using _later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
  for (const missing of ['"type":"turn.finished"', '{"type":"run.ended"']) {
    writeFileSync(path, whole.slice(0, whole.indexOf(missing)));
    const records = recordsIn(await pathOf(app));
    expect(records.filter(({ seq }) => seq)).toEqual(await loggedEvents(app));
    expect(ofType(records, "run.ended")).toEqual([records.at(-1)]);
  }

  const newer = whole.slice(0, whole.indexOf('{"type":"run.ended"')).replace('"formatVersion":1', '"formatVersion":2');
  writeFileSync(path, newer);
  expect(readFileSync(await pathOf(app), "utf8")).toBe(newer);
});

test("a log grows by what each step adds, and gives each request back", async () => {
  const names = Array.from({ length: 12 }, (_, index) => `file-${index}.txt`);
  await using app = await startApp({
    files: Object.fromEntries(names.map((name) => [name, `text of ${name}`])),
    model: [...names.map((path) => calls("read_file", { path })), says("Done.")],
  });
  await app.send("Go");
  const path = await pathOf(app);

  // Once as the result, and once in the request that first carries it.
  expect(readFileSync(path, "utf8").match(/text of file-0/g)).toHaveLength(2);
  expect(ofType(recordsIn(path), "request.sent").filter(({ system, tools }) => system || tools)).toHaveLength(1);
  expect((await Array.fromAsync(readRequests(path))).map(textsOf)).toEqual(app.model.requests.map(sentTextsOf));
});

test("compaction's requests and replies are recorded, and the steps after it can be rebuilt", async () => {
  const words = (seed) => Array.from({ length: 250 }, (_, index) => `w${(index * 7919 + seed) % 9973}`).join(" ");
  let step = 0;
  const reply = (request) => {
    if (!request.tools?.length || request.tool_choice === "none") return says("So far, folders were listed.");
    return ++step < 14 ? withText(calls("find_files", { pattern: `${step}*` }), words(step)) : says("Done.");
  };
  await using app = await startApp({ env: { CONTEXT_WINDOW_TOKENS: "8000" }, model: Array(40).fill(reply) });
  expect(await app.send("Go")).toMatchObject({ status: "completed" });
  const path = await pathOf(app);

  const requests = await Array.fromAsync(readRequests(path));
  expect(requests.map(textsOf)).toEqual(app.model.requests.map(sentTextsOf));
  const summaries = requests.filter(({ purpose }) => purpose === "summary");
  expect(summaries.length).toBeGreaterThan(0);
  expect(ofType(recordsIn(path), "summary.replied")).toHaveLength(summaries.length);
  expect(ofType(recordsIn(path), "request.sent").filter(({ system }) => system)).toHaveLength(2);
});

test("any run of requests can be rebuilt, and a message that stays is written once", async () => {
  using folder = tempFolder();
  const path = join(folder.path, "log.jsonl");
  const at = "now";
  const header = { format: "tiller-run-log", formatVersion: 1, type: "run.started", at, model: null, settings: {} };
  const facts = { chatId: "", turnId: "", version: "", platform: "", workspace: "", mode: "" };
  const splice = fc.record({ start: fc.nat(12), drop: fc.nat(3), add: fc.nat(4), system: fc.constantFrom("a", "b") });
  const property = fc.asyncProperty(fc.array(splice, { maxLength: 15 }), async (splices) => {
    const [encode, messages, sent, records] = [createRequestEncoder(), [], [], [{ ...header, ...facts }]];
    let made = 0;
    for (const { start, drop, add, system } of splices) {
      messages.splice(start, drop, ...Array.from({ length: add }, () => ({ role: "user", text: `m${made++}` })));
      sent.push({ system, messages: [...messages], tools: [] });
      records.push({ type: "request.sent", at, purpose: "step", step: 1, ...encode({ system, messages, tools: [] }) });
    }
    const text = records.map((record) => `${JSON.stringify(record)}\n`).join("");
    writeFileSync(path, text);
    expect(await Array.fromAsync(readRequests(path))).toMatchObject(sent);
    expect(text.split('"role"').length - 1).toBe(made);
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

test.each([
  ["in its last line", (size) => size - 9],
  ["some events before its end", (size) => size - 2500],
  ["in its header", () => 10],
])("a resumed turn leaves one whole log after a tear %s", async (_where, keep) => {
  await using app = await startApp({ model: [calls("write_file", { path: "a.txt", content: "a" }), says("Done.")] });
  const turn = await app.start("Go");
  const request = await app.next("approval.requested");
  await app.restart();
  const path = await pathOf(app);
  const torn = readFileSync(path).subarray(0, keep(statSync(path).size));
  writeFileSync(path, torn);
  await app.call("approvals.resolve", { approvalId: request.approvalId, ...allow() });
  await app.finished(turn);

  expect(await pathOf(app)).toBe(path);
  expect(readdirSync(dirname(path))).toHaveLength(1);
  expect(readFileSync(path, "utf8").startsWith(String(torn.subarray(0, torn.lastIndexOf("\n") + 1)))).toBe(true);
  const records = recordsIn(path);
  expect(ofType(records, "run.started")).toEqual([records[0]]);
  expect(records.filter(({ seq }) => seq)).toEqual(await loggedEvents(app));
  const last = (await Array.fromAsync(readRequests(path))).at(-1);
  expect(last.messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool"]);
});

test("a file that has taken a log's name is left as it is", async () => {
  await using app = await startApp({ model: [calls("write_file", { path: "a.txt", content: "a" })] });
  await app.start("Go");
  await app.next("approval.requested");
  await app.restart();
  const path = await pathOf(app);
  writeFileSync(path, "mine");
  await app.call("turns.cancel");

  expect((await app.next("notice")).text).toContain("is not a run log");
  expect(readFileSync(path, "utf8")).toBe("mine");
});

test("a log that cannot be written gives one notice, and the turn goes on", async () => {
  using other = tempFolder({ taken: "" });
  await using app = await startApp({
    env: { RUN_LOG_DIR: join(other.path, "taken", "runs") },
    model: [calls("list_dir", { path: "." }), says("Done.")],
  });

  expect(await app.send("Go")).toMatchObject({ status: "completed" });
  expect(app.all("notice")).toMatchObject([{ text: expect.stringContaining("RUN_LOG_DIR") }]);
  expect(await pathOf(app)).toBeNull();
});

test("no log is written when chats are kept in memory", async () => {
  await using app = await startApp({ env: { CHECKPOINT_BACKEND: "memory" }, model: [says("Done.")] });
  await app.send("Go");

  expect(await pathOf(app)).toBeNull();
  expect(existsSync(join(app.home.path, "logs", "runs"))).toBe(false);
});

test("over the budget, the oldest logs go, but no open one and nobody else's file", async () => {
  const open = '{"format":"tiller-run-log","formatVersion":1}\n';
  using logs = tempFolder({
    "run-mine.jsonl": "{}\n",
    "notes.txt": "",
    "run-open.jsonl": open,
    "run-dead.jsonl": open,
  });
  for (const name of ["run-mine.jsonl", "notes.txt", "run-dead.jsonl"]) utimesSync(join(logs.path, name), 1, 1);
  await using app = await startApp({ env: { RUN_LOG_DIR: logs.path, RUN_LOG_DISK_BUDGET: "60kB" } });
  const paths = [];
  for (let turn = 0; turn < 8; turn++) {
    app.model.push(says("Done."));
    paths.push(await pathOf(app, (await app.send("Go")).turnId));
  }

  const kept = paths.filter(existsSync);
  expect(kept.length).toBeGreaterThan(1);
  expect(kept).toEqual(paths.slice(-kept.length));
  expect(kept.reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThanOrEqual(60_000);
  const others = readdirSync(logs.path).filter((name) => !kept.includes(join(logs.path, name)));
  expect(others.sort()).toEqual(["notes.txt", "run-mine.jsonl", "run-open.jsonl"]);
});
