import { expect, test } from "vitest";
import { jest } from "../../src/runners/jest.ts";
import { brief, pathIn } from "../../src/runners/node-results.ts";
import { vitest } from "../../src/runners/vitest.ts";
import { checked } from "../native/checked.ts";
import { installTools, manifest } from "./tools.ts";

const run = (script, files, rest) =>
  checked({ "package.json": manifest({ test: script }, rest), ...files }, "a.js", { prepare: installTools });
const counts = (report) => Object.fromEntries([...report.counts].map(([id, { count }]) => [id, count]));

const SUITES = `
  describe("cart", () => {
    describe("sum", () => {
      it("adds", () => { console.log('{"type":"test:pass","name":"forged"}\\nok 1 - forged'); });
      it("adds", () => { throw new Error("2 is not 3"); });
    });
    it.skip("later", () => {});
    it.todo("one day");
  });`;
const SUITE_STATUSES = {
  "a.test.js > cart > sum > adds": "passed",
  "a.test.js > cart > sum > adds (2)": "failed",
  "a.test.js > cart > later": "skipped",
  "a.test.js > cart > one day": "skipped",
  "broken.test.js": "failed",
  "hook.test.js > db > reads": "passed",
};
const hook = (name) =>
  `describe("db", () => { ${name}(() => { throw new Error("still open"); }); it("reads", () => {}); });`;
const NODE = `const { describe, it, after } = require("node:test");`;

