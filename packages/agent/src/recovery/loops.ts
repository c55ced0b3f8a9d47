import type { ToolCall } from "@tiller/protocol";
import type { Limits } from "../services.ts";
import { callKey } from "./fingerprint.ts";
import type { Outcome, Step, Troubles } from "./troubles.ts";

/** A call that changed something in a new way. Doing the same again is not that, and nor is putting a file back. */
export function isChange({ status, acted, callAge, contentAge }: Outcome, { loops }: Limits): boolean {
  return status === "ok" && acted && Math.min(callAge, contentAge) > loops.window;
}

/** Whether the call did something new, learnt something new, or waited. */
export function isProgress(outcome: Outcome, limits: Limits): boolean {
  if (outcome.status !== "ok") return false;
  if (outcome.polled || (isChange(outcome, limits) && !outcome.exitCode)) return true;
  return Math.min(outcome.resultAge, outcome.contentAge) > limits.loops.window;
}

/** The latest steps in a row that made no progress. One whose calls were all new and denied is the user's doing. */
export function idleSteps({ steps }: Troubles, limits: Limits): Step[] {
  const isNewDenial = ({ status, callAge }: Outcome): boolean => status === "denied" && callAge > limits.loops.window;
  const last = steps.findLastIndex(({ outcomes }) => outcomes.some((outcome) => isProgress(outcome, limits)));
  return steps.slice(last + 1).filter(({ outcomes }) => !outcomes.length || !outcomes.every(isNewDenial));
}

/** The times that this call was made inside the window and since the last change, latest first. */
function timesMade({ steps, calls }: Troubles, call: string, limits: Limits): Outcome[] {
  const made: Outcome[] = [];
  for (let index = steps.length - 1; index >= 0; index--) {
    for (const outcome of steps[index]?.outcomes.toReversed() ?? []) {
      if (calls - outcome.ordinal >= limits.loops.window) return made;
      if (outcome.call === call) made.push(outcome);
      if (isChange(outcome, limits)) return made;
      // After a wait it is fair to look again, but not to act again.
      if (outcome.polled && made[0] && !isWeighty(made[0])) return made;
    }
  }
  return made;
}

/** Asking the user again costs as much as acting again. */
function isWeighty({ acted, status }: Outcome): boolean {
  return acted || status === "denied";
}

/** How often the call has had this result with no change in between, and how often makes a loop. */
export function repeatsOf(troubles: Troubles, outcome: Outcome, limits: Limits): { times: number; limit: number } {
  const limit = isWeighty(outcome) ? limits.loops.mutating : limits.loops.readOnly;
  if (outcome.polled || outcome.callAge > limits.loops.window) return { times: 1, limit };
  const same = timesMade(troubles, outcome.call, limits).filter(({ result }) => result === outcome.result);
  return { times: same.length, limit };
}

/** A looping call is not run again until something changes. A read is, as its result may have left the context. */
export function isBarred(troubles: Troubles, call: ToolCall, limits: Limits): boolean {
  const [last] = timesMade(troubles, callKey(call), limits);
  if (last?.errorKind === "loop") return true;
  if (!last || !isWeighty(last)) return false;
  const { times, limit } = repeatsOf(troubles, last, limits);
  return times >= limit;
}
