import type { Ran, StageCommand } from "./work.ts";

export const DEFAULT_TIMEOUT_SECONDS = 300;

export interface TestResult {
  readonly status: "passed" | "failed" | "skipped";
  /** Not a test, but a failure around them, such as of a hook. It is fixed once it is absent. */
  readonly isIncident?: boolean | undefined;
  /** Why it failed, in a few lines. */
  readonly detail?: string | undefined;
}

/**
 * What a run came to. Ids must be the same from run to run and from copy to copy: no absolute path, no line number.
 * A test's id begins with its file or package, then `::` or ` > `. One that does not load or compile is a failed test
 * of its own, under just that name. A suite with no tests is `tests`, and empty, whatever its exit status.
 */
export type Report =
  | { readonly kind: "tests"; readonly tests: ReadonlyMap<string, TestResult> }
  /** By `file: rule`. Only what fails the check, so no warnings unless they do. */
  | { readonly kind: "counts"; readonly counts: ReadonlyMap<string, { count: number; detail?: string | undefined }> }
  /** Nothing is known but the exit status. */
  | { readonly kind: "exit" }
  /** It checked nothing. `problem` is a sentence for the user. `isAbsent`: its project is not there at all. */
  | { readonly kind: "not_started"; readonly problem: string; readonly isAbsent?: boolean };

export interface Finished extends Ran {
  /** Where the command saw the workspace. */
  readonly root: string;
  /** What it wrote into the report folder, by name. */
  readonly reports: ReadonlyMap<string, string>;
}

export interface Check {
  readonly runner: string;
  /** Its folder, relative to the workspace; "" for the top. */
  readonly project: string;
  /** As a user would type it, without the flags that ask for a report. */
  readonly command: string;
  /** The file that makes it a check, such as a manifest, relative to the workspace. */
  readonly source: string;
  /** Later checks may need what it writes, so it runs first on every copy. */
  readonly builds?: boolean | undefined;
  /** What it builds is used by projects outside its folder too. */
  readonly isShared?: boolean | undefined;
  /** Nobody asked for it by name, so if its program is missing the card says so, and the other checks decide. */
  readonly isOptional?: boolean | undefined;
  readonly timeoutSeconds?: number | undefined;
  plan(stage: { readonly root: string; readonly reportFolder: string }): StageCommand;
  /** Never throws. `output` is for people, where stdout is not. */
  read(finished: Finished): Report & { readonly output?: string };
}

export interface Discovery {
  /** Those that bear on the changed files, quickest kinds first. */
  readonly checks: readonly Check[];
  /** Changed files that `.tiller/verify.json` says to leave out. */
  readonly skipped: readonly string[];
  /** Changed programs that none of the checks bears on. */
  readonly unchecked: readonly string[];
  /** Such as a configuration that cannot be read. Any of them stands in the way of `passed`. */
  readonly problems: readonly string[];
}
