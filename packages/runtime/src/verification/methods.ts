import type { ChatState, Task } from "@tiller/agent";
import { type Methods, TillerError } from "@tiller/protocol";
import type { MethodParts } from "../methods.ts";

type EvidenceMethods = Pick<Methods, Extract<keyof Methods, `${"verification" | "acceptance"}.${string}`>>;

/** The state holds whole events. Parsing with these leaves only the report. */
const reports = (): Promise<typeof import("./reports.ts")> => import("./reports.ts");

function lastChange({ lastChange }: ChatState): Task {
  if (!lastChange) throw new TillerError("conflict", "This chat has changed no files, so there is nothing to check.");
  return lastChange;
}

function nothingLeft(): TillerError {
  return new TillerError(
    "conflict",
    "There is nothing to check: the changes have been undone, or Tiller is shutting down.",
  );
}

export function createEvidenceMethods(parts: MethodParts): EvidenceMethods {
  const { chats, turns, verifications } = parts;
  return {
    "verification.run": ({ chatId, host = false }) =>
      turns.betweenWithoutModel(chatId, true, async (chat, signal) => {
        const task = lastChange(chat.state);
        const earlier = task.evidence;
        await verifications.verify({ parts, chat, allowsHost: host }, task, true, signal);
        if (!task.evidence || task.evidence === earlier) throw nothingLeft();
        return (await reports()).Evidence.parse(task.evidence);
      }),
    "verification.skip": async ({ chatId }) => ({ skipped: verifications.skip(chats.get(chatId).id) }),
    async "verification.status"({ chatId }) {
      const state = chats.stateOf(chatId);
      const { evidence = null } = state;
      const acceptance = state.lastChange?.acceptance;
      const seen = [
        evidence?.fingerprint,
        acceptance?.type === "acceptance.finished" ? acceptance.fingerprint : undefined,
      ];
      const now = seen.some(Boolean) ? await (await import("./work.ts")).fingerprintOf(parts, state) : undefined;
      const [stale = false, acceptanceStale = false] = seen.map((then) => then !== undefined && then !== now);
      return { evidence: evidence && (await reports()).Evidence.parse(evidence), stale, acceptanceStale };
    },
    "acceptance.run": ({ chatId, host }) =>
      turns.between(chatId, { allow: host ? ["host"] : [], yields: true }, async (scope, signal) => {
        const task = lastChange(scope.chat.state);
        const earlier = task.acceptance;
        await verifications.accept(scope, task, true, signal);
        if (task.acceptance?.type !== "acceptance.finished" || task.acceptance === earlier) throw nothingLeft();
        return (await reports()).Acceptance.parse(task.acceptance);
      }),
    "acceptance.tests": async (params) => (await import("../acceptance/kept-tests.ts")).listTests(parts, params),
    "acceptance.keep": async (params) => (await import("../acceptance/kept-tests.ts")).keepTests(parts, params),
  };
}
