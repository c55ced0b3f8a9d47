import type { CheckResult, EventOf, Evidence } from "@tiller/protocol";
import type { Check } from "./check.ts";
import { compare, type Run } from "./compare.ts";
import { discover } from "./discovery/discover.ts";
import { judge, unverified } from "./headline.ts";
import { isCode } from "./is-code.ts";
import { keep, nameOf, type Results, Runs } from "./runs.ts";
import { weakenings } from "./weakening/weakening.ts";
import type { Work } from "./work.ts";

const SLOW_SECONDS = 60;

type Progress = Pick<EventOf<"verification.progress">, "phase" | "command" | "project" | "index" | "total">;

export interface VerifyOptions {
  readonly signal: AbortSignal;
  readonly place: { kind: "sandbox" | "host" } | { kind: "none"; why: string; mayUseHost: boolean };
  readonly results: Results;
  readonly startsSlowChecks: boolean;
  /** How long each check took last time. */
  readonly seconds: { get(check: string): number; set(check: string, seconds: number): void };
  onStart(): void;
  /** Gives the listener for that run's output. */
  onProgress(progress: Progress): (text: string) => void;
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
  options: VerifyOptions,
): Promise<CheckResult[]> {
  const { results, seconds, onProgress } = options;
  const found: CheckResult[] = [];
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
    seconds.set(nameOf(check), Math.round(now.durationMs / 1000));
    // Green tests need their baseline too, as only it shows that none has vanished.
    const { report } = now;
    const isClean = now.exitCode === 0 && (report.kind === "exit" || (report.kind === "counts" && !report.counts.size));
    const before = isClean ? results.get(await runs.keyOf(check, "before")) : await baseline();
    let comparison = compare(now, before);
    const mayBeFlaky = comparison.outcome === "failed" && now.report.kind !== "counts" && !now.timedOut;
    if (mayBeFlaky) comparison = compare(now, before, await run("again"));
    // This is the next turn's baseline, in which a flaky test would pass for an old failure.
    if (!comparison.flaky.total) keep(results, await runs.keyOf(check, "now"), now);
    found.push({ runner, project, command, ...comparison });
  }
  return found;
}

/** Runs the checks that bear on the work, and says what they show. Rejects if the signal aborts. */
export async function verify(work: Work, options: VerifyOptions): Promise<Evidence> {
  const { place, seconds } = options;
  const code = work.files.filter(isCode).map(({ path }) => path);
  const { checks, skipped, problems } = await discover(work.root, code);
  const doubts = [...problems, ...(await weakenings(work.files, work.root)), ...(work.gap ? [work.gap] : [])];
  if (code.length === skipped.length && !doubts.length)
    return { verdict: "not_applicable", headline: "No code was changed.", reasons: [], checks: [] };
  if (!checks.length)
    return judge(
      [],
      [...doubts, "No checks were found for the changed code. You can name some in .tiller/verify.json."],
    );

  if (place.kind === "none") {
    const offer = place.mayUseHost ? ({ kind: "host", commands: checks.map(where) } as const) : undefined;
    return { ...unverified(`The checks were not run. ${place.why}`), offer };
  }
  const isSlow = (check: Check): boolean => !options.startsSlowChecks && seconds.get(nameOf(check)) > SLOW_SECONDS;
  const slow = checks.filter(
    (check, index) => isSlow(check) || checks.slice(0, index).some((earlier) => earlier.builds && isSlow(earlier)),
  );
  const quick = checks.filter((check) => !slow.includes(check));
  if (quick.length) options.onStart();
  await using runs = new Runs(work, checks, options.signal);
  // Taken first, so that an edit during the runs makes the verdict stale.
  const fingerprint = await runs.fingerprint("now");
  const results = await runAll(work, runs, quick, options);
  const unsandboxed = place.kind === "host" || undefined;
  if (!slow.length) return { ...judge(results, doubts), unsandboxed, fingerprint };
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
