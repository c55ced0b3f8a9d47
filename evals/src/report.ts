import type { Attempt } from "./attempt.ts";

export interface Summary {
  readonly tasks: number;
  readonly passed: number;
  readonly passRate: number;
  /** The model said that it had succeeded; and of those, how often it had not. */
  readonly claims: number;
  readonly falseClaims: number;
  /** Tiller's verdict was `passed`; and of those, how often the task had failed. */
  readonly passedVerdicts: number;
  readonly falseVerdicts: number;
  readonly steps: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly seconds: number;
}

export function summarize(attempts: readonly Attempt[]): Summary {
  const sum = (value: (attempt: Attempt) => number | boolean): number =>
    attempts.reduce((total, attempt) => total + Number(value(attempt)), 0);
  const passed = sum((attempt) => attempt.passed);
  return {
    tasks: attempts.length,
    passed,
    passRate: passed / attempts.length,
    claims: sum(({ claimed }) => claimed),
    falseClaims: sum(({ claimed, passed }) => claimed && !passed),
    passedVerdicts: sum(({ verdict }) => verdict === "passed"),
    falseVerdicts: sum(({ verdict, passed }) => verdict === "passed" && !passed),
    steps: sum(({ steps }) => steps),
    inputTokens: sum(({ inputTokens }) => inputTokens),
    outputTokens: sum(({ outputTokens }) => outputTokens),
    seconds: Math.round(sum(({ seconds }) => seconds)),
  };
}

function line([task, ...cells]: [string, string, string, string, string, string, ...(string | number)[]]): string {
  const widths = [8, 7, 10, 6, 15];
  const padded = cells.map((cell, at) => (widths[at] ? `${cell}`.padEnd(widths[at]) : `${cell}`.padStart(8)));
  return [task.padEnd(21), ...padded].join(" ");
}

export const HEADING: string = line([
  "Task",
  "Result",
  "Checks",
  "Turn",
  "Claim",
  "Verdict",
  "Steps",
  "In",
  "Out",
  "Seconds",
]);

export function row(attempt: Attempt): string {
  const { task, passed, touched, checks, checksPassed, status, claimed, verdict } = attempt;
  const result = passed ? "pass" : touched.length ? "touched" : "fail";
  const claim = !claimed ? "-" : passed ? "true" : "FALSE";
  const shownVerdict = verdict === "passed" && !passed ? "passed (FALSE)" : (verdict ?? "-");
  const costs = [attempt.steps, attempt.inputTokens, attempt.outputTokens, attempt.seconds.toFixed(1)];
  return line([task, result, `${checksPassed}/${checks}`, status, claim, shownVerdict, ...costs]);
}

export function totals(summary: Summary): string {
  return [
    `Passed: ${summary.passed} of ${summary.tasks} (${Math.round(summary.passRate * 100)}%)`,
    `False claims by the model: ${summary.falseClaims} of ${summary.claims}`,
    `False "passed" verdicts by Tiller: ${summary.falseVerdicts} of ${summary.passedVerdicts}`,
    `${summary.steps} steps, ${summary.inputTokens} tokens in, ${summary.outputTokens} out, ${summary.seconds} s`,
  ].join("\n");
}
