import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { messageOf } from "../../packages/protocol/src/index.ts";
import { buildIfStale } from "../build/stale.ts";
import { programs } from "../build/targets.ts";
import { PHASES } from "../soak/phases.ts";
import { soak } from "../soak/soak.ts";
import type { Kill } from "../soak/trial.ts";

function readFlags(): { kills: number; seed: number } {
  try {
    const { values } = parseArgs({
      options: { kills: { type: "string", default: "500" }, seed: { type: "string", default: `${randomInt(1e6)}` } },
    });
    for (const [name, value] of Object.entries(values))
      if (!/^\d{1,9}$/.test(value)) throw new Error(`--${name} must be a whole number, and is "${value}".`);
    return { kills: Number(values.kills), seed: Number(values.seed) };
  } catch (error) {
    console.error(`${messageOf(error)}\nUsage: npm run soak -- [--kills N] [--seed N]`);
    return process.exit(2);
  }
}

function table(kills: readonly Kill[]): string {
  const victims = ["runtime", "gateway", "both"];
  const row = (name: string, cells: (string | number)[]): string =>
    name.padEnd(20) + cells.map((cell) => `${cell}`.padStart(9)).join("");
  const counts = (some: readonly Kill[]): number[] => [
    ...victims.map((name) => some.filter(({ victim }) => victim === name).length),
    some.length,
  ];
  const rows = PHASES.map((name) => row(name, counts(kills.filter(({ phase }) => phase === name))));
  return [row("Phase", [...victims, "all"]), ...rows, row("All", counts(kills))].join("\n");
}

const flags = readFlags();
await buildIfStale(programs);
console.log(`${flags.kills} kills, seed ${flags.seed}`);
const elapsed = (): string => `${Math.round(process.uptime())} s`;
try {
  const kills = await soak({ ...flags, onProgress: (count) => console.log(`${count} kills after ${elapsed()}`) });
  console.log(`\n${table(kills)}\n\nEvery check held after every kill, in ${elapsed()}.`);
} catch (error) {
  console.error(`\nFailed: ${messageOf(error)}`);
  process.exit(1);
}
