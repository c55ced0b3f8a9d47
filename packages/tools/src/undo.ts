import type { Effect, UndoGap } from "@tiller/protocol";
import type { PlannedChange } from "@tiller/workspace/ledger";

/** What a call may change. Paths are spelled as in effects. */
export interface Reach {
  readonly paths: readonly string[];
  /** Anything in the workspace, besides `paths`. */
  readonly anywhere: boolean;
  /** It goes on beside other calls. */
  readonly job: boolean;
  /** Its effects say that undo can bring back all that it destroys, so it must not run if that has stopped being true. */
  readonly promised: boolean;
  /** What a file tool is going to do, in order. */
  readonly planned?: readonly PlannedChange[];
}

/** The undo ledger, as far as tools need it. */
export interface Tracking {
  /** What undo does not cover in the workspace as a whole. */
  gaps(): Promise<UndoGap[]>;
  /** What it would not cover if these paths were destroyed now. "" is the workspace. */
  gapsAt(paths: readonly string[]): Promise<UndoGap[]>;
  /** Saves what may change, does the work once no other change is under way, and records what changed. */
  track<Result>(reach: Reach, signal: AbortSignal, work: () => Promise<Result>): Promise<Result>;
}

/** Undo never moves a branch or touches an index, whoever changed them. */
const REPOSITORY_STATE = /(^|[\\/])\.git[\\/](?!hooks([\\/]|$)|config$|info[\\/])/;

function plannedBy(effect: Effect): PlannedChange[] {
  if (effect.kind === "write") return [{ kind: "write", path: effect.path, hash: effect.afterHash }];
  if (effect.kind === "move") return [{ kind: "move", path: effect.path, to: effect.to.path }];
  return effect.kind === "delete" ? [{ kind: "delete", path: effect.path }] : [];
}

/** What file effects change. Commands track their own changes. */
export function reachOf(effects: readonly Effect[]): Reach {
  const planned = effects.flatMap(plannedBy);
  const paths = planned
    .flatMap((change) => (change.kind === "move" ? [change.path, change.to] : [change.path]))
    .filter((path) => !REPOSITORY_STATE.test(path));
  const promised = effects.every((effect) => effect.kind === "delete" && effect.undoable);
  return { paths, anywhere: false, job: false, promised, planned };
}

/** Adds to a file effect whether undo will be able to take it back. A move always can be. */
export async function withUndoCover(effect: Effect, tracking: Tracking): Promise<Effect> {
  const destroys = effect.kind === "delete" || (effect.kind === "write" && effect.beforeHash !== null);
  if (!destroys || effect.zone === "forbidden") return effect;
  const inRepository: UndoGap = { kind: "untracked", text: "Undo does not cover what is in .git." };
  const gaps = REPOSITORY_STATE.test(effect.path) ? [inRepository] : await tracking.gapsAt([effect.path]);
  const undoGaps = gaps.length ? gaps : undefined;
  return effect.kind === "delete" ? { ...effect, undoable: !undoGaps, undoGaps } : { ...effect, undoGaps };
}
