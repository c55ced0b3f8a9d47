import { existsSync, mkdirSync, symlinkSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { calls, callsAll, fails, gate, says, stallsAfter, tempFolder } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";

const RIGHT = "export const fee = (total) => (total >= 50 ? 0 : 5);\n";
const WRONG = RIGHT.replace(">=", ">");
const PATH = "test/fee.acceptance.test.mjs";
const TEST = `import assert from "node:assert";\nimport { fee } from "../fee.mjs";\nassert.equal(fee(50), 0, "50 is free");\n`;
const REQUEST = "Make delivery free from 50";

const edit = (content) => calls("write_file", { path: "fee.mjs", content });
const write = (path = PATH, content = TEST) => ["write_test", { path, content }];
const run = (command = `node ${PATH}`) => ["run_tests", { command }];
const report = (status, run) => ["report", { requirements: [{ text: "Free from 50", status, run, note: "fee(50)" }] }];
const passes = () => callsAll(write(), run(), report("passed", 1));
const outcomes = (app) => app.all("acceptance.finished");

async function start(skip, script, env = {}) {
  const app = await startApp({
    files: { "fee.mjs": "export const fee = () => 5;\n", "old.acceptance.test.mjs": "// ours\n" },
    mode: "edits",
    model: script,
    env: { ACCEPTANCE: "always", VERIFICATION: "off", MEMORY: "off", ...env },
  });
  if (!env.SANDBOX) await app.needsSandbox(skip);
  return app;
}

const afterChange = (skip, tester, env) => start(skip, [edit(RIGHT), says("Trust me, it works."), ...tester], env);

test("a failure goes back to the author, the fix passes the same tests, and the user keeps them", async ({ skip }) => {
  await using app = await start(skip, [
    ...[edit(WRONG), says("Trust me, it works."), callsAll(write(), run()), calls(...report("failed", 1))],
    ...[edit(RIGHT), says("Fixed."), callsAll(run(), report("passed", 1))],
  ]);
  expect((await app.send(REQUEST)).status).toBe("completed");

  expect(outcomes(app)).toMatchObject([
    { status: "failed", headline: "1 of 1 requirement failed: Free from 50." },
    { status: "passed", runs: [{ id: 1, exitCode: 0 }], tests: [{ path: PATH }] },
  ]);
  const sent = app.model.requests.map(({ messages }) => messages.map(({ content }) => content).join("\n"));
  expect(sent[2]).toContain(REQUEST);
  expect(sent[2]).toContain(`+${WRONG.trim()}`);
  expect(sent[4]).toContain("50 is free");
  expect(sent[6]).toContain(TEST);
  expect(sent[2] + sent[6]).not.toContain("Trust me");

  expect(await app.call("acceptance.tests")).toEqual({ tests: [{ path: PATH, text: TEST, exists: false }] });
  expect(await app.call("acceptance.keep")).toEqual({ kept: [PATH] });
  expect(await app.read(PATH)).toBe(TEST);
  await app.call("changes.undo", { paths: [PATH] });
  expect(existsSync(join(app.folder.path, PATH))).toBe(false);
});

test("a pass is rejected until it cites a run that really passed the current tests", async ({ skip }) => {
  const claims = [undefined, 9, 1, 2, 3, 4, 5].map((id) => report("passed", id));
  await using app = await afterChange(skip, [
    callsAll(write(), run(), write(PATH, `${TEST}assert.equal(fee(1), 5);\n`)),
    callsAll(
      run(`cat ${PATH}`),
      run(`node ${PATH} || true`),
      run(`echo >> fee.mjs; node ${PATH}`),
      run("exit 1"),
      run(),
    ),
    callsAll(...claims, report("failed", 5), report("failed", 6)),
    calls(...report("passed", 6)),
  ]);
  await app.send(REQUEST);

  const objections = [
    "Give the number",
    "no run 9",
    "changed after",
    "are broken",
    "are broken",
    "project: fee.mjs",
    "none of your",
    "none of your",
    "no failure",
  ];
  expect(app.model.toolResults().slice(-9)).toEqual(objections.map((words) => expect.stringContaining(words)));
  expect(outcomes(app)).toMatchObject([{ status: "passed", requirements: [{ run: 6 }] }]);
  expect(await app.read("fee.mjs")).toBe(RIGHT);
});

test("the tester writes only new test files, and obeys deny rules", async ({ skip }) => {
  const paths = [
    ...["fee.mjs", "conftest.py", "old.acceptance.test.mjs", "old.acceptance.test.ts", "../acceptance.test.js"],
    ...[
      "tsconfig.acceptance-test.json",
      "node_modules/acceptance-test.js",
      "test_acceptance.go",
      "locked/acceptance.test.js",
    ],
  ];
  const tester = [callsAll(...paths.map((path) => write(path)), run("make all")), calls(...report("untested"))];
  await using app = await afterChange(skip, tester, { PROTECTED_PATHS: "locked/**" });
  await app.runtime.call("rules.deny", { workspace: app.folder.path, command: "make" });
  await app.send(REQUEST);

  expect(app.model.toolResults().map((text) => text.split(":")[0])).toEqual([
    ...paths.map(() => "Not written"),
    "Refused",
  ]);
  expect(outcomes(app)).toMatchObject([{ status: "inconclusive", tests: [], runs: [] }]);
});

test.for([
  ["only says so", [says("All pass."), says("Really, all pass.")], "ended without"],
  ["meets a model error", [fails(400, "No such luck")], "No such luck"],
  ["runs out of steps", [calls("list_dir", {}), calls(...write()), says("All pass.")], "reached a limit"],
])("a tester that %s is inconclusive", async ([, tester, words], { skip }) => {
  await using app = await afterChange(skip, tester, { SUBAGENT_MAX_STEPS: "2" });
  expect((await app.send(REQUEST)).status).toBe("completed");
  expect(outcomes(app)).toMatchObject([{ status: "inconclusive", headline: expect.stringContaining(words) }]);
});

test("the user's edit during the test makes it stale", async ({ skip }) => {
  await using app = await afterChange(skip, [callsAll(write(), run())]);
  app.model.push(() => {
    writeFileSync(join(app.folder.path, "fee.mjs"), WRONG);
    return calls(...report("passed", 1));
  });
  await app.send(REQUEST);
  expect(outcomes(app)).toMatchObject([{ status: "inconclusive", headline: expect.stringContaining("stale") }]);
});

test.for(["skip", "restart", "pause"])("a %s in the middle of it", async (how, { skip }) => {
  const held = gate();
  await using app = await afterChange(skip, [stallsAfter(calls("list_dir", {}), 0, held.opened), passes()]);
  const turn = await app.start(REQUEST);
  await expect.poll(() => app.model.requests.length).toBe(3);
  if (how === "skip") await app.call("verification.skip");
  else {
    await (how === "restart" ? app.restart() : app.call("turns.pause"));
    held.open();
    await app.next("turn.interrupted");
    await app.call("turns.resume");
  }
  expect((await app.finished(turn)).status).toBe("completed");
  expect(outcomes(app)).toMatchObject([{ status: how === "skip" ? "skipped" : "passed" }]);
});

test("auto leaves small changes and prose alone, and on a local model waits to be asked", async ({ skip }) => {
  await using app = await start(skip, [], { ACCEPTANCE: "auto" });
  const file = (path, lines) => ["write_file", { path, content: "// line\n".repeat(lines) }];
  await app.results([file("a.js", 58), file("b.js", 1), file("notes.md", 100)]);
  expect(app.all("acceptance.offered")).toEqual([]);
  await app.results([file("c.js", 60)]);
  await app.results([file("d.js", 1), file("e.js", 1), ["write_file", { path: "fee.mjs", content: RIGHT }]]);
  expect([app.all("acceptance.offered").length, app.all("acceptance.started").length]).toEqual([2, 0]);

  app.model.push(passes());
  expect(await app.call("acceptance.run")).toMatchObject({ status: "passed" });
  await app.call("chats.setOptions", { acceptance: "off" });
  await app.results([file("f.js", 100)]);
  await app.call("chats.setOptions", { acceptance: "always" });
  await app.results([file("more.md", 100)]);
  expect([app.all("acceptance.offered").length, outcomes(app).length]).toEqual([2, 1]);
});

test("on a hosted model auto starts by itself, and skipped tests show nothing", async ({ skip }) => {
  const skipped = 'import test from "node:test";\ntest.skip("free from 50", () => {});\n';
  const tester = [
    callsAll(write(PATH, skipped), run(`node --test ${PATH}`), report("passed", 1)),
    calls(...report("untested")),
  ];
  await using app = await start(skip, [edit(RIGHT + "// line\n".repeat(60)), says("Done."), ...tester], {
    ACCEPTANCE: "auto",
  });
  const form = {
    provider: "deepseek",
    baseUrl: app.model.baseUrl,
    model: "test",
    keys: [{ value: "sk-for-the-mock" }],
  };
  await app.call("chats.setModel", { profileId: (await app.runtime.call("profiles.save", form)).id });
  await app.send(REQUEST);

  expect(app.model.lastToolResult()).toContain("all were skipped");
  expect(outcomes(app)).toMatchObject([
    { status: "inconclusive", headline: "1 of 1 requirement not tested: Free from 50." },
  ]);
});

test("without a sandbox nothing runs, unless the user has allowed the host", async ({ skip }) => {
  await using app = await afterChange(skip, [edit(`${RIGHT}// more\n`), says("Done."), passes()], { SANDBOX: "off" });
  await app.send(REQUEST);
  await app.send("Again", { allow: ["host"] });
  expect(outcomes(app)).toMatchObject([
    { status: "inconclusive", headline: expect.stringContaining("sandbox is switched off") },
    { status: "passed", unsandboxed: true },
  ]);
});

test("keeping never overwrites, and never follows a link out of the workspace", async ({ skip }) => {
  await using app = await afterChange(skip, [passes()]);
  using elsewhere = tempFolder();
  await app.send(REQUEST);
  symlinkSync(elsewhere.path, join(app.folder.path, "test"), "junction");
  await expect(app.call("acceptance.keep")).rejects.toThrow("leads out of the workspace");
  expect(existsSync(join(elsewhere.path, "fee.acceptance.test.mjs"))).toBe(false);

  unlinkSync(join(app.folder.path, "test"));
  mkdirSync(join(app.folder.path, "test"));
  writeFileSync(join(app.folder.path, PATH), "mine");
  expect(await app.call("acceptance.keep")).toEqual({ kept: [] });
  await expect(app.call("acceptance.keep", { paths: [PATH] })).rejects.toThrow("already exists");
  await expect(app.call("acceptance.keep", { paths: ["other.js"] })).rejects.toThrow("no test at other.js");
  expect(await app.read(PATH)).toBe("mine");
});
