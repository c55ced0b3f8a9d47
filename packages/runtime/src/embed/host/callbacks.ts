import type { TillerOptions } from "../api.ts";
import type { HostCalls } from "../calls.ts";
import type { Handlers } from "../channel.ts";

const MAX_ANSWER_CHARS = 10_000;

/** `onThrown` is told what a callback threw while its answer was still wanted. The runtime then stops that turn. */
export function callbackHandlers(
  { onApproval, onQuestion }: TillerOptions,
  onThrown: (turnId: string, error: unknown) => void,
): Handlers<Pick<HostCalls, "approve" | "answer">> {
  async function watched<Result>(turnId: string, signal: AbortSignal, ask: () => Promise<Result>): Promise<Result> {
    try {
      return await ask();
    } catch (error) {
      if (!signal.aborted) onThrown(turnId, error);
      throw error;
    }
  }

  return {
    approve: ({ request, ...turn }, { signal }) =>
      watched(turn.turnId, signal, async () => {
        const given = await onApproval?.(request, { ...turn, signal });
        const { decision, note } = Object(given);
        return {
          decision: given === true || decision === "allow" ? "allow" : "deny",
          note: typeof note === "string" ? note.slice(0, MAX_ANSWER_CHARS) : undefined,
        };
      }),
    answer: ({ request, ...turn }, { signal }) =>
      watched(turn.turnId, signal, async () => {
        // A resumed turn can hold a question that was asked of an earlier program.
        if (!onQuestion) return "Nobody is here to answer. Use your best judgement.";
        const given = await onQuestion(request, { ...turn, signal });
        if (typeof given === "string" && given.trim() && given.length <= MAX_ANSWER_CHARS) return given;
        throw new TypeError("onQuestion must give a string of 1 to 10,000 characters.");
      }),
  };
}
