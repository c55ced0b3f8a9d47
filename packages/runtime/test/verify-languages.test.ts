import { spawnSync } from "node:child_process";
import { calls, needs, says } from "@tiller/testkit";
import { expect, test } from "vitest";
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
    needs(!spawnSync(program, ["--help"]).error, program, skip);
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
