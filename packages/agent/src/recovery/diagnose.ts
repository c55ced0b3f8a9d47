import type { EventOf, TurnError } from "@tiller/protocol";
import type { Limits } from "../services.ts";
import { FAILURES, FAULTS, REPLAN } from "./advice.ts";
import { timesFailed } from "./attempts.ts";
import { idleSteps, repeatsOf } from "./loops.ts";
import type { Outcome, ReplyFault, Step, Troubles } from "./troubles.ts";

const STEPS_BETWEEN_WARNINGS = 6;
const MIN_IDLE_STEPS = 24;

export type Finding = Pick<
  EventOf<"recovery.started">,
  "reason" | "advice" | "strategy" | "fingerprint" | "attempt" | "failedCallId"
> & {
  /** Set if the turn must end. */
  readonly end?: TurnError;
};

interface Evidence {
  readonly troubles: Troubles;
  readonly limits: Limits;
  /** The latest steps that made no progress. */
  readonly idle: readonly Step[];
}

/** A model can write anything as a tool's name, and it must not speak in a note. */
function nameOf({ tool }: Outcome): string {
  return /^[\w.:-]{1,64}$/.test(tool) ? tool : "What the model called";
}

function stuck(finding: Finding): Finding {
  return { ...finding, end: { kind: "stuck", message: `${finding.reason} Asking for another approach did not help.` } };
}

function badReply(fault: ReplyFault, { idle, limits }: Evidence): Finding {
  const attempt = Math.max(1, idle.filter((step) => step.fault === fault).length);
  const finding: Finding = { ...FAULTS[fault], strategy: "replan", fingerprint: `reply:${fault}`, attempt };
  if (attempt <= limits.maxRecoveries) return finding;
  const message = `${finding.reason} Asking again did not help. Send the request again, or use another model.`;
  return { ...finding, end: { kind: "model", message } };
}

function firstAdvice(outcome: Outcome, advice: string): string {
  if (outcome.remedy?.strategy === "refresh_context") return "Its result has the current lines. Redo it from those.";
  const isServer = outcome.tool === "shell" && outcome.errorKind === "wrong_tool";
  return isServer ? "Start a server or a watcher with run_job, or ask the user to start it." : advice;
}

function failure(outcome: Outcome, { troubles, limits }: Evidence): Finding | undefined {
  const { errorKind: kind = "other", remedy } = outcome;
  const times = Math.max(1, timesFailed(troubles, outcome, limits));
  // Looking for what may not be there is ordinary work.
  const attempt = kind === "not_found" ? times - 1 : times;
  if (!attempt || kind === "cut_off") return undefined;

  const { problem, strategy, advice } = FAILURES[kind];
  const what = `${nameOf(outcome)} ${problem}${times > 1 ? ` (${times} times)` : ""}`;
  const wasRead = remedy?.strategy === "refresh_context";
  const finding: Finding = {
    reason: wasRead ? `${what}, so Tiller read ${remedy.detail} again.` : `${what}.`,
    advice: `${what}. ${attempt === 1 ? firstAdvice(outcome, advice) : REPLAN}`,
    strategy: attempt > 1 ? "replan" : remedy?.strategy === "retry" ? "retry" : strategy,
    fingerprint: `${outcome.call}:${kind}`,
    attempt,
    failedCallId: outcome.callId,
  };
  const isSpent = attempt > limits.maxRecoveries;
  const needsUser = kind === "blocked" ? attempt > 1 || isSpent : kind === "transient" && (attempt > 2 || isSpent);
  if (needsUser) return { ...finding, end: { kind: "blocked", message: `${what}: ${outcome.gist}` } };
  return isSpent ? stuck(finding) : finding;
}

function loop(outcome: Outcome, { troubles, limits, idle }: Evidence): Finding | undefined {
  const { times, limit } = repeatsOf(troubles, outcome, limits);
  // Amid other work that gets on, a repeated read is only waste, and is mentioned once.
  if (times < limit || (times > limit && idle.length < 2)) return undefined;
  const isDenied = outcome.status === "denied";
  const reason = isDenied
    ? `The same ${nameOf(outcome)} call was denied ${times} times.`
    : `The same ${nameOf(outcome)} call gave the same result ${times} times.`;
  const attempt = Math.max(1, Math.min(times - limit + 1, idle.length));
  const finding: Finding = {
    reason,
    advice: `${reason} ${isDenied ? "That decision stands. Go on without it, or end your turn." : REPLAN}`,
    strategy: "replan",
    fingerprint: `${outcome.call}:loop`,
    attempt,
  };
  return attempt > limits.maxRecoveries ? stuck(finding) : finding;
}

/** A call that worked in the end spends no budget. */
function remedied(outcome: Outcome, { troubles }: Evidence): Finding | undefined {
  const { remedy, call, callId } = outcome;
  if (!remedy || troubles.told.has(remedy.detail)) return undefined;
  const { strategy, detail } = remedy;
  const name = nameOf(outcome);
  const common = { strategy, attempt: 1, failedCallId: callId };
  if (strategy === "retry") {
    return { ...common, reason: `${name} worked at the second try.`, advice: "", fingerprint: `${call}:transient` };
  }
  const reason = `Tiller mended a call to ${name}: ${detail}.`;
  return { ...common, reason, advice: `${reason} It ran as you meant it.`, fingerprint: `${call}:invalid_arguments` };
}

/** Catches what never repeats exactly: one argument varied for ever, or a cycle too long for the window's counts. */
function standstill({ idle: { length }, limits: { maxRecoveries, loops } }: Evidence): Finding | undefined {
  const allowed = Math.max(loops.readOnly, loops.mutating) + maxRecoveries;
  const isSpent = length >= Math.max(MIN_IDLE_STEPS, 3 * maxRecoveries, allowed);
  const isDue = length > Math.max(loops.readOnly, loops.mutating) && length % STEPS_BETWEEN_WARNINGS === 0;
  if (!isSpent && !isDue) return undefined;
  const reason = `The last ${length} steps brought nothing new.`;
  const finding: Finding = {
    reason,
    advice: `${reason} Stop trying variations. Take another approach, or tell the user what is in the way.`,
    strategy: "replan",
    fingerprint: "standstill",
    attempt: Math.ceil(length / STEPS_BETWEEN_WARNINGS),
  };
  return isSpent ? stuck(finding) : finding;
}

/** What is wrong with the latest step, worst first. */
export function diagnose(troubles: Troubles, limits: Limits): Finding[] {
  const step = troubles.steps.at(-1);
  // An answer is never a problem, whatever came before it.
  if (!step || (!step.fault && !step.outcomes.length)) return [];
  const evidence: Evidence = { troubles, limits, idle: idleSteps(troubles, limits) };
  const findings = [
    step.fault && badReply(step.fault, evidence),
    ...step.outcomes.map((outcome) =>
      outcome.errorKind ? failure(outcome, evidence) : (loop(outcome, evidence) ?? remedied(outcome, evidence)),
    ),
  ].filter((finding) => finding !== undefined);

  const general = standstill(evidence);
  const isUsersDoing = evidence.idle.at(-1) !== step;
  const isSaid = findings.some(({ attempt }) => attempt > 1);
  if (general && !isUsersDoing && (general.end || !isSaid)) findings.push(general);
  const weight = ({ end, attempt, strategy }: Finding): number =>
    end ? Number.MAX_SAFE_INTEGER : attempt + (strategy === "replan" ? 0.5 : 0);
  return findings.sort((one, other) => weight(other) - weight(one));
}
