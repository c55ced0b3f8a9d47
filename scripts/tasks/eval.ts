import { printable } from "../../apps/cli/src/terminal/printable.ts";
import { evaluate } from "../../evals/src/evaluate.ts";
import { readOptions } from "../../evals/src/options.ts";
import { messageOf } from "../../packages/protocol/src/index.ts";
import { buildIfStale } from "../build/stale.ts";
import { programs } from "../build/targets.ts";

const stop = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort(new Error("Stopped.")));

try {
  // npm runs scripts in the project's root, and keeps the user's folder in INIT_CWD.
  const options = readOptions(process.argv.slice(2), process.env.INIT_CWD ?? ".");
  if (options.flags) await buildIfStale(programs);
  const print = (line: string): void => console.log(printable(line));
  process.exitCode = (await evaluate(options, { env: process.env, signal: stop.signal, print })) ? 0 : 1;
} catch (error) {
  console.error(printable(messageOf(error)));
  process.exitCode = stop.signal.aborted ? 130 : 2;
}
