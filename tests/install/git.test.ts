import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { repoRoot } from "../../packages/testkit/src/index.ts";
import { computer } from "./computer.ts";
import { embeds, holdsOnlyWhatRuns, runsATask, runsTheBuiltInModel, serves } from "./uses.ts";

test("the last commit, installed from a git URL, works with the checkout gone", async () => {
  using user = computer();
  const checkout = join(user.path, "checkout");
  await user.run("git", ["clone", "--quiet", "--depth=1", pathToFileURL(repoRoot).href, checkout]);
  // CI often has no branch checked out.
  await user.run("git", ["checkout", "--quiet", "-B", "installed"], { cwd: checkout });
  await user.install(`git+${pathToFileURL(checkout).href}`);
  rmSync(checkout, { recursive: true });
  const tiller = join(user.project, "node_modules", ".bin", "tiller");

  holdsOnlyWhatRuns(join(user.project, "node_modules"));
  await runsATask(user, tiller);
  await serves(user, tiller);
  await embeds(user);
  await runsTheBuiltInModel(user, tiller);
});
