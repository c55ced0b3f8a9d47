import { calls, says } from "@tiller/testkit";
import { startApp } from "./app.ts";

export const SUMMARY = "Read several files; nothing is wrong so far.";
const asksForSummary = (request) => JSON.stringify(request).includes("Write the new notes");

/** About a token for every four characters, by tiktoken's count and by the scripted server's. */
export function prose(chars, seed = 0) {
  const line = (n) => `The job ${n} ran on day ${seed} and it was all well, so we went on to the next one.\n`;
  return Array.from({ length: Math.ceil(chars / 70) }, (_, n) => line(n))
    .join("")
    .slice(0, chars);
}

export const FILES = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`f${n}`, prose(1500, n)]));
export const reads = (count, from = 0) =>
  Array.from({ length: count }, (_, n) => calls("read_file", { path: `f${from + n}` }));

/**
 * An app whose server refuses what does not fit its window. `steps` answers the graph, and `summaries` the requests for
 * a summary, which get a good one once it is used up. Of each kind, the requests are kept.
 */
export async function startSmall({ window = 8192, steps = [], summaries = [], env, modelOptions, ...options } = {}) {
  const seen = { stepRequests: [], summaryRequests: [] };
  function otherwise(request) {
    const isSummary = asksForSummary(request);
    seen[isSummary ? "summaryRequests" : "stepRequests"].push(request);
    const reply = isSummary ? (summaries.shift() ?? says(SUMMARY)) : (steps.shift() ?? says("Done."));
    return typeof reply === "function" ? reply(request) : reply;
  }
  const app = await startApp({
    files: FILES,
    env: { CONTEXT_WINDOW_TOKENS: `${window}`, ...env },
    modelOptions: { contextWindow: window, otherwise, ...modelOptions },
    ...options,
  });
  return Object.assign(app, seen, {
    steps,
    summaries,
    lastSent: () => JSON.stringify(seen.stepRequests.at(-1)),
    summarised: () => app.all("context.compacted").filter(({ summary }) => summary !== undefined),
    /** Turns whose long answers only a summary can shrink. */
    async chat(turns, chars = 2000) {
      const ends = [];
      for (let n = 0; n < turns; n++) {
        steps.push(says([prose(chars, n)]));
        ends.push(await app.send(`Question ${n}`));
      }
      return ends;
    },
  });
}