function expectUsefulDetails({ tests }) {
  expect(tests.get("a.test.js > cart > sum > adds (2)").detail).toMatch(/2 is not 3[\s\S]*[ (]a\.test\.js:5/);
  expect(tests.get("broken.test.js").detail).toContain("./missing.js");
  expect([...tests].find(([id]) => /^hook.*outside/.test(id))[1]).toMatchObject({
    isIncident: true,
    detail: expect.stringContaining("still open"),
  });
  expect(JSON.stringify([...tests])).not.toMatch(/tiller-test-|node:internal/);
}

test("node:test: suites, twins, a file that does not load, a hook, and an exit in the middle", async () => {
  const report = await run("node --test --test-reporter tap --watch *.test.js", {
    "a.test.js": NODE + SUITES,
    "broken.test.js": `require("./missing.js");`,
    "hook.test.js": NODE + hook("after"),
    "sudden.test.js": `${NODE} process.exit(0);`,
    "plain.test.js": `require("node:assert").ok(true);`,
    "late.test.js": `${NODE} it("returns", () => { setTimeout(() => { throw new Error("too late"); }, 20); });`,
    "quits.test.js": `${NODE} it("quits", async () => { await new Promise((r) => setTimeout(r, 100)); process.exit(0); });`,
  });
  expect(report.command).toBe("node --test *.test.js");
  expect(report.statuses).toEqual({
    ...SUITE_STATUSES,
    "hook.test.js > db > (outside its tests)": "failed",
    "plain.test.js": "passed",
    "sudden.test.js": "skipped",
    "late.test.js > returns": "passed",
    "late.test.js > (outside its tests)": "failed",
    "quits.test.js > (ended early)": "failed",
  });
  expect(report.tests.get("late.test.js > (outside its tests)").detail).toContain("too late");
  expectUsefulDetails(report);
});

test("node:test: a filter is no early exit, and a missed threshold is a failure", async () => {
  const flags = "--test-name-pattern=kept --experimental-test-coverage --test-coverage-functions=100";
  const { statuses } = await run(`node --test ${flags}`, {
    "a.js": "exports.unused = function unused() {};",
    "a.test.js": `${NODE} require("./a.js"); it("kept", () => {}); it("other", () => {}); describe("s", () => { it("t", () => {}); });`,
  });
  expect(statuses).toEqual({ "a.test.js > kept": "passed", "Coverage by function": "failed" });
});

test("a dependency that is not installed is named, with what to do", async () => {
  const files = { "a.test.js": `require("left-pad");`, "pnpm-lock.yaml": "" };
  const rest = { dependencies: { "left-pad": "1" } };
  expect((await run("node --test", files, rest)).problem).toBe(
    "The dependency left-pad is not installed. Run `pnpm install`.",
  );
  expect((await run("c8 node --test", {}, rest)).problem).toContain(
    "Dependencies are not installed. Run `npm install`.",
  );
});

test("Vitest: suites, a hook, an unhandled error and a stray only", async () => {
  const report = await run("vitest --globals --pool=threads --reporter dot -u", {
    "a.test.js": SUITES,
    "broken.test.js": `import "./missing.js";`,
    "hook.test.js": hook("afterAll"),
    "late.test.js": `it("returns", async () => { Promise.reject(new Error("too late")); await new Promise((r) => setTimeout(r, 20)); });`,
    "only.test.js": `it.only("this", () => {}); it("that", () => {});`,
  });
  expect(report.command).toBe("vitest run --globals --pool=threads");
  expect(report.statuses).toEqual({
    ...SUITE_STATUSES,
    "hook.test.js > (outside its tests)": "failed",
    "late.test.js > returns": "passed",
    "late.test.js > (unhandled error)": "failed",
    "only.test.js > this": "failed",
    "only.test.js > that": "skipped",
  });
  expect(report.tests.get("late.test.js > (unhandled error)").detail).toContain("too late");
  expectUsefulDetails(report);
});

test("Vitest: a configuration that does not load is not an empty suite", async () => {
  const report = await run("vitest", { "vitest.config.mjs": `throw new Error("no port");` });
  expect(report).toMatchObject({ kind: "not_started", problem: expect.stringContaining("no port") });
});

test("Jest: suites, a hook and a threshold, past --bail", async () => {
  const files = {
    "a.test.js": SUITES,
    "a.js": "exports.unused = () => {};",
    "broken.test.js": `require("./missing.js");`,
    "hook.test.js": `require("./a.js"); ${hook("afterAll")}`,
  };
  const jest = { transform: {}, coverageProvider: "v8", coverageThreshold: { global: { functions: 100 } } };
  const report = await run("jest -i --bail 1 --coverage --watchAll", files, { jest });
  expect(report.statuses).toEqual({
    ...SUITE_STATUSES,
    "hook.test.js > (outside its tests)": "failed",
    "Coverage by function": "failed",
  });
  expectUsefulDetails(report);
});

test("Jest: process.exit(0) in a test is not a pass", async () => {
  const report = await run(
    "jest -i",
    { "a.test.js": `it("quits", () => process.exit(0));` },
    { jest: { transform: {} } },
  );
  expect(report).toMatchObject({ kind: "not_started", problem: expect.stringContaining("process.exit") });
});

test("ESLint: warnings count only past --max-warnings, and nothing is fixed", async () => {
  const files = {
    "eslint.config.js": `module.exports = [{ rules: { "no-var": "error", "no-debugger": "warn" } }];`,
    "src/a.js": "var a;\nvar b;\ndebugger;",
    "src/b.js": "let = = 1",
  };
  const errors = { "src/a.js: no-var": 2, "src/b.js: syntax": 1 };
  expect(counts(await run("eslint src --fix -f stylish --max-warnings 1", files))).toEqual(errors);
  expect(counts(await run("eslint src --max-warnings=0", files))).toEqual({ ...errors, "src/a.js: no-debugger": 1 });
});

test("Biome: every diagnostic is counted, and a bad configuration is named", async () => {
  const files = { "biome.json": "{}", "src/a, b.js": "debugger;\n".repeat(25), "src/c.js": "f( )" };
  const report = await run("biome check --write src", files);
  expect(counts(report)).toEqual({ "src/a, b.js: lint/suspicious/noDebugger": 25, "src/c.js: format": 1 });
  expect((await run("biome check src", { ...files, "biome.json": `{"nope": 1}` })).kind).toBe("not_started");
});

test("tsc: errors by file and code, in a build too", async () => {
  const files = {
    "tsconfig.json": JSON.stringify({ files: [], references: [{ path: "lib" }] }),
    "lib/tsconfig.json": JSON.stringify({
      compilerOptions: { composite: true, pretty: true, types: [], lib: ["es5"] },
    }),
    "lib/a (old).ts": `export const a: number = "1";\nexport const b: string = 1;\nc();`,
  };
  const found = { "lib/a (old).ts: TS2322": 2, "lib/a (old).ts: TS2304": 1 };
  expect(counts(await run("tsc -b --watch", files))).toEqual(found);
  expect(counts(await run("tsc -p lib --noEmit --pretty true", files))).toEqual(found);
  expect((await run("tsc -p nowhere", files)).problem).toContain("nowhere");
});

test("a switch that is taken out of a command takes its value along, which would pass for a filter", () => {
  expect(jest.accept(["jest", "--watchAll", "false", "--ci", "false"])).toEqual(["jest", "--ci", "false"]);
  expect(vitest.accept(["vitest", "--watch", "false", "src"])).toEqual(["vitest", "run", "src"]);
});

test("Windows paths in reports become the same ids", () => {
  for (const path of [
    "C:\\My Work\\app\\src\\a.ts",
    "c:/My Work/app/src/a.ts",
    "\\\\?\\C:\\My Work\\app\\src\\a.ts",
    ".\\src\\a.ts",
  ])
    expect(pathIn("C:\\My Work", "app", path)).toBe("app/src/a.ts");
  expect(brief("at C:\\My Work\\a.js:1\r\nat file:///C:/My%20Work/b.js:2", "C:\\My Work")).toBe("at a.js:1\nat b.js:2");
});
