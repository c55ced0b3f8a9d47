import { availableParallelism, cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { app } from "../bench/app/app.ts";
import { longTurn } from "../bench/long-turn.ts";
import { manyChats, manyEvents, manyFiles, manyStreams } from "../bench/scale/parts.ts";
import { stepOverhead } from "../bench/step-overhead.ts";
import { undo } from "../bench/undo.ts";
import { deltaDelay } from "../bench/window/delay.ts";
import { memory, opening, typing } from "../bench/window/parts.ts";
import { buildIfStale } from "../build/stale.ts";
import { programs } from "../build/targets.ts";

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const { values, positionals: wanted } = parseArgs({ allowPositionals: true, options: { minutes: { type: "string" } } });
const minutes = Number(values.minutes ?? (wanted.includes("window-memory") ? 30 : 0.5));
if (!(minutes > 0 && minutes <= 1440)) refuse("--minutes takes a number above 0, up to 1440.");

/** Each gives its figures in Markdown. */
const BENCHMARKS = new Map<string, () => Promise<string>>([
  ["overhead-step", stepOverhead],
  ["overhead-delta", deltaDelay],
  ["app", app],
  ["scale-chats", manyChats],
  ["scale-events", manyEvents],
  ["scale-files", manyFiles],
  ["scale-streams", manyStreams],
  ["undo", undo],
  ["long-turn", longTurn],
  ["window-open", opening],
  ["window-typing", typing],
  ["window-memory", () => memory(minutes)],
]);

const names = [...BENCHMARKS.keys()];
const covers = (given: string, name: string): boolean => name === given || name.startsWith(`${given}-`);
const unknown = wanted.find((given) => !names.some((name) => covers(given, name)));
if (unknown)
  refuse(
    `There is no benchmark named ${unknown}. There are: ${names.join(", ")}. A name's first word, such as scale, runs all that have it.`,
  );

await buildIfStale(programs);
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${process.platform}, Node ${process.versions.node}`;
console.log(`${machine}, load ${loadavg()[0]?.toFixed(1)}`);
for (const [name, run] of BENCHMARKS)
  if (!wanted.length || wanted.some((given) => covers(given, name))) console.log(`\n## ${name}\n\n${await run()}`);
