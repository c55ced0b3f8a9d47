import { INTERRUPT, type SideResult, type Task } from "@tiller/agent";
import { type Acceptance, isLocalServer, messageOf } from "@tiller/protocol";
import { sizeOf, Trial } from "@tiller/verify/acceptance";
import { optionsOf } from "../chats/options.ts";
import { newId } from "../ids.ts";
import type { TurnScope } from "../turn-scope.ts";
import { checkScopeOf, placeOf } from "../verification/place.ts";
import { openWork } from "../verification/work.ts";
import { runTester } from "./tester.ts";

const SLOW_HERE = "An independent test can take minutes on a local model, so it was not started.";

function without(status: "inconclusive" | "skipped", headline: string): Acceptance {
  return { status, headline, requirements: [], runs: [], tests: [] };
}

const SKIPPED = without("skipped", "The independent test was stopped before it finished.");

function unreported({ status, text }: SideResult): Acceptance {
  if (status === "cancelled") return SKIPPED;
  if (status === "failed") return without("inconclusive", `The tester failed: ${text.slice(0, 500).toWellFormed()}`);
  const what = status === "limit" ? "reached a limit before it gave" : "ended without";
  return without("inconclusive", `The tester ${what} a report that its runs bear out.`);
}

async function usesLocalModel({ parts, chat, profile }: TurnScope): Promise<boolean> {
  const { model } = chat.state;
  const { fields } = model ? await parts.profiles.require(model.profileId) : profile;
  return isLocalServer(fields.provider, fields.baseUrl);
}

async function test(
  scope: TurnScope,
  task: Task,
  asked: boolean,
  signal: AbortSignal,
): Promise<Acceptance | undefined> {
  const { parts, chat } = scope;
  const { settings, blobs } = parts;
  const mode = asked ? "always" : optionsOf(settings, chat.state.options).acceptance;
  if (mode === "off") return undefined;
  const place = await placeOf(checkScopeOf(scope));
  const host = place.kind === "host";
  const work = await openWork(parts, chat.state, task.turnIds, { host });
  const { files, isLarge } = sizeOf(work.files);
  if (!files) return undefined;

  // A fix that makes the change smaller must not end the testing.
  const isOptional = mode === "auto" && !chat.state.turn?.sentBack.acceptance;
  if (isOptional && !isLarge) return undefined;
  if (place.kind === "none") return without("inconclusive", `No independent test was run. ${place.why}`);
  if (!settings.ENABLE_SHELL_TOOL)
    return without("inconclusive", "No independent test was run, as ENABLE_SHELL_TOOL is off.");
  const ofTurnId = task.lastTurnId;
  if (isOptional && (await usesLocalModel(scope))) {
    chat.commit([{ type: "acceptance.offered", ofTurnId, reason: SLOW_HERE }]);
    return undefined;
  }

  const agentId = `acceptance-${newId()}`;
  chat.commit([{ type: "acceptance.started", ofTurnId, agentId }]);
  const fingerprint = await work.fingerprint("now");
  const timeoutMs = settings.SHELL_TIMEOUT * 1000;
  const trial = new Trial({ work, boundary: parts.boundaryOf(work.root), fingerprint, timeoutMs });
  const result = await runTester(scope, { agentId, task, work, trial, host }, signal);
  if (!result) return signal.aborted && signal.reason !== INTERRUPT ? SKIPPED : undefined;
  return {
    ...(trial.conclusion ?? unreported(result)),
    runs: trial.runs,
    tests: [...trial.tests].map(([path, text]) => ({ path, blob: blobs.put(Buffer.from(text)) })),
    fingerprint,
    unsandboxed: host || undefined,
  };
}

/** Decides whether acceptance is due, runs or offers it, and commits its events. `asked`: the user has started it. */
export async function accept(
  scope: TurnScope,
  task: Task,
  { asked }: { asked: boolean },
  signal: AbortSignal,
): Promise<void> {
  const acceptance = await test(scope, task, asked, signal).catch((error: unknown) => {
    if (signal.aborted) return signal.reason === INTERRUPT ? undefined : SKIPPED;
    scope.parts.logger.warn("Acceptance failed", { error });
    return without("inconclusive", `The independent test could not be run: ${messageOf(error)}`);
  });
  if (acceptance) scope.chat.commit([{ type: "acceptance.finished", ofTurnId: task.lastTurnId, ...acceptance }]);
}
