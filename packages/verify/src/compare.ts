import type { CheckResult, Finding, Findings } from "@tiller/protocol";
import type { Report, TestResult } from "./check.ts";
import { EXIT_NOT_FOUND } from "./work.ts";

/** One run of a check, as far as comparing needs it. */
export interface Run {
  readonly report: Report;
  readonly exitCode: number;
  readonly timedOut: boolean;
  readonly output: string;
  readonly durationMs: number;
}

export type Comparison = Omit<CheckResult, "runner" | "project" | "command">;

/** Stands for the failures of a check that does not name them. */
export const WHOLE_CHECK = "The whole check";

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

/** A file or package that does not load has one failed entry, in place of its tests. */
function isTestOf(file: string, id: string): boolean {
  return id.startsWith(`${file}::`) || id.startsWith(`${file} > `);
}

function isInFile(id: string): boolean {
  return /::| > /.test(id);
}

/** The files that load neither time, and for another reason now. What the change did to them is unknown. */
function brokenAnew(failing: ReadonlyMap<string, Finding>, before: ReadonlyMap<string, Finding>): string[] {
  const cause = ({ detail = "" }: Finding): string => detail.replace(/[\d.]+|\S*[\\/]/g, "");
  return [...failing.values()].flatMap((finding) => {
    const earlier = before.get(finding.id);
    return earlier && finding.count === undefined && !isInFile(finding.id) && cause(earlier) !== cause(finding)
      ? [finding.id]
      : [];
  });
}

function wordsOf(failure: Finding | undefined): string | undefined {
  const name = failure?.id.split(/::| > /).at(-1) ?? "";
  return failure?.detail?.replaceAll(name, "").replace(/:\d+/g, "") || undefined;
}

function testsOf(run: Run | undefined): [string, TestResult][] {
  return run?.report.kind === "tests" ? [...run.report.tests] : [];
}

function filesThatLoadAgain(before: Run | undefined, now: Run): string[] {
  const ids = testsOf(now).map(([id]) => id);
  const gone = testsOf(before).filter(([id]) => !statusIn(now, id));
  return gone.map(([file]) => file).filter((file) => ids.some((id) => isTestOf(file, id)));
}

function lostTests(before: Run | undefined, now: Run, loadAgain: readonly string[]): Finding[] {
  return testsOf(before).flatMap(([id, { status, isIncident }]) => {
    const since = statusIn(now, id);
    if (isIncident || status === "skipped" || since === "passed" || since === "failed" || loadAgain.includes(id))
      return [];
    // A package with no tests, which builds again.
    if (status === "failed" && since && !isInFile(id)) return [];
    return [{ id, detail: since ? "It is skipped now." : "It is gone." }];
  });
}

function plainly(now: Run): Omit<Comparison, "outcome"> {
  const [none, { report, exitCode, output, durationMs }] = [listed([]), now];
  const passed =
    report.kind === "tests" ? testsOf(now).filter(([, { status }]) => status === "passed").length : undefined;
  return {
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
}

/** Whether the earlier run says what failed then. If the project came with the change, nothing did. */
function isBaseline(before: Run | undefined): before is Run {
  return (
    before !== undefined &&
    (!wholeFailure(before) || (before.report.kind === "not_started" && before.report.isAbsent === true))
  );
}

function compareWhole(why: string, now: Run, before: Run | undefined, again: Run | undefined): Comparison {
  const whole = listed([{ id: WHOLE_CHECK, detail: now.report.kind === "exit" && !now.timedOut ? undefined : why }]);
  if (again && !wholeFailure(again)) return { ...compare(again, before), flaky: whole };
  const neverStarted =
    now.report.kind === "not_started" &&
    (!isBaseline(before) || (now.exitCode === EXIT_NOT_FOUND && before.report.kind === "not_started"));
  if (neverStarted) return { ...plainly(now), outcome: "unverified", problem: why };
  // With old failures, the exit status was not 0 before either, and may have had this cause as well.
  const mayBeOld =
    before && before.exitCode !== 0 && itemisedFailures(before).size > 0 && testsOf(now).length > 0 && !now.timedOut;
  if (isBaseline(before) && !mayBeOld) return { ...plainly(now), outcome: "failed", newFailures: whole };
  const since = before
    ? "It failed before the change too, so it shows nothing."
    : "There is no earlier run to compare with.";
  return { ...plainly(now), outcome: "unverified", problem: `${why} ${since}` };
}

function compareItems(now: Run, before: Run | undefined, again: Run | undefined): Comparison {
  const failing = itemisedFailures(now);
  const failedBefore = before ? itemisedFailures(before) : new Map<string, Finding>();
  const loadAgain = filesThatLoadAgain(before, now);
  const worse = excess(failing, failedBefore).filter(
    ({ id }) => !loadAgain.some((file) => failedBefore.has(file) && isTestOf(file, id)),
  );
  const incidents = new Set(testsOf(now).flatMap(([id, { isIncident }]) => (isIncident ? [id] : [])));
  const isFlaky = ({ id }: Finding): boolean =>
    again !== undefined &&
    (statusIn(again, id) ?? (incidents.has(id) && !wholeFailure(again) && "passed")) === "passed";
  const lost = lostTests(before, now, loadAgain);
  // A failing test that was renamed fails in the same words. Its lost name still rules out `passed`.
  const gone = new Set(lost.flatMap(({ id }) => (statusIn(now, id) ? [] : (wordsOf(failedBefore.get(id)) ?? []))));
  const renamed = new Set(worse.filter((one) => before && !statusIn(before, one.id) && gone.has(wordsOf(one) ?? "")));
  const newFailures = worse.filter((finding) => !isFlaky(finding) && !renamed.has(finding));
  const halfMended = loadAgain.filter((file) => [...failing.keys()].some((id) => isTestOf(file, id)));
  const unmended = byId([...failing.values(), ...lost, ...halfMended.map((id) => ({ id }))]);
  const found = {
    ...plainly(now),
    newFailures: listed(newFailures),
    oldFailures: listed(excess(failing, byId(worse.filter((finding) => !renamed.has(finding))))),
    fixed: listed(before && !isBaseline(before) ? [{ id: WHOLE_CHECK }] : excess(failedBefore, unmended)),
    flaky: listed(worse.filter(isFlaky)),
    // A file that no longer loads takes its tests with it, and is reported as the failure that it is.
    lost: listed(lost.filter(({ id }) => !newFailures.some((file) => isTestOf(file.id, id)))),
  };
  if (newFailures.length) return { ...found, outcome: "failed" };
  if (lost.length)
    return { ...found, outcome: "unverified", problem: "Tests that ran before the change are gone or skipped." };
  const [unloaded] = brokenAnew(failing, failedBefore);
  if (unloaded)
    return {
      ...found,
      outcome: "unverified",
      problem: `${unloaded} did not load before the change, and now fails in another way.`,
    };
  return { ...found, outcome: (found.passed ?? !failing.size) ? "passed" : "empty" };
}

/**
 * Only what got worse counts against a change. `before` is undefined if that state could not be rebuilt, and `again`
 * is a second run on the same files as `now`.
 */
export function compare(now: Run, before: Run | undefined, again?: Run): Comparison {
  const why = wholeFailure(now);
  if (why) return compareWhole(why, now, before, again);
  const failing = [...itemisedFailures(now).values()];
  if (!failing.length || isBaseline(before)) return compareItems(now, before, again);
  const problem = "It fails, and gave no results before the change, so nothing says whether that is new.";
  return { ...plainly(now), outcome: "unverified", problem, newFailures: listed(failing) };
}
