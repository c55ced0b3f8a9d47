import { availableParallelism, cpus, loadavg } from "node:os";
import { longTurn } from "../bench/long-turn.ts";
import { undo } from "../bench/undo.ts";
import { buildIfStale } from "../build/stale.ts";
import { programs } from "../build/targets.ts";

/** Each gives its figures in Markdown. */
const BENCHMARKS = new Map<string, () => Promise<string>>([
  ["undo", undo],
  ["long-turn", longTurn],
]);

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !BENCHMARKS.has(name));
if (unknown) {
  console.error(`There is no benchmark named ${unknown}. There are: ${[...BENCHMARKS.keys()].join(", ")}.`);
  process.exit(2);
}

await buildIfStale(programs);
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${process.platform}, Node ${process.versions.node}`;
console.log(`${machine}, load ${loadavg()[0]?.toFixed(1)}`);
for (const [name, run] of BENCHMARKS)
  if (!wanted.length || wanted.includes(name)) console.log(`\n## ${name}\n\n${await run()}`);
