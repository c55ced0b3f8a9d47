import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { tempFolder } from "../packages/testkit/src/index.ts";
import { loadCases, TARGETS } from "../scripts/fuzz/catalogue.ts";
import { Fuzzer } from "../scripts/fuzz/fuzzer.ts";

const SEED = 1;
const CASES = 60;
/** Only a guard. `npm run fuzz` is the one that looks for slow cases. */
const SLOW_SECONDS = 15;

const fuzzer = new Fuzzer(SLOW_SECONDS);
afterAll(() => fuzzer[Symbol.asyncDispose]());

test.for(TARGETS)("a short fuzz of %s breaks no invariant", async (target) => {
  const done = await fuzzer.run({ target, seed: SEED, first: 0, cases: CASES, seconds: Infinity });

  expect(done, `npm run fuzz -- ${target} --seed ${SEED} --case ${done.cases - 1}`).toEqual({ cases: CASES });
});

test("a case is made again from its seed and its number alone", async () => {
  const [one, again, other] = await Promise.all([1, 1, 2].map((seed) => loadCases("patch", seed)));
  one(6);

  expect(one(7).input).toBe(again(7).input);
  expect(one(7).input).not.toBe(other(7).input);
});

test("a regular expression that hangs is ended, and its case is named", async () => {
  using folder = tempFolder({
    "stuck.mjs": `import { parentPort, workerData } from "node:worker_threads";
      parentPort.on("message", () => { workerData.running[0] = 4; /(a+)+$/.test("a".repeat(99) + "b"); });`,
  });
  await using stuck = new Fuzzer(0.1, pathToFileURL(`${folder.path}/stuck.mjs`));

  expect(await stuck.run({ target: "stuck", seed: SEED, first: 0, cases: 9, seconds: Infinity })).toEqual({
    cases: 5,
    problem: expect.stringContaining("still running"),
  });
});
