import { INTERRUPT, type Task } from "@tiller/agent";
import { type Evidence, messageOf } from "@tiller/protocol";
import { isCode, type Results, unverified, verify } from "@tiller/verify";
import { newId } from "../ids.ts";
import { type CheckScope, placeOf } from "./place.ts";
import { openWork } from "./work.ts";

interface Options {
  readonly asked: boolean;
  readonly results: Results;
}

async function gather(
  scope: CheckScope,
  task: Task,
  { asked, results }: Options,
  signal: AbortSignal,
): Promise<Evidence | undefined> {
  const { parts, chat } = scope;
  const { facts } = parts.store;
  const place = await placeOf(scope);
  const host = place.kind === "host";
  const work = await openWork(parts, chat.state, task.turnIds, { host });
  if (!work.files.length && !work.gap && !work.ignored.some(isCode)) return undefined;

  const fact = (check: string): string => JSON.stringify(["check-seconds", work.root, check]);
  return verify(work, {
    signal,
    results,
    place,
    approved: asked && task.evidence?.offer?.kind === "host" ? task.evidence.offer.commands : undefined,
    startsSlowChecks: asked,
    packagesAtRiskSince: task.packagesAtRiskSince,
    seconds: {
      get: (check) => Number(facts.get(fact(check)) ?? 0),
      set: (check, seconds) => facts.set(fact(check), seconds),
    },
    onStart: () => chat.commit([{ type: "verification.started", ofTurnId: task.lastTurnId, unsandboxed: host }]),
    onProgress(progress) {
      const outputId = newId();
      chat.commit([{ type: "verification.progress", outputId, ...progress }]);
      return (text) => chat.stream("tool.output", outputId, text);
    },
  });
}

/** Commits a verdict, unless the task left every file as it was, or Tiller is shutting down. */
export async function runChecks(scope: CheckScope, task: Task, options: Options, signal: AbortSignal): Promise<void> {
  const evidence = await gather(scope, task, options, signal).catch((error: unknown): Evidence | undefined => {
    if (signal.reason === INTERRUPT) return undefined;
    if (signal.aborted) return { ...unverified("The checks were stopped before they finished."), skipped: true };
    scope.parts.logger.warn("Verification failed", { error });
    return unverified(`The checks could not be run: ${messageOf(error)}`);
  });
  if (evidence) scope.chat.commit([{ type: "verification.finished", ofTurnId: task.lastTurnId, ...evidence }]);
}
