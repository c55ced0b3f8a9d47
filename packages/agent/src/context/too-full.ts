import type { History } from "../state/history.ts";
import type { Measure } from "./measure.ts";
import { goalOf } from "./preface.ts";

const inWords = (tokens: number): string => Math.round(tokens).toLocaleString("en-US");

/** What no compaction can remove: the request that is about to be sent, or the one being worked on. */
export function requestTokens(history: History, { pending, ofText }: Measure): number {
  if (history.hasNewGoal) return pending;
  const requests = [
    ...(history.preface?.requests ?? []),
    ...history.messages.flatMap((one) => history.requestsIn(one)),
  ];
  return pending + ofText(goalOf(requests)?.text ?? "");
}

/** Says what fills the window, and what would help. `chat` is the messages' tokens. */
export function tooFull(model: string, history: History, measure: Measure, chat: number): string {
  const { fixed, budget } = measure;
  const request = requestTokens(history, measure);
  const window = `${inWords(budget.window)}-token window of ${model}`;
  const needed = (tokens: number): string => inWords(2 ** Math.ceil(Math.log2(Math.max(tokens, budget.window + 1))));
  if (fixed > budget.window / 2 && request < fixed / 2) {
    return `Tiller's prompt and tools alone take about ${inWords(fixed)} tokens, too many for the ${window}. Load it with at least ${needed(fixed * 2)}.`;
  }
  const parts = `the prompt and tools take about ${inWords(fixed)} tokens, your request ${inWords(request)} and the other messages ${inWords(Math.max(0, chat - request))}`;
  if (fixed + chat < budget.window / 2) {
    return `The server says that the chat is too long for ${model}, though ${parts}. Load the model with a larger window, and set CONTEXT_WINDOW_TOKENS to its size.`;
  }
  const advice = request > chat / 2 ? "Shorten the request, or put its long parts in a file," : "Start a new chat,";
  return `This chat no longer fits the ${window}: ${parts}. ${advice} or use a window of at least ${needed((fixed + chat) * 1.3)}.`;
}
