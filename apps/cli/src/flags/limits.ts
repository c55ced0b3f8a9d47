import type { TurnLimits } from "@tiller/protocol";
import { usageError } from "../exit-status.ts";
import type { LIMIT_FLAGS } from "../surface/shared-flags.ts";
import type { Values } from "./parse.ts";
import { wholeNumber } from "./values.ts";

type LimitFlags = Values<typeof LIMIT_FLAGS>;

const SECONDS = { "": 1, s: 1, m: 60, h: 3600 } as const;
const MAX_SECONDS = 2_000_000;

function duration(typed: string): number {
  const [, amount, unit = ""] = /^(\d*\.?\d+)([smh]?)$/.exec(typed) ?? [];
  const seconds = Number(amount) * SECONDS[unit as keyof typeof SECONDS];
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw usageError(
    `--timeout is ${JSON.stringify(typed)}, but it must be a time such as 90, 15m or 2h, above 0 and up to ${MAX_SECONDS} seconds.`,
  );
}

export function turnLimits(flags: LimitFlags): TurnLimits {
  function count(name: keyof LimitFlags): number | undefined {
    const typed = flags[name];
    return typed === undefined ? undefined : wholeNumber(`--${name}`, typed, 1);
  }
  return {
    maxSteps: count("max-steps"),
    maxToolCalls: count("max-tool-calls"),
    maxOutputTokens: count("max-output-tokens"),
    maxTokens: count("max-tokens"),
    timeoutSeconds: flags.timeout === undefined ? undefined : duration(flags.timeout),
  };
}
