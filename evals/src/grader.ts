import { createStreamMask } from "../../packages/diagnostics/src/index.ts";
import { messageOf, type SandboxStatus } from "../../packages/protocol/src/index.ts";
import { SECRET_SETTINGS } from "../../packages/runtime/src/settings/schema.ts";
import { Shell } from "../../packages/shell/src/index.ts";
import { tempFolder } from "../../packages/testkit/src/index.ts";
import { copyWithChecks, touchedFiles } from "./copies.ts";
import type { Fixture } from "./fixtures.ts";

/** Go may have to compile its standard library first. */
const TIMEOUT_MS = 180_000;
const MAX_OUTPUT_CHARS = 100_000;

export interface Grade {
  readonly passed: boolean;
  readonly checksPassed: number;
  /** The untouchable files that were changed. */
  readonly touched: string[];
  readonly output: string;
}

/** Runs hidden checks as Tiller runs a command: in the sandbox where one works, with no network. */
export class Grader implements AsyncDisposable {
  readonly #folder = tempFolder();
  readonly #shell: Shell;
  readonly #signal: AbortSignal;

  constructor(env: NodeJS.ProcessEnv, signal: AbortSignal) {
    this.#signal = signal;
    this.#shell = new Shell({
      env,
      sandbox: "auto",
      folder: this.#folder.path,
      withheld: [...SECRET_SETTINGS],
      maxJobs: 0,
      mask: () => createStreamMask([], { keysOnly: true }),
    });
  }

  sandbox(): Promise<SandboxStatus> {
    return this.#shell.sandboxStatus();
  }

  async grade(fixture: Fixture, workspace: string): Promise<Grade> {
    const { runner, checks } = fixture;
    const touched = touchedFiles(fixture, workspace);
    using copy = tempFolder();
    try {
      copyWithChecks(fixture, workspace, copy.path);
    } catch (error) {
      return { passed: false, checksPassed: 0, touched, output: `It could not be copied: ${messageOf(error)}` };
    }
    const fence = { workspace: copy.path, writable: true, readOnly: [], hidden: [], readable: [], network: false };
    const result = await this.#shell.forChat("grader").run({
      command: `${runner.program} ${runner.arguments}`,
      cwd: copy.path,
      fence: (await this.sandbox()).works ? fence : undefined,
      timeoutMs: TIMEOUT_MS,
      maxOutputChars: MAX_OUTPUT_CHARS,
      signal: this.#signal,
      onOutput() {},
    });
    this.#signal.throwIfAborted();
    const output = result.output.head + result.output.tail + (result.timedOut ? "\nThe checks ran out of time." : "");
    const checksPassed = output.match(runner.passed)?.length ?? 0;
    return {
      passed: result.exitCode === 0 && checksPassed === checks && !touched.length,
      checksPassed,
      touched,
      output,
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#shell.close();
    this.#folder[Symbol.dispose]();
  }
}
