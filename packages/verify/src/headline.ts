import type { CheckResult, Evidence, Findings } from "@tiller/protocol";
import { WHOLE_CHECK } from "./compare.ts";

const NAMED = 3;

type Kind = "newFailures" | "oldFailures" | "fixed" | "flaky";

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

function gathered(checks: readonly CheckResult[], kind: Kind): Findings {
  const first = checks.flatMap((check) =>
    check[kind].first.map((one) => (one.id === WHOLE_CHECK ? { id: check.command } : one)),
  );
  return { total: checks.reduce((sum, check) => sum + check[kind].total, 0), first };
}

function named({ first, total }: Findings): string {
  const shown = first.slice(0, NAMED);
  const rest = total - shown.reduce((sum, { count = 1 }) => sum + count, 0);
  return shown.map(({ id }) => id.slice(0, 120)).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

export function someOf(names: readonly string[]): string {
  return named({ first: names.map((id) => ({ id })), total: names.length });
}

export function unverified(reason: string): Evidence {
  return { verdict: "unverified", headline: reason, reasons: [reason], checks: [] };
}

/** `doubts` stand in the way of `passed` whatever the checks say. `limits` say what a pass does not cover. */
export function judge(checks: CheckResult[], doubts: readonly string[], limits: readonly string[] = []): Evidence {
  const problems = checks.flatMap(({ command, problem }) => (problem ? [`${command}: ${problem}`] : []));
  const green = checks.filter(({ outcome }) => outcome === "passed");
  const failed = gathered(
    checks.filter(({ outcome }) => outcome === "failed"),
    "newFailures",
  );
  const [old, fixed, flaky] = [gathered(checks, "oldFailures"), gathered(checks, "fixed"), gathered(checks, "flaky")];
  const reasons = [...doubts, ...problems];
  if (failed.total)
    return {
      verdict: "failed",
      headline: `${counted(failed.total, "new failure")}: ${named(failed)}.`,
      reasons,
      checks,
    };

  if (!green.length && !reasons.length)
    reasons.push(
      old.total ? "No check ran green. All that fails was failing before." : "The checks found no tests to run.",
    );
  if (reasons[0]) return { verdict: "unverified", headline: reasons[0], reasons, checks };
  const tests = green.reduce((sum, { passed = 0 }) => sum + passed, 0);
  const others = green.filter(({ passed }) => passed === undefined).length;
  const what = [tests && counted(tests, "test"), others && counted(others, tests ? "other check" : "check")];
  const headline = [
    `${what.filter(Boolean).join(" and ")} passed.`,
    fixed.total && `${counted(fixed.total, "failure")} fixed.`,
    old.total && `${counted(old.total, "old failure")} ${old.total === 1 ? "remains" : "remain"}: ${named(old)}.`,
    flaky.total && `Flaky: ${named(flaky)}.`,
    ...limits,
  ];
  return { verdict: "passed", headline: headline.filter(Boolean).join(" "), reasons, checks };
}
