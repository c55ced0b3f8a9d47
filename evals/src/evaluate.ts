import { mkdirSync, mkdtempSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Attempt, attempt } from "./attempt.ts";
import { Grader } from "./grader.ts";
import type { Options } from "./options.ts";
import { flawsOf } from "./prove.ts";
import { HEADING, row, summarize, totals } from "./report.ts";
import { isInstalled } from "./runners.ts";

export interface Surroundings {
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
  print(line: string): void;
}

async function prove({ fixtures, json }: Options, grader: Grader, { print }: Surroundings): Promise<boolean> {
  const proofs: { task: string; flaws: string[] }[] = [];
  for (const fixture of fixtures) {
    const flaws = await flawsOf(fixture, grader);
    proofs.push({ task: fixture.name, flaws });
    const sound = "fails as shipped and with its wrong fix, passes with its solution";
    if (!json) print(`${fixture.name.padEnd(21)} ${flaws.join(" ") || sound}`);
  }
  print(json ? JSON.stringify({ proofs }) : "\nNo model was run. To score one, give --profile or --model.");
  return proofs.every(({ flaws }) => !flaws.length);
}

function resultsFolder(wanted: string | undefined): string {
  if (wanted === undefined) return realpathSync.native(mkdtempSync(join(tmpdir(), "tiller-eval-")));
  mkdirSync(wanted, { recursive: true });
  if (readdirSync(wanted).length) throw new Error(`${wanted} is not empty. Give --out a new folder.`);
  return realpathSync.native(wanted);
}

async function score(options: Options, flags: string[], grader: Grader, around: Surroundings): Promise<void> {
  const { env, signal, print } = around;
  const { works: isSandboxed, problem } = await grader.sandbox();
  if (!isSandboxed && !options.unsandboxed)
    throw new Error(
      `No sandbox works here. ${problem ?? ""}\nSee "tiller doctor". On a machine that you can throw away, --unsandboxed lets the model's commands run on the host.`,
    );
  const out = resultsFolder(options.out);
  const show = options.json ? (): void => {} : print;
  const attempts: Attempt[] = [];
  const report = (): object => ({ flags, sandboxed: isSandboxed, folder: out, summary: summarize(attempts), attempts });

  show(`The copies, the run logs and results.json go to ${out}\n\n${HEADING}`);
  for (const fixture of options.fixtures) {
    const result = await attempt(fixture, { env, flags, isSandboxed, out, grader, signal });
    attempts.push(result);
    // After each task, so that a run that is stopped keeps what it has.
    writeFileSync(join(out, "results.json"), `${JSON.stringify(report(), null, 2)}\n`);
    show(row(result));
  }
  print(options.json ? JSON.stringify(report()) : `\n${totals(summarize(attempts))}`);
}

/** Scores the model, or with none proves the tasks. False if a task is flawed: a low score is no error. */
export async function evaluate(options: Options, around: Surroundings): Promise<boolean> {
  for (const runner of new Set(options.fixtures.map(({ runner }) => runner)))
    if (!isInstalled(runner)) throw new Error(`Some tasks need ${runner.program}. Install it, or name other tasks.`);
  await using grader = new Grader(around.env, around.signal);
  if (!options.flags) return await prove(options, grader, around);
  await score(options, options.flags, grader, around);
  return true;
}
