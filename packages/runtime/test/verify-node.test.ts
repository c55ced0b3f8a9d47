import { calls, says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { installTools, manifest } from "../../verify/test/node/tools.ts";
import { startApp } from "./app.ts";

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
