import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import { messageOf } from "../../packages/protocol/src/index.ts";
import { buildIfStale } from "../build/stale.ts";
import { programs } from "../build/targets.ts";
import { makeFixture } from "../fixture/make.ts";
import { root } from "../setup/locations.mjs";

const { version } = manifest;
const name = `tests/fixtures/data-${version}`;

try {
  const { values } = parseArgs({ options: { replace: { type: "boolean" } } });
  if (existsSync(join(root, name))) {
    if (execFileSync("git", ["tag", "--list", `v${version}`], { cwd: root }).length)
      throw new Error(`Version ${version} is released, so ${name} must stay as it is. Raise the version first.`);
    if (!values.replace)
      throw new Error(`${name} exists. If ${version} is not released yet, run: npm run fixture -- --replace`);
  }
  await buildIfStale(programs);
  await makeFixture(join(root, name));
  console.log(`Wrote ${name}. Check it with: npm test -- tests/fixture.test.ts`);
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
