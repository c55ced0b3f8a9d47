import assert from "node:assert/strict";
import type { Check, Finished } from "../../../packages/verify/src/check.ts";
import { parseChain } from "../../../packages/verify/src/discovery/command-line.ts";
import { biome } from "../../../packages/verify/src/runners/biome.ts";
import { cargoTestCheck } from "../../../packages/verify/src/runners/cargo-test.ts";
import { eslint } from "../../../packages/verify/src/runners/eslint.ts";
import { goTestCheck } from "../../../packages/verify/src/runners/go-test.ts";
import { jest } from "../../../packages/verify/src/runners/jest.ts";
import { nodeTest } from "../../../packages/verify/src/runners/node-test.ts";
import type { NodeTool } from "../../../packages/verify/src/runners/node-tool.ts";
import { pytestCheck } from "../../../packages/verify/src/runners/pytest.ts";
import { ruffCheck } from "../../../packages/verify/src/runners/ruff.ts";
import { tsc } from "../../../packages/verify/src/runners/tsc.ts";
import { vitest } from "../../../packages/verify/src/runners/vitest.ts";
import { weakerCommand } from "../../../packages/verify/src/weakening/commands.ts";
import { configDifferences } from "../../../packages/verify/src/weakening/config-file.ts";
import { suppressions } from "../../../packages/verify/src/weakening/suppressions.ts";
import { mutate, mutateRecords } from "../mutate.ts";
import type { Target } from "../target.ts";

const ORIGIN = { project: "", source: "manifest" };
const TRACE = "Error: 1 is not 2\n    at /project/a.js:1:2\n    at node_modules/b.js:3:4";
const FAILED = { ancestorTitles: ["a"], title: "b", status: "failed", failureMessages: [TRACE] };
const JEST = [
  { testResults: [{ name: "/project/a.js", status: "failed", message: TRACE, assertionResults: [FAILED] }] },
];
const PYTEST = [{ running: "a.py::b" }, { id: "a.py::b", status: "failed", detail: TRACE }, { ended: true }];
const NODE_TEST = ["test:start", "test:fail", "end"].map((type) => ({ type, name: "a", nesting: 0, why: TRACE }));
const CARGO = `{"reason":"build-finished","success":true}
     Running unittests src/lib.rs (target/debug/deps/a-1)
running 2 tests
test a ... ok
test b ... FAILED
failures:
---- b stdout ----
thread 'b' panicked at src/lib.rs:1:2:
failures:
    b
test result: FAILED. 1 passed; 1 failed; 0 ignored; 0 measured`;

const readerOf =
  (tool: NodeTool): Check["read"] =>
  (finished) =>
    tool.read(finished, { project: "", words: [tool.runner] });

/** Each runner's reader, and what the runner writes: lines of text, or of JSON. */
const REPORTS: [read: Check["read"], lines: (string | object)[]][] = [
  [readerOf(jest), JEST],
  [readerOf(vitest), JEST],
  [readerOf(tsc), ["a.ts(1,2): error TS2322: Type 'a' is not 'b'.", "  More."]],
  [readerOf(biome), ["::error title=lint/style/useConst,file=a.ts,line=1,endLine=1,col=1::Use const."]],
  [
    readerOf(eslint),
    [[{ filePath: "/project/a.js", messages: [{ ruleId: "semi", severity: 2, message: "No.", line: 1 }] }]],
  ],
  [readerOf(nodeTest), NODE_TEST],
  [ruffCheck(ORIGIN).read, [[{ filename: "/project/a.py", code: "F401", message: "Unused", location: { row: 1 } }]]],
  [pytestCheck({ ...ORIGIN, original: "/project", python: "python", framework: "pytest" }).read, PYTEST],
  [cargoTestCheck(ORIGIN, []).read, CARGO.split("\n")],
  [goTestCheck(ORIGIN, []).read, ["run", "output", "fail"].map((Action) => ({ Action, Test: "A", Output: TRACE }))],
];
const CONFIGS: [name: string, text: string][] = [
  ["tsconfig.json", '{"compilerOptions": {"strict": true}, "exclude": ["dist"]} // a'],
  ["pyproject.toml", '[tool.ruff]\nselect = ["E", "F"]\n[tool.pytest.ini_options]\naddopts = "-x"\n'],
  ["pytest.ini", "[pytest]\naddopts = -x\n  --strict\n; a\n"],
  [".eslintrc.yml", "rules:\n  semi: [error, always]\n"],
];
const SUPPRESSED: [path: string, line: string][] = [
  ["a.ts", "/* eslint semi: off */"],
  ["a.py", "# ruff: noqa"],
  ["a.go", "//go:build ignore"],
  ["a.rs", "#![allow(warnings)]"],
  ["test.sh", "make || true"],
  ["conftest.py", "def pytest_ignore_collect(path):\n    return True"],
];
const SCRIPT = `A=1 tsc -p "my app" && cd 'b' && vitest run src/*.ts || true`;

export const targets: Record<string, Target> = {
  reports(dice) {
    const [read, lines] = dice.pick(REPORTS);
    const records = lines.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`);
    const input = mutateRecords(dice, records, ["test ", " ... ", "/project/", "at ", "(1,2)", "fail", "pass"]).join(
      "",
    );
    const finished: Finished = {
      ...{ exitCode: dice.pick([0, 1, 1, 101]), timedOut: false, truncated: false, durationMs: 1, root: "/project" },
      ...{ stdout: input, stderr: dice.pick(["", input]) },
      reports: new Map(
        ["tests.json", "eslint.json", "ruff.json", "results.jsonl", "node-test.jsonl"].map((name) => [name, input]),
      ),
    };
    return {
      input,
      check() {
        const report = read(finished);
        if (report.kind === "not_started") assert(report.problem);
        if (report.kind !== "tests") return;
        for (const { status } of report.tests.values()) assert(["passed", "failed", "skipped"].includes(status));
      },
    };
  },
  scripts(dice) {
    const input = mutate(dice, SCRIPT, [" && ", " || ", "$(", " --", "exit 0"]);
    return {
      input,
      check() {
        parseChain(input);
        if (!input.includes("vitest run")) assert(weakerCommand("test", SCRIPT, input), "A step was lost unnoticed.");
      },
    };
  },
  suppressions(dice) {
    const [path, line] = dice.pick(SUPPRESSED);
    const input = `${line}\n${mutate(dice, `${line}\n`)}`;
    const file = { path, change: "changed", added: 1, removed: 0, before: () => "", after: () => input } as const;
    return { input, check: () => assert(suppressions(file).length, "A check was switched off unnoticed.") };
  },
  "check-config"(dice) {
    const [name, before] = dice.pick(CONFIGS);
    const input = mutate(dice, before, ["false", "ignore", "off", "\n[a]\n"], 30_000);
    return {
      input,
      async check() {
        for (const { what } of await configDifferences(name, before, input, () => false)) assert(what);
      },
    };
  },
};
