import type { Acceptance, Requirement } from "@tiller/protocol";
import type { Boundary } from "@tiller/workspace";
import type { Work } from "../work.ts";
import { runForEvidence } from "./evidence.ts";
import { conclude, objectionTo } from "./report.ts";
import { testPath } from "./test-path.ts";

type Run = Acceptance["runs"][number];
type Conclusion = Pick<Acceptance, "status" | "headline" | "requirements">;

const MAX_TEST_FILES = 10;
const MAX_TEST_CHARS = 200_000;
const OUTDATED = "The test files were changed after it. Run them again.";
const STALE: Conclusion = {
  status: "inconclusive",
  headline: "The files changed while they were being tested, so the result is stale.",
  requirements: [],
};

interface TrialOptions {
  readonly work: Work;
  readonly boundary: Boundary;
  /** Of the files that are on trial. */
  readonly fingerprint: string;
  readonly timeoutMs: number;
}

/** One tester's files and runs. It decides what they show, whatever the tester says. */
export class Trial {
  /** Set once there is nothing more for the tester to do. */
  conclusion: Conclusion | undefined;
  readonly #options: TrialOptions;
  readonly #runs: { run: Run; tests: ReadonlyMap<string, string> }[] = [];
  /** Replaced and never changed, so that a run knows whether its files are still the current ones. */
  #tests: ReadonlyMap<string, string> = new Map();

  constructor(options: TrialOptions) {
    this.#options = options;
  }

  get tests(): ReadonlyMap<string, string> {
    return this.#tests;
  }

  get runs(): Run[] {
    return this.#runs.map(({ run, tests }) =>
      run.problem || tests === this.#tests ? run : { ...run, problem: OUTDATED },
    );
  }

  /** Empty text removes the file. Throws if it may not be written. */
  write(given: string, text: string): string {
    const path = testPath(given, this.#options.boundary, this.#options.work);
    if (text.length > MAX_TEST_CHARS) throw new Error(`A test file may have at most ${MAX_TEST_CHARS} characters.`);
    if ((this.#tests.get(path) ?? "") === text) return path;
    const tests = new Map(this.#tests);
    if (text) tests.set(path, text);
    else tests.delete(path);
    if (tests.size > MAX_TEST_FILES) throw new Error(`You may have at most ${MAX_TEST_FILES} test files.`);
    this.#tests = tests;
    return path;
  }

  async run(command: string, signal: AbortSignal): Promise<Run> {
    const [{ work, timeoutMs }, tests] = [this.#options, this.#tests];
    const ran = await runForEvidence({ work, tests, command, timeoutMs, signal });
    const run = { id: this.#runs.length + 1, ...ran };
    this.#runs.push({ run, tests });
    await this.#endIfStale();
    return run;
  }

  /** Gives what is wrong with the report. If nothing is, the trial is over. */
  async report(requirements: Requirement[]): Promise<string[]> {
    await this.#endIfStale();
    if (this.conclusion) return [];
    const { runs } = this;
    const objections = requirements.flatMap((requirement, index) => {
      const objection = objectionTo(requirement, runs);
      return objection ? [`Requirement ${index + 1}: ${objection}`] : [];
    });
    if (!objections.length) this.conclusion = { ...conclude(requirements), requirements };
    return objections;
  }

  async #endIfStale(): Promise<void> {
    const { work, fingerprint } = this.#options;
    if ((await work.fingerprint("now")) !== fingerprint) this.conclusion = STALE;
  }
}
