// Whose a difference between the baseline and the disk is.
import { isAbsolute } from "node:path";
import { fingerprints, inodeOf, type State } from "./entry.ts";
import type { Owner, Span } from "./ledger-store.ts";
import { ancestorsOf, isUntracked, split } from "./places.ts";
import type { Difference } from "./scan.ts";
import { tickAround } from "./stamps.ts";

/** Undefined for the user's own. `wasReported`: the watcher saw it happen. */
export type Blame = (difference: Difference, wasReported: boolean) => { owner: Owner; uncertain: boolean } | undefined;

/** When a command ran. */
export interface Run {
  readonly owner: Owner;
  readonly from: number;
  readonly until: number;
}

/** How a span bears on a path. Where it does not, nothing was saved for it, and a row may be of any age. */
function reachOf({ paths, anywhere }: Span): (path: string) => "named" | "unnamed" | undefined {
  const [named, above] = [new Set(paths), new Set(paths.flatMap(ancestorsOf))];
  return (path) => {
    if (named.has(path) || above.has(path)) return "named";
    for (const folder of ancestorsOf(path).reverse()) {
      if (isUntracked(folder)) return undefined;
      if (named.has(folder)) return "named";
    }
    return anywhere && !isAbsolute(path) ? "unnamed" : undefined;
  };
}

/** Anything that these jobs, or calls that crashed, may have done is theirs, though it may as well be the user's. */
export function blameUnwatched(spans: readonly Span[]): Blame {
  const reaches = spans.map((span) => ({ owner: span, reach: reachOf(span) }));
  return ({ path }) => {
    const found = reaches.findLast(({ reach }) => reach(path));
    return found && { owner: found.owner, uncertain: true };
  };
}

/** For a span that is closed late. What is exactly as its call was going to leave it is that call's beyond doubt. */
export function blameUnclosed(span: Span, isForeseen: (path: string, state: State) => boolean): Blame {
  const otherwise = blameUnwatched([span]);
  return (difference, wasReported) =>
    isForeseen(difference.path, difference.after)
      ? { owner: span, uncertain: false }
      : otherwise(difference, wasReported);
}

/** The time of a write that raised no event, such as one through mapped memory or a hard link. */
function silentWriteAt({ before, stats }: Difference, wasReported: boolean): number | undefined {
  return !wasReported && stats && before?.kind === "file" && inodeOf(before) === `${stats.ino}`
    ? stats.ctimeMs
    : undefined;
}

/** For what is found between calls: a silent write is that of the command that ran at its time. */
export function blameRuns(runs: readonly Run[], otherwise: Blame): Blame {
  return (difference, wasReported) => {
    const at = silentWriteAt(difference, wasReported);
    const run = at ? runs.findLast(({ from, until }) => at >= from - tickAround(at) && at <= until + 1) : undefined;
    // The file system's clock lags, so a time just before the command may be either's.
    return at && run ? { owner: run.owner, uncertain: at < run.from } : otherwise(difference, wasReported);
  };
}

/** For what is found when a call has ended. `earlier` is for silent writes from before it, which only a watcher leaves. */
export function blameCall(span: Span, from: number, jobs: Blame, earlier: Blame | undefined): Blame {
  const reach = reachOf(span);
  return (difference, wasReported) => {
    const how = reach(difference.path);
    if (!how) return undefined;
    const at = how === "unnamed" ? silentWriteAt(difference, wasReported) : undefined;
    if (earlier && at && at < from - tickAround(at)) return earlier(difference, wasReported);
    const mayBeAJob = how === "unnamed" && jobs(difference, wasReported) !== undefined;
    return { owner: span, uncertain: mayBeAJob || difference.wasHidden };
  };
}

/**
 * Things that look new but are older than the call, and came from nowhere that we know: the contents of a
 * renamed dependency folder, say. Undo must not delete those unasked.
 */
export function foundNotMade<Item extends Difference>(differences: readonly Item[], since: number): Item[] {
  const older = differences.filter(({ before, stats }) => {
    if (before !== null || !stats) return false;
    // A rename or a chmod renews the change time. Only Linux keeps a birth time that a copy does not inherit.
    const hasBirth = process.platform === "linux" && stats.isFile() && stats.nlink === 1 && stats.birthtimeMs > 0;
    const at = hasBirth ? stats.birthtimeMs : stats.ctimeMs;
    return at < since - tickAround(at);
  });
  if (!older.length) return [];
  const traits = (path: string, state: State): string[] => [
    ...fingerprints(state),
    ...(state?.kind === "file" ? [`inode ${inodeOf(state)}`] : []),
    ...(state?.kind === "folder" ? [`folder ${split(path)[1]}`] : []),
  ];
  const departed = new Set(differences.flatMap(({ path, before }) => traits(path, before)));
  return older.filter(({ path, after }) => !traits(path, after).some((trait) => departed.has(trait)));
}
