import { posix } from "node:path";
import type { Acceptance } from "@tiller/protocol";
import type { Ran, Work } from "../work.ts";

const OUTPUT_CHARS = 6000;
const NAMED = 5;
/** No language parses the first line, and a batch file, which skips it, obeys the second. */
const BROKEN_TEST = ") broken on purpose (\nexit 1\n";
/** As the usual runners count tests that passed, and say that there were none. */
const SOME_PASSED = /\b[1-9]\d* (passed|passing)\b|^[#ℹ] pass [1-9]|^--- PASS|^ok\s+\S+\s+(\(cached\)|[\d.]+s)$/m;
const NONE_PASSED = [
  /\b0 (passed|passing)\b|^[#ℹ] pass 0$|no tests to run/m,
  /\b\d+ (skipped|deselected) in \d|^\s*Tests:?\s+\d+ skipped/m,
  /^Ran 0 tests|^Ran (\d+) tests? in \S+\s+OK \(skipped=\1\)/m,
];
/** As they fail before they reach a test. */
const NONE_FOUND = /no tests ran|No tests? (files )?found|No module named '?pytest|^Could not find '|^Ran 0 tests/m;

export interface Experiment {
  readonly work: Work;
  readonly tests: ReadonlyMap<string, string>;
  readonly command: string;
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
}

async function runOnFreshCopy({ work, tests, command, ...options }: Experiment): Promise<Ran & { altered: string[] }> {
  await using stage = await work.openStage("now", options.signal, tests);
  const ran = await stage.run({ command, cwd: "" }, { ...options, onOutput() {} });
  options.signal.throwIfAborted();
  return { ...ran, altered: await stage.altered() };
}

async function problemOf(experiment: Experiment, ran: Ran, output: string): Promise<string | undefined> {
  const paths = [...experiment.tests.keys()];
  if (!paths.length) return "You have written no test yet.";
  if (ran.timedOut) return "It did not finish in time.";
  if (ran.exitCode === 126 || ran.exitCode === 127) return "The program could not be started.";
  if (ran.exitCode !== 0) {
    if (NONE_FOUND.test(output)) return "The test runner is missing, or found no test.";
    const namesTest = paths.some((path) => `${experiment.command}\n${output}`.includes(posix.parse(path).name));
    return namesTest ? undefined : "It ran none of your test files. Name one in the command.";
  }
  if (NONE_PASSED.some((words) => words.test(output)) && !SOME_PASSED.test(output))
    return "No test ran, or all were skipped.";
  // Whatever the language: a command that really runs the tests cannot succeed once they are broken.
  const control = await runOnFreshCopy({ ...experiment, tests: new Map(paths.map((path) => [path, BROKEN_TEST])) });
  return control.exitCode === 0
    ? "It also exits with 0 when your test files are broken, so it does not run them or it hides their result. Use a plain command with no pipe."
    : undefined;
}

/** Runs the tester's command, and says why the run shows nothing if that is so. */
export async function runForEvidence(experiment: Experiment): Promise<Omit<Acceptance["runs"][number], "id">> {
  const ran = await runOnFreshCopy(experiment);
  const output = [ran.stdout, ran.stderr].filter(Boolean).join("\n");
  const altered = ran.altered.filter((path) => !experiment.tests.has(path));
  const problem = altered.length
    ? `It changed files of the project: ${altered.slice(0, NAMED).join(", ")}.`
    : await problemOf(experiment, ran, output);
  const shown =
    output.length > OUTPUT_CHARS
      ? `${output.slice(0, OUTPUT_CHARS / 3)}\n[…]\n${output.slice((-OUTPUT_CHARS * 2) / 3)}`
      : output;
  return { command: experiment.command, exitCode: ran.exitCode, output: shown.toWellFormed(), problem };
}
