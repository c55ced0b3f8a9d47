import { codeOf, type EventOf, type LogEvent, messageOf } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { askAboutAll, askAboutOne } from "./approval-prompt.ts";
import { askForServer } from "./elicitation-prompt.ts";
import { printable } from "./printable.ts";
import { askQuestion } from "./question-prompt.ts";

type Waiting = EventOf<"approval.requested" | "question.asked" | "elicitation.requested">;

function track(waiting: Map<string, Waiting>, event: LogEvent): void {
  if (event.type === "approval.requested" || event.type === "question.asked" || event.type === "elicitation.requested")
    waiting.set(event.callId, event);
  else if ("callId" in event && event.type !== "tool.started") waiting.delete(event.callId);
  else if (event.type === "turn.interrupted") {
    for (const { type, callId } of waiting.values()) if (type === "elicitation.requested") waiting.delete(callId);
  }
}

/** Puts whatever the chat waits for to the user, until the signal aborts. */
export async function attend(runtime: Runtime, chatId: string, signal: AbortSignal): Promise<void> {
  const waiting = new Map<string, Waiting>();
  const seenTogether = new Set<string>();

  /** False if the user stopped the turn. */
  async function answer(first: Waiting): Promise<boolean> {
    if (first.type === "question.asked") {
      const answer = await askQuestion(first, signal);
      if (answer) await runtime.call("questions.answer", { chatId, questionId: first.questionId, answer });
      return answer !== undefined;
    }
    if (first.type === "elicitation.requested") {
      const answer = await askForServer(first, signal);
      if (!answer) return false;
      // A form that does not fit goes on waiting, and is asked again. The server may also have given up.
      await runtime
        .call("elicitations.answer", { chatId, elicitationId: first.elicitationId, ...answer })
        .catch((error: unknown) => {
          if (codeOf(error) !== "invalid_request" && codeOf(error) !== "not_found") throw error;
          process.stderr.write(`${printable(messageOf(error))}\n`);
        });
      return true;
    }
    const batch = [...waiting.values()].filter((event) => event.type === "approval.requested");
    const together = batch.length > 1 && !seenTogether.has(first.callId);
    for (const { callId } of batch) seenTogether.add(callId);
    const answers = together
      ? await askAboutAll(batch, signal)
      : await askAboutOne(first, signal).then((one) => one && [one]);
    for (const one of answers ?? []) await runtime.call("approvals.resolve", { chatId, ...one });
    return answers !== undefined;
  }

  let wake = (): void => {};
  runtime.subscribe(({ method }) => method === "chat" && setImmediate(() => wake()));
  signal.addEventListener("abort", () => wake());

  // The log, not the live events: after a resume, the request is an old one.
  for (let after = 0; !signal.aborted; ) {
    const changed = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const { events, more } = await runtime.call("events.read", { chatId, after });
    for (const event of events) track(waiting, event);
    after = events.at(-1)?.seq ?? after;
    if (more) continue;
    const [first] = waiting.values();
    if (!first) await changed;
    else if (!(await answer(first)) && !signal.aborted) await runtime.call("turns.cancel", { chatId });
  }
}
