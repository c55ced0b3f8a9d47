import type { CheckResult, Finding, Findings } from "@tiller/protocol";
import type { Report } from "./check.ts";

/** One run of a check, as far as comparing needs it. */
export interface Run {
  readonly report: Report;
  readonly exitCode: number;
  readonly timedOut: boolean;
  readonly output: string;
  readonly durationMs: number;
}

export type Comparison = Omit<CheckResult, "runner" | "project" | "command">;

const LISTED = 50;
const DETAIL_CHARS = 1500;

function listed(findings: readonly Finding[]): Findings {
  const first = findings
    .slice(0, LISTED)
    .map((one) => ({ ...one, detail: one.detail?.slice(0, DETAIL_CHARS).toWellFormed() }));
  return { total: findings.reduce((sum, { count = 1 }) => sum + count, 0), first };
}

function itemisedFailures({ report }: Run): Map<string, Finding> {
  if (report.kind === "counts") return new Map([...report.counts].map(([id, found]) => [id, { id, ...found }]));
  const tests = report.kind === "tests" ? [...report.tests] : [];
  return new Map(tests.flatMap(([id, { status, detail }]) => (status === "failed" ? [[id, { id, detail }]] : [])));
}

/** Why the run says nothing about single tests or rules, although it was not green. */
function wholeFailure(run: Run): string | undefined {
  if (run.timedOut) return "It did not finish in time.";
  if (run.report.kind === "not_started") return run.report.problem;
  return run.exitCode !== 0 && !itemisedFailures(run).size ? `It exited with status ${run.exitCode}.` : undefined;
}

/** What `from` has more of than `than`. */
function excess(from: ReadonlyMap<string, Finding>, than: ReadonlyMap<string, Finding>): Finding[] {
  return [...from.values()].flatMap((finding) => {
    const other = than.get(finding.id);
    const more = (finding.count ?? 1) - (other ? (other.count ?? 1) : 0);
    return more > 0 ? [finding.count === undefined ? finding : { ...finding, count: more }] : [];
  });
}

function byId(findings: readonly Finding[]): Map<string, Finding> {
  return new Map(findings.map((finding) => [finding.id, finding]));
}

function statusIn({ report }: Run, id: string): string | undefined {
  return report.kind === "tests" ? report.tests.get(id)?.status : undefined;
}

/** A file that did not load stands for its tests. Once they run, that entry is fixed and not lost. */
function wasStandIn(id: string, now: Run): boolean {
  const ids = now.report.kind === "tests" ? [...now.report.tests.keys()] : [];
  return ids.some((other) => other.startsWith(id) && /^(::| > )/.test(other.slice(id.length)));
}

function lostTests(before: Run, now: Run): Finding[] {
  const tests = before.report.kind === "tests" ? [...before.report.tests] : [];
  return tests.flatMap(([id, { status }]) => {
    const since = statusIn(now, id);
    if (status === "skipped" || since === "passed" || since === "failed") return [];
    if (since === "skipped") return [{ id, detail: "It is skipped now." }];
    return status === "failed" && wasStandIn(id, now) ? [] : [{ id, detail: "It is gone." }];
  });
}

function isOnlyExit({ report }: Run): boolean {
  return report.kind === "exit";
}

/**
 * Only what got worse counts against a change. `before` is undefined if that state could not be rebuilt, and `again`
 * is a second run on the same files as `now`.
 */
export function compare(now: Run, before: Run | undefined, again?: Run): Comparison {
  const none = listed([]);
  const tests = now.report.kind === "tests" ? [...now.report.tests.values()] : undefined;
  const passed = tests?.filter(({ status }) => status === "passed").length;
  const { exitCode, output, durationMs } = now;
  const base = {
    passed,
    exitCode,
    output,
    durationMs,
    newFailures: none,
    oldFailures: none,
    fixed: none,
    flaky: none,
    lost: none,
  };
  const [brokeNow, brokeBefore] = [wholeFailure(now), before && wholeFailure(before)];
  const failsNow = itemisedFailures(now);

  if (brokeNow) {
    const whole = listed([{ id: "The whole check", detail: isOnlyExit(now) && !now.timedOut ? undefined : brokeNow }]);
    if (!before)
      return { ...base, outcome: "unverified", problem: `${brokeNow} There is no earlier run to compare with.` };
    const isAsBefore = brokeBefore || (isOnlyExit(now) && before.exitCode !== 0);
    if (isAsBefore) {
      const since = now.report.kind === "not_started" ? "" : " It failed before the change too, so it shows nothing.";
      return { ...base, outcome: "unverified", problem: brokeNow + since };
    }
    if (again && !wholeFailure(again)) {
      const second = compare(again, before);
      return { ...second, flaky: listed([...whole.first, ...second.flaky.first]) };
    }
    return { ...base, outcome: "failed", newFailures: whole };
  }

  if (failsNow.size && (!before || (brokeBefore && !isFirstRun(before)))) {
    const problem = `It fails, and ${before ? "could not run" : "could not be run"} before the change, so nothing says whether that is new.`;
    return { ...base, outcome: "unverified", problem, oldFailures: none, newFailures: listed([...failsNow.values()]) };
  }
  const failedBefore = before ? itemisedFailures(before) : new Map<string, Finding>();
  // Tests of a file that did not load were failing with it.
  const standIns = [...failedBefore.keys()].filter(
    (id) => before?.report.kind === "tests" && !statusIn(now, id) && wasStandIn(id, now),
  );
  const worse = excess(failsNow, failedBefore).filter(({ id }) => !standIns.some((file) => id.startsWith(file)));
  const flaky = worse.filter(({ id }) => again && !wholeFailure(again) && statusIn(again, id) === "passed");
  const newFailures = worse.filter((finding) => !flaky.includes(finding));
  const lost = before ? lostTests(before, now) : [];
  const stillFails = byId([
    ...failsNow.values(),
    ...lost,
    ...standIns.filter((file) => [...failsNow.keys()].some((id) => id.startsWith(file))).map((id) => ({ id })),
  ]);
  const found = {
    ...base,
    newFailures: listed(newFailures),
    oldFailures: listed(excess(failsNow, byId(worse))),
    fixed: listed(brokeBefore && !isFirstRun(before) ? [{ id: "The whole check" }] : excess(failedBefore, stillFails)),
    flaky: listed(flaky),
    // A file that no longer loads takes its tests with it, and is reported as the failure that it is.
    lost: listed(newFailures.length ? [] : lost),
  };
  if (newFailures.length) return { ...found, outcome: "failed" };
  if (lost.length)
    return { ...found, outcome: "unverified", problem: "Tests that ran before the change are gone or skipped." };
  const isGreen = tests ? Boolean(passed) : !failsNow.size;
  return { ...found, outcome: isGreen ? "passed" : "empty" };
}

/** The project, or its tests, came with the change, so whatever fails is the change's. */
function isFirstRun(before: Run | undefined): boolean {
  return before?.report.kind === "not_started" && before.report.isAbsent === true;
}
