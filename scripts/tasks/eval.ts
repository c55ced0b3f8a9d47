import { printable } from "../../apps/cli/src/terminal/printable.ts";
import { evaluate } from "../../evals/src/evaluate.ts";
import { readOptions } from "../../evals/src/options.ts";
import { messageOf } from "../../packages/protocol/src/index.ts";
import { buildIfStale } from "../build/stale.ts";
import { programs } from "../build/targets.ts";
import { quitSignal } from "../launch/quit-signal.ts";
import { userFolder } from "../launch/user-environment.ts";

const signal = quitSignal();

try {
  const options = readOptions(process.argv.slice(2), userFolder());
  if (options.flags) await buildIfStale(programs);
  const print = (line: string): void => console.log(printable(line));
  process.exitCode = (await evaluate(options, { env: process.env, signal, print })) ? 0 : 1;
} catch (error) {
  console.error(printable(messageOf(error)));
  process.exitCode = signal.aborted ? 130 : 2;
}
