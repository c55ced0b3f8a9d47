import { type ChatEvent, codeOf, messageOf } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { type Request, Waiting } from "../turns/waiting.ts";
import { askAboutAll, askAboutOne } from "./approval-prompt.ts";
import { type Dialog, standardDialog, tell } from "./dialog.ts";
import { askForServer } from "./elicitation-prompt.ts";
import { printable } from "./printable.ts";
import { askQuestion } from "./question-prompt.ts";

const SETTLING = /\.(resolved|answered|finished)$/;

const isRequest = (event: ChatEvent): event is Request =>
  event.type === "approval.requested" || event.type === "question.asked" || event.type === "elicitation.requested";

/** Why a prompt went away with no answer typed. */
function answeredElsewhere(event: ChatEvent): string | undefined {
  if (event.type === "approval.resolved" && event.by === "user")
    return `${event.decision === "allow" ? "Allowed" : "Denied"} in another window.`;
  return event.type.endsWith(".answered") ? "Answered in another window." : undefined;
}

/** Puts whatever the chat waits for to the user, until the signal aborts. Nothing waits at `since` or before. */
export async function attend(
  runtime: Runtime,
  chatId: string,
  signal: AbortSignal,
  dialog: Dialog = standardDialog(),
  since: number = 0,
): Promise<void> {
  const waiting = new Waiting();
  const seenTogether = new Set<string>();
  let asking: { callId: string; settled: AbortController; outcome?: string | undefined } | undefined;

  /** False if the user stopped the turn. */
  async function answer(first: Request, until: AbortSignal): Promise<boolean> {
    if (first.type === "question.asked") {
      const answer = await askQuestion(dialog, first, until);
      if (answer) await runtime.call("questions.answer", { chatId, questionId: first.questionId, answer });
      return answer !== undefined;
    }
    if (first.type === "elicitation.requested") {
      const answer = await askForServer(dialog, first, until);
      if (answer) await runtime.call("elicitations.answer", { chatId, elicitationId: first.elicitationId, ...answer });
      return answer !== undefined;
    }
    const batch = waiting.approvals;
    const together = batch.length > 1 && !seenTogether.has(first.callId);
    for (const { callId } of batch) seenTogether.add(callId);
    const answers = together
      ? await askAboutAll(dialog, batch, until)
      : await askAboutOne(dialog, first, until).then((one) => one && [one]);
    for (const one of answers ?? []) await runtime.call("approvals.resolve", { chatId, ...one });
    return answers !== undefined;
  }

  async function settle(first: Request): Promise<void> {
    asking = { callId: first.callId, settled: new AbortController() };
    const until = AbortSignal.any([signal, asking.settled.signal]);
    // An answer that does not fit is asked for again. The request may also be gone by now.
    const isAnswered = await answer(first, until).catch((error: unknown) => {
      if (codeOf(error) !== "invalid_request" && codeOf(error) !== "not_found") throw error;
      tell(dialog, [printable(messageOf(error))]);
      return true;
    });
    if (!isAnswered && asking.outcome) tell(dialog, [asking.outcome]);
    if (!isAnswered && !until.aborted) await runtime.call("turns.cancel", { chatId });
  }

  let wake = (): void => {};
  const unsubscribe = runtime.subscribe(({ method, params }) => {
    if (method === "chat") setImmediate(() => wake());
    if (method !== "event" || params.chatId !== chatId || !("callId" in params)) return;
    if (isRequest(params)) setImmediate(() => wake());
    // It was answered in the window, or the server gave up.
    else if (params.callId === asking?.callId && SETTLING.test(params.type)) {
      asking.outcome ??= answeredElsewhere(params);
      asking.settled.abort();
    }
  });
  signal.addEventListener("abort", () => wake());

  try {
    // The log, not the live events: after a resume, the request is an old one.
    for (let after = since; !signal.aborted; ) {
      const changed = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const { events, more } = await runtime.call("events.read", { chatId, after });
      for (const event of events) waiting.track(event);
      after = events.at(-1)?.seq ?? after;
      if (more || signal.aborted) continue;
      const { first } = waiting;
      await (first ? settle(first.request) : changed);
    }
  } finally {
    unsubscribe();
  }
}
