import { spawnSync } from "node:child_process";

export interface Runner {
  readonly program: string;
  readonly versionArgument: string;
  /** Of words that need no quoting in any shell. */
  readonly arguments: string;
  /** Matches once for each check that passed. */
  readonly passed: RegExp;
}

export const RUNNERS: ReadonlyMap<string, Runner> = new Map<string, Runner>([
  [
    "python",
    {
      program: process.platform === "win32" ? "python" : "python3",
      versionArgument: "--version",
      arguments: "-B -m unittest --verbose --buffer hidden_test",
      passed: / \.\.\. ok\r?$/gm,
    },
  ],
  [
    "node",
    {
      program: "node",
      versionArgument: "--version",
      arguments: "--test --test-reporter=tap hidden.test.ts",
      // A file that exits before its tests is reported as one passed test, under its own name.
      passed: /^ok \d+ - (?!hidden\.test\.ts)/gm,
    },
  ],
  [
    "go",
    {
      program: "go",
      versionArgument: "version",
      arguments: "test -vet=off -count=1 -v -run TestHidden .",
      passed: /^--- PASS: TestHidden/gm,
    },
  ],
]);

export function isInstalled({ program, versionArgument }: Runner): boolean {
  return spawnSync(program, [versionArgument], { stdio: "ignore" }).status === 0;
}
