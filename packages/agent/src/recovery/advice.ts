import type { Strategy, ToolErrorKind } from "@tiller/protocol";
import type { ReplyFault } from "./troubles.ts";

export const REPLAN = "Do not repeat it. Take another approach, or tell the user what is in the way.";

interface Response {
  /** Follows the tool's name, for the user and the model alike. */
  readonly problem: string;
  /** The first try. The result itself has the details, so this is short. */
  readonly strategy: Strategy;
  readonly advice: string;
}

export const FAILURES: Record<ToolErrorKind, Response> = {
  invalid_arguments: {
    problem: "was given arguments that it cannot use",
    strategy: "repair_arguments",
    advice: "Correct them as its result says.",
  },
  unknown_tool: { problem: "is not a tool", strategy: "switch_tool", advice: "Use one of those listed." },
  not_found: {
    problem: "did not find what it was asked for",
    strategy: "replan",
    advice: "List or search for the right name, or go on without it.",
  },
  stale: {
    problem: "expected something that is not there now",
    strategy: "refresh_context",
    advice: "Look at it as it is now, then redo the call.",
  },
  wrong_tool: { problem: "is not the tool for this", strategy: "switch_tool", advice: "Use what its result suggests." },
  timeout: { problem: "ran out of time", strategy: "replan", advice: "Do less in one call, or give it more time." },
  transient: {
    problem: "met something that is busy or not answering",
    strategy: "replan",
    advice: "Check what it did before you try again.",
  },
  blocked: {
    problem: "was stopped by something outside the task",
    strategy: "replan",
    advice: "Do not force it. Go on without it, or tell the user what they must do.",
  },
  cut_off: { problem: "was cut off", strategy: "replan", advice: "Do the work in smaller calls." },
  loop: { problem: "was repeated with nothing changed", strategy: "replan", advice: REPLAN },
  other: { problem: "failed", strategy: "replan", advice: "Read its result before you go on." },
};

export const FAULTS: Record<ReplyFault, { reason: string; advice: string }> = {
  empty: {
    reason: "The model's reply was empty.",
    advice: "Your reply was empty. Call a tool, or answer the user.",
  },
  cut_off: {
    reason: "The model's reply was cut off at its output limit.",
    advice: "Your reply was cut off at the output limit. Go on from where it stopped, briefly, or in smaller calls.",
  },
  malformed: {
    reason: "The model's tool call could not be read.",
    advice:
      "Your tool call could not be read, so it did not run. Make it again as a tool call with valid JSON arguments.",
  },
};
