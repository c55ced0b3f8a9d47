import type { ModelWindow } from "../model.ts";
import type { ContextServices } from "./services.ts";

const COMPACT_AT = 0.75;
const COMPACT_TO = 0.6;
const MAX_REPLY_TOKENS = 16_384;

/** In tokens. The last three are of the messages alone. */
export interface Budget {
  readonly window: number;
  /** Set aside for the reply. */
  readonly reply: number;
  /** The input budget: the window less the reply, the prompt and the tools. */
  readonly input: number;
  readonly threshold: number;
  readonly target: number;
}

export function budgetOf(
  { tokens: window, maxOutputTokens }: ModelWindow,
  fixedTokens: number,
  { compactAt, reservedTokens = 0 }: ContextServices,
  ceiling = Number.POSITIVE_INFINITY,
): Budget {
  const reply = Math.floor(
    maxOutputTokens ? Math.min(maxOutputTokens, window / 2) : Math.min(MAX_REPLY_TOKENS, window / 8),
  );
  const input = Math.max(0, Math.min(window - reply - Math.max(fixedTokens, reservedTokens), ceiling));
  const threshold = Math.min(compactAt ?? input * COMPACT_AT, input * 0.95);
  return { window, reply, input, threshold, target: (threshold * COMPACT_TO) / COMPACT_AT };
}
