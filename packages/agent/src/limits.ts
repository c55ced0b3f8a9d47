import type { LogEvent, TurnError, TurnLimits } from "@tiller/protocol";
import type { Limits } from "./services.ts";
import type { TurnState } from "./state/turn-state.ts";

/** For a server that reports no usage. */
const CHARS_A_TOKEN = 4;

/** What a turn has spent, folded from the log, so that a restart does not reset it. */
export class Spending {
  toolCalls = 0;
  outputTokens = 0;
  tokens = 0;
  workingMs = 0;
  #requestTokens = 0;
  #lastAt: number | undefined;

  /** `wasWorking`: until this event, the turn was neither interrupted nor waiting for the user. */
  apply(event: LogEvent, wasWorking: boolean): void {
    const at = Date.parse(event.at);
    // A crash is logged when it is found, which can be days later.
    const isLate = event.type === "turn.interrupted" && event.reason !== "paused" && event.reason !== "quit";
    if (wasWorking && !isLate) this.workingMs += Math.max(0, at - (this.#lastAt ?? at));
    this.#lastAt = at;
    if (event.type === "step.started") this.#requestTokens = event.contextTokens ?? 0;
    else if (event.type === "subagent.stepped" && event.estimate) this.#add(event.estimate);
    else if (event.type !== "message.completed" && "usage" in event && event.usage) this.#add(event.usage);
    else if (event.type === "message.completed" && event.role === "assistant") {
      const { text, reasoning = "", toolCalls, usage } = event;
      const chars = toolCalls.reduce((sum, call) => sum + call.arguments.length, text.length + reasoning.length);
      this.#add(usage ?? { inputTokens: this.#requestTokens, outputTokens: Math.ceil(chars / CHARS_A_TOKEN) });
    }
  }

  #add({ inputTokens, outputTokens }: { inputTokens: number; outputTokens: number }): void {
    this.outputTokens += outputTokens;
    this.tokens += inputTokens + outputTokens;
  }
}

const UNITS: Record<keyof TurnLimits, string> = {
  maxSteps: "step",
  maxToolCalls: "tool call",
  maxOutputTokens: "output token",
  maxTokens: "token",
  timeoutSeconds: "second",
};

export function limitOf(name: keyof TurnLimits, turn: TurnState, limits: Limits): number {
  return turn.limits[name] ?? limits.turn[name] ?? Number.POSITIVE_INFINITY;
}

export function limitError(name: keyof TurnLimits, turn: TurnState, limits: Limits): TurnError {
  const limit = limitOf(name, turn, limits);
  const amount = `${limit.toLocaleString("en-US")} ${UNITS[name]}${limit === 1 ? "" : "s"}`;
  return { kind: "limit", limit: name, message: `The turn reached its limit of ${amount}.` };
}

/** The limit that leaves no room for another step, if there is one. */
export function reachedLimit(turn: TurnState, limits: Limits): TurnError | undefined {
  const { spent } = turn;
  const used: [keyof TurnLimits, number][] = [
    ["maxSteps", turn.step],
    // Having made exactly that many calls, the model may still answer.
    ["maxToolCalls", spent.toolCalls - 1],
    ["maxOutputTokens", spent.outputTokens],
    ["maxTokens", spent.tokens],
    ["timeoutSeconds", spent.workingMs / 1000],
  ];
  const [name] = used.find(([name, amount]) => amount >= limitOf(name, turn, limits)) ?? [];
  return name && limitError(name, turn, limits);
}
