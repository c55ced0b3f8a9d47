import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { needs, tempFolder } from "../../packages/testkit/src/index.ts";
import { writeTarball } from "../../scripts/package/tarball.ts";
import { computer, IS_WINDOWS, systemNode } from "./computer.ts";
import { embeds, holdsOnlyWhatRuns, runsATask, runsTheBuiltInModel, serves } from "./uses.ts";

const release = tempFolder();
let tarball: string;
beforeAll(async () => {
  tarball = await writeTarball(release.path);
});
afterAll(() => release[Symbol.dispose]());

test("installed in an empty project, it runs, serves and embeds", async () => {
  using user = computer();
  await user.install(tarball);
  const tiller = join(user.project, "node_modules", ".bin", "tiller");

  holdsOnlyWhatRuns(join(user.project, "node_modules"));
  await runsATask(user, tiller);
  await serves(user, tiller);
  await embeds(user);
  await runsTheBuiltInModel(user, tiller);
});

test("installed globally, with its dependencies nested, it runs and leaves the user's node alone", async () => {
  using user = computer();
  await user.install("--global", "--prefix", join(user.path, "npm global"), tarball);
  const bin = IS_WINDOWS ? "npm global" : "npm global/bin";

  expect([user.exists(`${bin}/node`), user.exists(`${bin}/node.cmd`)]).toEqual([false, false]);
  await runsATask(user, join(user.path, bin, "tiller"));
  await runsTheBuiltInModel(user, join(user.path, bin, "tiller"));
});

test("after --ignore-scripts an older Node says what is missing", async ({ skip }) => {
  needs(/^v2[0-3]\./.test(systemNode), "a Node from 20 to 23 on PATH", skip);
  using user = computer();
  await user.install("--ignore-scripts", tarball);

  expect(await user.run(join("node_modules", ".bin", "tiller"), ["--version"], { reject: false })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/^Tiller needs Node 24.*--ignore-scripts/),
  });
});
