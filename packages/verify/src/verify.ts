import type { CheckResult, EventOf, Evidence } from "@tiller/protocol";
import type { Check } from "./check.ts";
import { compare, type Run, WHOLE_CHECK } from "./compare.ts";
import { discover } from "./discovery/discover.ts";
import { isUnder } from "./discovery/tree.ts";
import { editedPackages } from "./edited-packages.ts";
import { earlierTests } from "./edited-tests.ts";
import { judge, someOf, unverified } from "./headline.ts";
import { isCode } from "./is-code.ts";
import { afterMoves, type Moves, movesIn } from "./moves.ts";
import { keep, nameOf, type Results, Runs } from "./runs.ts";
import { weakenings } from "./weakening/weakening.ts";
import { EXIT_NOT_FOUND, type Work } from "./work.ts";

const SLOW_SECONDS = 60;

type Progress = Pick<EventOf<"verification.progress">, "phase" | "command" | "project" | "index" | "total">;

export interface VerifyOptions {
  readonly signal: AbortSignal;
  readonly place: { kind: "sandbox" | "host" } | { kind: "none"; why: string; mayUseHost: boolean };
  readonly results: Results;
  /** The commands that the user was shown and approved for the host. If others are found now, they are offered anew. */
  readonly approved?: readonly string[] | undefined;
  readonly startsSlowChecks: boolean;
  /** The time from which the work may have edited installed packages, if it may have. */
  readonly packagesAtRiskSince?: string | undefined;
  /** How long each check took last time. */
  readonly seconds: { get(check: string): number; set(check: string, seconds: number): void };
  onStart(): void;
  /** Gives the listener for that run's output. */
  onProgress(progress: Progress): (text: string) => void;
}

interface Checked {
  readonly results: CheckResult[];
  /** Optional checks whose program is not installed. */
  readonly missing: Check[];
  /** The runs of the tests and commands that passed. */
  readonly green: Map<Check, Run>;
}

const ABSENT: Run = {
  report: { kind: "not_started", problem: "It did not exist.", isAbsent: true },
  ...{ exitCode: 1, timedOut: false, output: "", durationMs: 0 },
};

function where({ command, project }: Check): string {
  return project ? `${command} (in ${project})` : command;
}

async function runAll(
  work: Work,
  runs: Runs,
  checks: readonly Check[],
  moves: Moves,
  options: VerifyOptions,
): Promise<Checked> {
  const { results, seconds, onProgress } = options;
  const found: Checked = { results: [], missing: [], green: new Map() };
  for (const [position, check] of checks.entries()) {
    const { runner, project, command } = check;
    const run = (phase: Progress["phase"]): Promise<Run> =>
      runs.run(
        check,
        phase === "before" ? "before" : "now",
        onProgress({ phase, command, project, index: position + 1, total: checks.length }),
      );
    async function baseline(): Promise<Run | undefined> {
      if (work.gap) return undefined;
      if (work.files.some(({ path, change }) => path === check.source && change === "created")) return ABSENT;
      const key = await runs.keyOf(check, "before");
      const before = results.get(key) ?? (await run("before"));
      keep(results, key, before);
      return before;
    }

    const now = await run("now");
    if (check.isOptional && now.exitCode === EXIT_NOT_FOUND) {
      found.missing.push(check);
      continue;
    }
    seconds.set(nameOf(check), Math.round(now.durationMs / 1000));
    // Green tests need their baseline too, as only it shows that none has vanished.
    const { report } = now;
    const isClean = now.exitCode === 0 && (report.kind === "exit" || (report.kind === "counts" && !report.counts.size));
    const earlier = isClean ? results.get(await runs.keyOf(check, "before")) : await baseline();
    const before = earlier && afterMoves(earlier, moves, project);
    let comparison = compare(now, before);
    const mayBeFlaky = comparison.outcome === "failed" && now.report.kind !== "counts" && !now.timedOut;
    if (mayBeFlaky) comparison = compare(now, before, await run("again"));
    // This is the next turn's baseline, in which a flaky test would pass for an old failure.
    if (!comparison.flaky.total) keep(results, await runs.keyOf(check, "now"), now);
    found.results.push({ runner, project, command, ...comparison });
    if (comparison.outcome === "passed" && report.kind !== "counts") found.green.set(check, now);
  }
  return found;
}

