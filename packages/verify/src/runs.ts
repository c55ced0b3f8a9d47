import { type Check, DEFAULT_TIMEOUT_SECONDS } from "./check.ts";
import type { Run } from "./compare.ts";
import type { Moment, Stage, Work } from "./work.ts";

const OUTPUT_CHARS = 8000;
const KEPT_RESULTS = 24;

/** Recent runs, by check and by the files that they ran on. Least recently used first. */
export type Results = Map<string, Run>;

export function nameOf({ runner, project, command }: Check): string {
  return JSON.stringify([runner, project, command]);
}

/** Runs checks on copies of one piece of work. */
export class Runs implements AsyncDisposable {
  readonly #work: Work;
  readonly #signal: AbortSignal;
  /** The checks of one moment share a copy, as a later one may need what an earlier one builds. */
  readonly #stages = new Map<Moment, Promise<Stage>>();
  readonly #fingerprints = new Map<Moment, Promise<string>>();

  readonly #checks: readonly Check[];
  readonly #extraFiles: ReadonlyMap<string, string> | undefined;
  readonly #done = { now: new Set<Check>(), before: new Set<Check>() };

  constructor(work: Work, checks: readonly Check[], signal: AbortSignal, extraFiles?: ReadonlyMap<string, string>) {
    this.#extraFiles = extraFiles;
    this.#checks = checks;
    this.#work = work;
    this.#signal = signal;
  }

  fingerprint(moment: Moment): Promise<string> {
    const known = this.#fingerprints.get(moment) ?? this.#work.fingerprint(moment);
    this.#fingerprints.set(moment, known);
    return known;
  }

  async run(check: Check, moment: Moment, onOutput: (text: string) => void): Promise<Run> {
    this.#done[moment].add(check);
    for (const earlier of this.#checks.slice(0, this.#checks.indexOf(check))) {
      if (earlier.builds && !this.#done[moment].has(earlier)) await this.run(earlier, moment, onOutput);
    }
    const opening = this.#stages.get(moment) ?? this.#work.openStage(moment, this.#signal, this.#extraFiles);
    this.#stages.set(moment, opening);
    const stage = await opening;
    const timeoutMs = (check.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
    const ran = await stage.run(check.plan(stage), { timeoutMs, signal: this.#signal, onOutput });
    this.#signal.throwIfAborted();
    const { output = [ran.stdout, ran.stderr].filter(Boolean).join("\n"), ...report } = check.read({
      ...ran,
      root: stage.root,
      reports: await stage.takeReports(),
    });
    const hasNoTests = report.kind === "tests" && !report.tests.size;
    const { timedOut, durationMs } = ran;
    return {
      report,
      exitCode: hasNoTests ? 0 : ran.exitCode,
      timedOut,
      durationMs,
      output: output.slice(-OUTPUT_CHARS).toWellFormed(),
    };
  }

  async keyOf(check: Check, moment: Moment): Promise<string> {
    return JSON.stringify([this.#work.root, nameOf(check), await this.fingerprint(moment)]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const opening of this.#stages.values()) await (await opening.catch(() => undefined))?.[Symbol.asyncDispose]();
  }
}

export function keep(results: Results, key: string, run: Run): void {
  // What did not start or finish may depend on more than the files.
  if (run.timedOut || run.report.kind === "not_started") return;
  results.delete(key);
  results.set(key, run);
  for (const oldest of [...results.keys()].slice(0, -KEPT_RESULTS)) results.delete(oldest);
}
