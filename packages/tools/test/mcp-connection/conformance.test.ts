import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { repoRoot } from "@tiller/testkit";
import { expect, test } from "vitest";

const require = createRequire(import.meta.url);
const SUITE = require.resolve("@modelcontextprotocol/conformance/dist/index.js");

// `npm run conformance` runs them all.
test.for(["auth/scope-step-up"])("the official conformance scenario %s passes", async (scenario) => {
  const args = [SUITE, "client", "--command", "node scripts/conformance/client.ts", "--scenario", scenario];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd: repoRoot });
  expect(stdout + stderr).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/);
});