/** Runs the tests as they were on the code as it is. Gives those that pass only since they were edited. */
async function passedByEditing(
  work: Work,
  checks: readonly Check[],
  { green }: Checked,
  moves: Moves,
  { signal, onProgress }: VerifyOptions,
): Promise<string[]> {
  const tests = earlierTests(
    work.root,
    work.files.filter(({ path }) => !moves.has(path)),
    checks,
  );
  const affected = [...green].filter(([{ project }]) => [...tests.keys()].some((path) => isUnder(project, path)));
  await using runs = new Runs(work, checks, signal, tests);
  const names: string[] = [];
  for (const [position, [check, now]] of affected.entries()) {
    const { command, project } = check;
    const progress = { phase: "again", command, project, index: position + 1, total: affected.length } as const;
    const { outcome, newFailures } = compare(await runs.run(check, "now", onProgress(progress)), now);
    if (outcome === "failed") names.push(...newFailures.first.map(({ id }) => (id === WHOLE_CHECK ? command : id)));
  }
  return names;
}

function mayNeed(check: Check, { builds, isShared, project }: Check): boolean {
  return Boolean(builds && (isShared || isUnder(project, check.project) || isUnder(check.project, project)));
}

/** Runs the checks that bear on the work, and says what they show. Rejects if the signal aborts. */
export async function verify(work: Work, options: VerifyOptions): Promise<Evidence> {
  const { place, seconds } = options;
  const ignored = work.ignored.filter(isCode);
  const code = [...work.files.filter(isCode), ...ignored].map(({ path }) => path);
  const { checks, skipped, unchecked, problems } = await discover(work.root, code);
  const doubts = [
    ...problems,
    ...(await weakenings([...work.files, ...work.ignored], work.root)),
    ...(work.gap ? [work.gap] : []),
  ];
  if (code.length === skipped.length && !doubts.length)
    return { verdict: "not_applicable", headline: "No code was changed.", reasons: [], checks: [] };
  if (!checks.length)
    return judge(
      [],
      [...doubts, "No checks were found for the changed code. You can name some in .tiller/verify.json."],
    );

  const isApproved = (check: Check): boolean => options.approved?.includes(where(check)) ?? true;
  if (place.kind === "none" || (place.kind === "host" && !checks.every(isApproved))) {
    const { why, mayUseHost } =
      place.kind === "none" ? place : { why: "They are no longer those that were offered.", mayUseHost: true };
    const offer = mayUseHost ? ({ kind: "host", commands: checks.map(where) } as const) : undefined;
    return { ...unverified(`The checks were not run. ${why}`), offer };
  }
  const isSlow = (check: Check): boolean => !options.startsSlowChecks && seconds.get(nameOf(check)) > SLOW_SECONDS;
  const slow = checks.filter(
    (check, index) =>
      isSlow(check) || checks.slice(0, index).some((earlier) => mayNeed(check, earlier) && isSlow(earlier)),
  );
  const quick = checks.filter((check) => !slow.includes(check));
  if (quick.length) options.onStart();
  await using runs = new Runs(work, quick, options.signal);
  // Taken first, so that an edit during the runs makes the verdict stale.
  const fingerprint = await runs.fingerprint("now");
  // The fingerprint leaves ignored files out, so it cannot tell these states from earlier ones.
  if (ignored.length) options.results.clear();
  const moves = movesIn(work.files);
  const checked = await runAll(work, runs, quick, moves, ignored.length ? { ...options, results: new Map() } : options);
  const { results } = checked;
  const absent = checked.missing.map((check) => `Not run, as it is not installed: ${where(check)}.`);
  if (!results.length) doubts.push(...absent);
  if (judge(results, doubts).verdict === "passed") {
    const edited = await passedByEditing(work, quick, checked, moves, options);
    if (edited.length) doubts.push(`Tests were edited, and fail as they were written before: ${someOf(edited)}.`);
    const patched = await editedPackages(work.root, quick, options.packagesAtRiskSince, options.signal);
    if (patched.length)
      doubts.push(`Installed packages were edited, and the next install undoes that: ${someOf(patched)}.`);
  }
  if (results.length && (await work.fingerprint("now")) !== fingerprint) {
    // An overlay shows edits as they are made, so these runs may have seen either state.
    options.results.clear();
    doubts.push("Files changed while the checks ran. Run them again.");
  }
  const hidden = ignored.filter(({ change }) => change !== "deleted").map(({ path }) => path);
  const limits = [
    ...absent,
    ...(unchecked.length ? [`No check was found for ${someOf(unchecked)}.`] : []),
    ...(hidden.length ? [`Changed, but ignored by git: ${someOf(hidden)}.`] : []),
  ];
  const unsandboxed = place.kind === "host" || undefined;
  if (!slow.length) return { ...judge(results, doubts, limits), unsandboxed, fingerprint };
  const commands = slow.map(where);
  const total = slow.reduce((sum, check) => sum + seconds.get(nameOf(check)), 0);
  const reason = `Not started, as it took ${total} s last time: ${commands.join(", ")}.`;
  return {
    ...judge(results, [...doubts, reason]),
    unsandboxed,
    fingerprint,
    offer: { kind: "slow", commands, seconds: total },
  };
}
