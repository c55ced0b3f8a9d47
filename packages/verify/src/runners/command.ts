import type { Check, Finished, Report } from "../check.ts";
import { EXIT_NOT_FOUND, type StageCommand } from "../work.ts";

export interface Launch extends Pick<Check, "project" | "source">, Omit<StageCommand, "cwd"> {}

/** As a user would type it. */
export function lineOf(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./\\-]+$/.test(word) ? word : JSON.stringify(word))).join(" ");
}

/** The report of a command whose program was not found. `advice` says what to do. */
export function notStarted({ exitCode, stderr }: Finished, advice: string): Report | undefined {
  if (exitCode !== EXIT_NOT_FOUND) return undefined;
  const said = stderr.trim().split("\n").at(-1)?.slice(0, 200).trim();
  return { kind: "not_started", problem: `A program was not found${said ? ` (${said})` : ""}. ${advice}` };
}

/** Any command, counted by its exit status. */
export function commandCheck(
  { project, source, ...launch }: Launch,
  advice = "Install it, or put it on the PATH.",
): Check {
  const { command } = launch;
  return {
    runner: "command",
    project,
    source,
    command: typeof command === "string" ? command : lineOf(command),
    plan: () => ({ ...launch, cwd: project }),
    read: (finished) => notStarted(finished, advice) ?? { kind: "exit" },
  };
}
