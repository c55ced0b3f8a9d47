import { calls, says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { needsProgram } from "../../verify/test/native/checked.ts";
import { installTools, manifest } from "../../verify/test/node/tools.ts";
import { startApp } from "./app.ts";

const PROJECTS = [
  {
    program: "pytest",
    source: "fee.py",
    files: {
      "fee.py": "def fee():\n    return 5\n",
      "test_fee.py": "from fee import fee\ndef test_fee(): assert fee() == 5\ndef test_old(): assert fee() == 0\n",
    },
    ids: ["test_fee.py::test_fee", "test_fee.py::test_old"],
  },
  {
    program: "go",
    source: "fee.go",
    files: {
      "go.mod": "module shop\n\ngo 1.19\n",
      "fee.go": "package shop\nfunc Fee() int { return 5 }\n",
      "fee_test.go": `package shop
import "testing"
func TestFee(t *testing.T) { if Fee() != 5 { t.Fail() } }
func TestOld(t *testing.T) { if Fee() != 0 { t.Fail() } }
`,
    },
    ids: ["shop::TestFee", "shop::TestOld"],
  },
  {
    program: "cargo",
    source: "src/lib.rs",
    files: {
      "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
      "src/lib.rs": `pub fn fee() -> u32 { return 5 }
#[test] fn costs() { assert_eq!(fee(), 5) }
#[test] fn old() { assert_eq!(fee(), 0) }
`,
    },
    ids: ["src/lib.rs::costs", "src/lib.rs::old"],
  },
];

// Go may have to build its standard library first.
test.for(PROJECTS)(
  "$program: a new failure is caught, and an old one is not blamed",
  { timeout: 300_000 },
  async (project, { skip }) => {
    const {
      program,
      source,
      files,
      ids: [caught, old],
    } = project;
    needsProgram(program, skip);
    const edit = (from, to) =>
      calls("edit_file", { path: source, old_string: `return ${from}`, new_string: `return ${to}` });
    await using app = await startApp({
      files,
      mode: "auto",
      env: { ACCEPTANCE: "off", PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" },
      model: [edit("5", "6"), says("All tests pass."), edit("6", "2 + 3"), says("Mended.")],
    });
    await app.needsSandbox(skip);
    await app.start("Tidy the fee");
    await expect.poll(() => app.all("turn.finished"), { timeout: 280_000 }).toHaveLength(1);

    const [broken, mended] = app.all("verification.finished");
    expect(broken).toMatchObject({ verdict: "failed", headline: `1 new failure: ${caught}.` });
    expect(broken.checks[0].oldFailures.first).toMatchObject([{ id: old }]);
    expect(mended).toMatchObject({ verdict: "passed", headline: `1 test passed. 1 old failure remains: ${old}.` });
  },
);

const edit = (path, old_string, new_string) => calls("edit_file", { path, old_string, new_string });
const ids = (findings) => findings.first.map(({ id }) => id);

const TESTS = `const { test } = require("node:test");
const assert = require("node:assert");
const { add } = require("./dist/sum.js");
test("adds", () => assert.equal(add(1, 2), 3));
test("rounds", () => assert.equal(add(0.1, 0.2), 0.3));`;

test("through a project's own scripts, old failures are not blamed and a new one is caught", async ({ skip }) => {
  await using app = await startApp({
    files: {
      "package.json": manifest({ lint: "biome lint src", pretest: "tsc", test: "node --test *.test.js" }),
      "tsconfig.json": JSON.stringify({
        compilerOptions: { rootDir: "src", outDir: "dist", module: "commonjs", lib: ["es5"] },
      }),
      "src/sum.ts": "export const add = (a: number, b: number) => a + b;\n",
      "src/old.ts": "debugger;\n",
      "sum.test.js": TESTS,
    },
    model: [
      calls("read_file", { path: "src/sum.ts" }),
      edit("src/sum.ts", "a + b", "a - b"),
      says("All tests pass."),
      edit("src/sum.ts", "a - b", "b + a"),
      says("Mended."),
    ],
  });
  await app.needsSandbox(skip);
  installTools(app.folder);
  await app.start("Tidy it", { unattended: true, yes: true });

  const broken = await app.next("verification.finished");
  expect(broken.verdict).toBe("failed");
  expect(broken.checks.flatMap((check) => ids(check.newFailures))).toEqual(["sum.test.js > adds"]);
  const mended = await app.next("verification.finished", 2);
  expect(mended.verdict).toBe("passed");
  expect(mended.checks.flatMap((check) => ids(check.oldFailures))).toEqual([
    "src/old.ts: lint/suspicious/noDebugger",
    "sum.test.js > rounds",
  ]);
  expect(app.folder.exists("dist")).toBe(false);
});
