import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repoRoot, tempFolder } from "../packages/testkit/src/index.ts";

test("CI's closing line adds up every step, and a step that fails in silence still counts", () => {
  using reports = tempFolder({
    good: JSON.stringify({ numPassedTests: 5, numFailedTests: 0 }),
    bad: JSON.stringify({ numPassedTests: 1, numFailedTests: 2 }),
  });
  const count = (...steps) =>
    spawnSync(process.execPath, [join(repoRoot, ".ci/count.mjs"), ...steps], { cwd: reports.path, encoding: "utf8" });
  expect(count("0:", "0:good")).toMatchObject({ stdout: "\n5 passed, 0 failed\n", status: 0 });
  expect(count("1:", "1:good", "1:bad", "0:lost")).toMatchObject({ stdout: "\n6 passed, 5 failed\n", status: 1 });
});
