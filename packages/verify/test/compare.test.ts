import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "../src/compare.ts";
import { judge } from "../src/headline.ts";

const run = (report, exitCode, more = {}) => ({
  report,
  exitCode,
  timedOut: false,
  output: "",
  durationMs: 1,
  ...more,
});
const tests = (statuses, exitCode = Number(Object.values(statuses).includes("failed"))) =>
  run({ kind: "tests", tests: new Map(Object.entries(statuses).map(([id, status]) => [id, { status }])) }, exitCode);
const counts = (found) =>
  run(
    { kind: "counts", counts: new Map(Object.entries(found).map(([id, count]) => [id, { count }])) },
    Number(Object.keys(found).length > 0),
  );
const exit = (code) => run({ kind: "exit" }, code);
const cannotStart = run({ kind: "not_started", problem: "pytest is not installed." }, 127);
const ids = ({ first }) => first.map(({ id }) => id);
const evidence = (...runs) => judge([{ runner: "r", project: "", command: "check", ...compare(...runs) }], []);

test("only new failures count, and the headline names the old ones", () => {
  const before = tests({ old: "failed", mended: "failed", fine: "passed" });
  expect(evidence(tests({ old: "failed", mended: "passed", fine: "passed" }), before)).toMatchObject({
    verdict: "passed",
    headline: "2 tests passed. 1 failure fixed. 1 old failure remains: old.",
  });
  const broken = evidence(tests({ old: "failed", mended: "passed", fine: "failed", added: "failed" }), before);
  expect(broken).toMatchObject({ verdict: "failed", headline: "2 new failures: fine, added." });
});

test("a linter is compared by its count for each file and rule", () => {
  const result = compare(counts({ "a: x": 3, "b: x": 1 }), counts({ "a: x": 2, "b: x": 2, "c: y": 1 }));
  expect([result.newFailures.total, result.oldFailures.total, result.fixed.total]).toEqual([1, 3, 2]);
});

test("a failure that passes on a second run is flaky, and is named", () => {
  const [green, red] = [tests({ a: "passed", b: "passed" }), tests({ a: "passed", b: "failed" })];
  expect(evidence(red, green, green)).toMatchObject({ verdict: "passed", headline: "1 test passed. Flaky: b." });
  expect(evidence(red, green, red).verdict).toBe("failed");
  expect(evidence(exit(1), exit(0), exit(0)).headline).toBe("1 check passed. Flaky: check.");
});

test.for([
  ["an opaque command that fails both times", "unverified", exit(1), exit(2)],
  ["an opaque command that the change broke", "failed", exit(1), exit(0)],
  ["a suite that starts neither time", "unverified", cannotStart, cannotStart],
  ["a suite that the change stopped from starting", "failed", cannotStart, tests({ a: "passed" })],
  ["green tests in a run that exits with an error", "failed", tests({ a: "passed" }, 1), tests({ a: "passed" })],
  ["a suite that hangs since the change", "failed", { ...exit(137), timedOut: true }, exit(0)],
  ["a failure with no state to compare with", "unverified", tests({ a: "failed", b: "passed" }), undefined],
  ["nothing but old failures", "unverified", tests({ a: "failed" }), tests({ a: "failed" })],
  ["nothing but old lint", "unverified", counts({ "a: x": 1 }), counts({ "a: x": 1 })],
  ["a suite with no tests", "unverified", tests({}), tests({})],
  ["a failing test that was deleted", "unverified", tests({ a: "passed" }), tests({ a: "passed", "f::b": "failed" })],
  [
    "a test that became skipped",
    "unverified",
    tests({ a: "passed", b: "skipped" }),
    tests({ a: "passed", b: "passed" }),
  ],
  ["green tests that ran as a bare command", "unverified", exit(0), tests({ a: "passed" })],
  ["a file that loads again", "passed", tests({ "f::a": "passed" }), tests({ f: "failed" })],
])("%s is %s", ([, verdict, now, before]) => {
  expect(evidence(now, before).verdict).toBe(verdict);
});

test("the failing tests of a file that did not load before are not the change's", () => {
  const result = compare(tests({ "f::a": "passed", "f::b": "failed", "f2::c": "failed" }), tests({ f: "failed" }));
  expect([ids(result.newFailures), ids(result.oldFailures), ids(result.fixed)]).toEqual([["f2::c"], ["f::b"], []]);
});

test("passed means: something is green, nothing that passed got worse, and no test went missing", async () => {
  const suite = fc.dictionary(
    fc.constantFrom("f::a", "f::b", "g::a", "g::b"),
    fc.constantFrom("passed", "failed", "skipped"),
  );
  await fc.assert(
    fc.property(suite, suite, (now, before) => {
      const isWorse = Object.keys(now).some((id) => now[id] === "failed" && before[id] !== "failed");
      const isLost = Object.keys(before).some((id) => before[id] !== "skipped" && (now[id] ?? "skipped") === "skipped");
      const isGreen = Object.values(now).includes("passed");
      const expected = isWorse ? "failed" : isGreen && !isLost ? "passed" : "unverified";
      expect(evidence(tests(now), tests(before)).verdict).toBe(expected);
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test("a package that compiles neither time, and for another reason now, is not passed", () => {
  const broken = (detail) =>
    run(
      {
        kind: "tests",
        tests: new Map([
          ["shop", { status: "failed", detail }],
          ["cart::A", { status: "passed" }],
        ]),
      },
      1,
    );
  expect(evidence(broken("a.go:9: undefined: x"), broken("a.go:3: undefined: x")).verdict).toBe("passed");
  expect(evidence(broken("a.go:9: undefined: y"), broken("a.go:3: undefined: x")).verdict).toBe("unverified");
});
