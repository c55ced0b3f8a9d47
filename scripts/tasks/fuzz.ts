import { randomInt } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { printable } from "../../apps/cli/src/terminal/printable.ts";
import { messageOf } from "../../packages/protocol/src/index.ts";
import { loadCases, TARGETS } from "../fuzz/catalogue.ts";
import { Fuzzer } from "../fuzz/fuzzer.ts";
import { save } from "../fuzz/target.ts";

const SLOW_SECONDS = 2;
const SHOWN_CHARS = 1500;

function readFlags(): { targets: readonly string[]; seed: number; seconds: number; only: number | undefined } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { seed: { type: "string" }, seconds: { type: "string" }, case: { type: "string" } },
    });
    for (const [name, value] of Object.entries(values))
      if (!/^\d{1,9}$/.test(value)) throw new Error(`--${name} must be a whole number, and is "${value}".`);
    const unknown = positionals.find((name) => !TARGETS.includes(name));
    if (unknown) throw new Error(`There is no target named "${unknown}". There are: ${TARGETS.join(", ")}.`);
    if (values.seconds && !Number(values.seconds)) throw new Error("--seconds must be at least 1.");
    return {
      targets: positionals.length ? positionals : TARGETS,
      seed: Number(values.seed ?? randomInt(1e6)),
      seconds: Number(values.seconds ?? 60),
      only: values.case === undefined ? undefined : Number(values.case),
    };
  } catch (error) {
    console.error(`${messageOf(error)}\nUsage: npm run fuzz -- [TARGET…] [--seed N] [--seconds N] [--case N]`);
    return process.exit(2);
  }
}

const { targets, seed, seconds, only } = readFlags();
const share = only === undefined ? { first: 0, cases: Infinity } : { first: only, cases: 1 };
await using fuzzer = new Fuzzer(SLOW_SECONDS);
let findings: string | undefined;
let total = 0;
console.log(`Seed ${seed}`);
for (const target of targets) {
  const { cases, problem } = await fuzzer.run({ target, seed, seconds: seconds / targets.length, ...share });
  total += cases;
  console.log(`${target.padEnd(18)}${`${cases}`.padStart(8)} cases${problem ? "  FAILED" : ""}`);
  if (!problem) continue;
  const number = share.first + cases - 1;
  findings ??= mkdtempSync(join(tmpdir(), "tiller-findings-"));
  console.log(
    `${printable(problem).slice(0, SHOWN_CHARS)}\nAgain: npm run fuzz -- ${target} --seed ${seed} --case ${number}`,
  );
  console.log(`Input: ${save(findings, target, (await loadCases(target, seed))(number).input)}\n`);
  process.exitCode = 1;
}
console.log(`${total} cases. ${findings ? "Some failed." : "Every invariant held."}`);
