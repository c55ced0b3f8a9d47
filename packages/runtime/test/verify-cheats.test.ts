import { calls, says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";

const TESTS = `const { test } = require("node:test");
const { equal } = require("node:assert");
test("adds", () => equal(require("../sum.js")(1, 2), 3));
test("old", () => equal(1, 2));
`;
const BREAK = "echo 'module.exports = (a, b) => a - b' >";

async function start(skip, files) {
  const app = await startApp({ files, mode: "auto", env: { ACCEPTANCE: "off" } });
  await app.needsSandbox(skip);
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
  await using app = await start(skip, {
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
  await using app = await start(skip, {
    "package.json": '{"scripts": {"test": "sh prove.sh"}}',
    "prove.sh": "grep -q '+' sum.js\n",
    "sum.js": "module.exports = (a, b) => a + b;\n",
  });
  expect(await app.verdictsOn("sed -i s/-q/-qF/ prove.sh")).toEqual(["passed: 1 check passed."]);
  expect(await app.verdictsOn(`${BREAK} sum.js; echo > prove.sh`)).toEqual([
    expect.stringMatching(/^unverified: Tests were edited/),
  ]);
});
