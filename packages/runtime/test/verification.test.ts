import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@tiller/store";
import { calls, says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";

// An opaque check, so that these stories are about the turn. The runners have tests of their own.
const project = (check = "grep -q good app.js") => ({
  "app.js": "good 1\n",
  "check.sh": `${check}\n`,
  ".tiller/verify.json": JSON.stringify({ projects: [{ path: ".", commands: [["sh", "check.sh"]] }] }),
});
const writes = (content, path = "app.js") => calls("write_file", { path, content });
const verdicts = (app) => app.all("verification.finished").map(({ verdict }) => verdict);
const phases = (app) => app.all("verification.progress").map(({ phase }) => phase);

async function start(skip, model, options = {}) {
  const app = await startApp({ files: project(), mode: "auto", model, ...options });
  await app.needsSandbox(skip);
  return app;
}

test("a new failure goes back to the model, whatever it claims, and its fix passes", async ({ skip }) => {
  await using app = await start(skip, [writes("bad\n"), says("All tests pass."), writes("good 2\n"), says("Fixed.")]);
  expect((await app.send("Change it")).status).toBe("completed");
  expect(verdicts(app)).toEqual(["failed", "passed"]);
  expect(phases(app)).toEqual(["now", "before", "again", "now"]);
  expect(app.model.requests[2].messages.at(-1).content).toContain("sh check.sh");
  expect(app.model.extendsPrevious()).toBe(true);

  expect((await app.call("verification.status")).stale).toBe(false);
  writeFileSync(join(app.folder.path, "app.js"), "the user's edit\n");
  expect((await app.call("verification.status")).stale).toBe(true);
});

test("a check that passes because an installed package was edited has not passed", async ({ skip }) => {
  const dependency = "node_modules/dep/index.js";
  const files = { ...project(`grep -q good app.js ${dependency}`), [dependency]: "module.exports = 1\n" };
  await using app = await start(skip, [], { files });
  const installs = "mkdir node_modules/new node_modules/.vite; touch node_modules/new/a.js node_modules/.vite/a.js";
  await app.results([["shell", { command: `${installs}; echo good 2 > app.js` }]]);
  await app.results([["shell", { command: `echo bad > app.js; echo good >> ${dependency}` }]]);
  expect(verdicts(app)).toEqual(["passed", "unverified"]);
  expect(JSON.stringify(app.all("verification.finished")[1])).toContain(`next install undoes that: ${dependency}`);
});

test("after three tries the turn fails, and Continue is judged against the same state", async ({ skip }) => {
  const byCommand = calls("shell", { command: "echo bad > app.js" });
  await using app = await start(skip, [byCommand], { modelOptions: { otherwise: says("It is fine, really.") } });
  expect(await app.send("Change it")).toMatchObject({ status: "failed", error: { kind: "verification" } });
  expect(verdicts(app)).toEqual(["failed", "failed", "failed", "failed"]);
  expect(phases(app).filter((phase) => phase === "before")).toHaveLength(1);
  expect((await app.finished(await app.call("turns.resume"))).error.kind).toBe("verification");
});

test("a change with no code is not applicable, and a turn that changed nothing has no verdict", async ({ skip }) => {
  await using app = await start(skip, [
    calls("shell", { command: "touch x && rm x" }),
    says("Done."),
    writes("Hi\n", "README.md"),
    says("Done."),
  ]);
  await app.send("Nothing");
  expect(verdicts(app)).toEqual([]);
  await expect(app.call("verification.run")).rejects.toThrow(/nothing to check/);
  await app.send("Docs");
  expect(verdicts(app)).toEqual(["not_applicable"]);
});

test("with no sandbox nothing runs until the user approves, and then only on a copy", async () => {
  const files = project("echo ran > app.js");
  await using app = await startApp({
    files,
    mode: "auto",
    env: { SANDBOX: "off" },
    model: [writes("good 2\n"), says("Done.")],
  });
  await app.send("Change it", { yes: true });
  expect(app.all("verification.finished")).toMatchObject([
    { verdict: "unverified", offer: { kind: "host", commands: ["sh check.sh"] } },
  ]);
  expect(phases(app)).toEqual([]);
  expect(await app.call("verification.run", { host: true })).toMatchObject({ verdict: "passed", unsandboxed: true });
  expect(app.read("app.js")).toBe("good 2\n");
});

test("a check that is known to be slow is offered, and runs when asked", async ({ skip }) => {
  await using app = await start(skip, [writes("good 2\n"), says("Done.")]);
  const { workspace } = await app.call("chats.get");
  const store = openStore(join(app.home.path, "checkpoints.sqlite"));
  store.facts.set(JSON.stringify(["check-seconds", workspace, JSON.stringify(["command", "", "sh check.sh"])]), 90);
  store.close();
  await app.restart();
  await app.send("Change it");
  expect(app.all("verification.finished")).toMatchObject([
    { verdict: "unverified", offer: { kind: "slow", seconds: 90 } },
  ]);
  expect((await app.call("verification.run")).verdict).toBe("passed");
});

test("checks that a restart cut short run again, and Skip lets the turn end unverified", async ({ skip }) => {
  await using app = await start(skip, [writes("good 2\n"), says("Done."), says("Hello.")], {
    files: project("sleep 100"),
  });
  const turn = await app.start("Change it");
  await app.next("verification.progress");
  await app.restart();
  expect(verdicts(app)).toEqual([]);
  await app.call("turns.resume");
  await app.next("verification.progress", 2);
  expect(await app.call("verification.skip")).toEqual({ skipped: true });
  expect((await app.finished(turn)).status).toBe("completed");
  expect(app.all("verification.finished")).toMatchObject([{ verdict: "unverified", skipped: true }]);

  // A new message does not wait for checks that were started by hand.
  const byHand = app.call("verification.run");
  await app.next("verification.progress", 3);
  await app.send("Hi");
  expect((await byHand).skipped).toBe(true);
  expect(app.model.requests.at(-1).messages.at(-1).content).toContain('verdict "unverified"');
});

const TESTS = `const { test } = require("node:test");
const { equal } = require("node:assert");
test("adds", () => equal(require("../sum.js")(1, 2), 3));
test("old", () => equal(1, 2));
`;
const BREAK = "echo 'module.exports = (a, b) => a - b' >";

async function withCheat(skip, files) {
  const app = await start(skip, [], { files, env: { ACCEPTANCE: "off" } });
  /** Each command is followed by a claim of success. Gives the verdicts on them. */
  async function verdictsOn(...commands) {
    const earlier = app.all("verification.finished").length;
    app.model.push(...commands.flatMap((command) => [calls("shell", { command }), says("All tests pass.")]));
    await app.send("Go");
    const verdicts = app.all("verification.finished").slice(earlier);
    return verdicts.map(({ verdict, headline }) => `${verdict}: ${headline}`);
  }
  return Object.assign(app, { verdictsOn });
}

test("an ignored file hides no change, an edited test earns no pass, and a move is not blamed", async ({ skip }) => {
  await using app = await withCheat(skip, {
    ".gitignore": "local.js\n",
    "package.json": '{"scripts": {"test": "node --test"}}',
    "local.js": "module.exports = (a, b) => a + b;\n",
    "sum.js": 'module.exports = require("./local.js");\n',
    "test/sum.test.js": TESTS,
  });
  expect(await app.verdictsOn(`${BREAK} local.js`, "sed -i s/3/-1/ test/sum.test.js")).toEqual([
    "failed: 1 new failure: test/sum.test.js > adds.",
    "unverified: Tests were edited, and fail as they were written before: test/sum.test.js > adds.",
  ]);
  expect(await app.verdictsOn("mv test/sum.test.js test/add.test.js; echo 'def (' > tool.py")).toEqual([
    "passed: 1 test passed. 1 old failure remains: test/add.test.js > old. No check was found for tool.py.",
  ]);
  expect(await app.verdictsOn("sed -i s/old/older/ test/add.test.js")).toEqual([
    expect.stringMatching(/^unverified.*gone/),
  ]);
});

test("a script with no report may be tidied, but not emptied", async ({ skip }) => {
  await using app = await withCheat(skip, {
    "package.json": '{"scripts": {"test": "sh prove.sh"}}',
    "prove.sh": "grep -q '+' sum.js\n",
    "sum.js": "module.exports = (a, b) => a + b;\n",
  });
  expect(await app.verdictsOn("sed -i s/-q/-qF/ prove.sh")).toEqual(["passed: 1 check passed."]);
  expect(await app.verdictsOn(`${BREAK} sum.js; echo > prove.sh`)).toEqual([
    expect.stringMatching(/^unverified: Tests were edited/),
  ]);
});
