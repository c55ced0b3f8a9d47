import type { Limits } from "../services.ts";
import { isChange, isProgress } from "./loops.ts";
import type { Outcome, Troubles } from "./troubles.ts";

/** After this many steps of progress without it, a problem is over. */
const STEPS_TO_FORGET = 5;

type Failure = Pick<Outcome, "call" | "errorKind">;

/** A call that is barred for looping is the problem that it was before. */
function isSameProblem(one: Outcome, other: Failure): boolean {
  if (one.call !== other.call || !one.errorKind) return false;
  return one.errorKind === other.errorKind || one.errorKind === "loop" || other.errorKind === "loop";
}

/** In how many steps this call has failed in this way. Other failures in between make no difference. */
export function timesFailed({ steps }: Troubles, failure: Failure, limits: Limits): number {
  // These say how things stand, so after a change it is fair to look again.
  const endsWithChange = ["not_found", "blocked", "transient"].includes(failure.errorKind ?? "");
  let [times, progress] = [0, 0];
  for (const { outcomes } of steps.toReversed()) {
    if (outcomes.some((outcome) => isSameProblem(outcome, failure))) [times, progress] = [times + 1, 0];
    else if (outcomes.some(({ call, status }) => call === failure.call && status === "ok")) break;
    else if (outcomes.some((outcome) => isProgress(outcome, limits)) && ++progress >= STEPS_TO_FORGET) break;
    if (endsWithChange && outcomes.some((outcome) => isChange(outcome, limits))) break;
  }
  return times;
}
