import { existsSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repoRoot } from "../packages/testkit/src/index.ts";
import { SURFACES, TOOLS } from "./surface/surfaces.ts";

test.for(Object.keys(SURFACES))("the public surface is only added to: %s", async (name) => {
  const file = `tests/surface/${name}.txt`;
  const path = join(repoRoot, file);
  const lines = new Set((await SURFACES[name]()).sort());
  const promised = existsSync(path) ? readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean) : [];

  // Not a snapshot assertion, so that --update cannot wave a break through.
  expect(
    promised.filter((line) => !lines.has(line)),
    `BREAK: these lines of ${file} were removed or changed, and users may rely on them. Put them back, or see AGENTS.md`,
  ).toEqual([]);
  await expect(
    `${[...lines].join("\n")}\n`,
    `ADDITION: nothing breaks. If it is meant to stay for ever, run "npm test -- tests/surface.test.ts --update"`,
  ).toMatchFileSnapshot(path);
});

test("no built-in tool is left out of the surface", () => {
  const defined = globSync("packages/{tools,runtime}/src/**/*.ts", { cwd: repoRoot })
    // Only the acceptance agent has these.
    .filter((file) => !file.endsWith("tester-tools.ts"))
    .flatMap((file) => [...readFileSync(join(repoRoot, file), "utf8").matchAll(/defineTool\(\{\s+name: "(\w+)"/g)]);
  expect(new Set(TOOLS.map(({ name }) => name))).toEqual(new Set(defined.map(([, name]) => name)));
});
