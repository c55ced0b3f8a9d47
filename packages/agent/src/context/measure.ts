import type { Message, ModelWindow } from "../model.ts";
import type { Services } from "../services.ts";
import type { ChatState } from "../state/chat-state.ts";
import { type Budget, budgetOf } from "./budget.ts";
import { type Gauge, IMAGE_TOKENS, textOf, tokensBesideText } from "./gauge.ts";

const USUAL_BYTES_A_TOKEN = 4;
/** A provider whose count differs from tiktoken's by more than this is counting something besides the text. */
const MAX_SCALE = 2;
/** A refusal shows that the budget is at most this share of what was sent. */
const AFTER_REFUSAL = 0.9;
/** Of the threshold. The rest is for the work on the request. */
const REQUEST_SHARE = 0.6;

/** The next request, in the provider's tokens. */
export interface Measure {
  readonly budget: Budget;
  readonly scale: number;
  /** The prompt and the tools. */
  readonly fixed: number;
  /** The user's message and the notes that the next step adds. */
  readonly pending: number;
  /** What the provider counted, and no message accounts for. */
  readonly unexplained: number;
  /** All but `fixed`. */
  readonly chat: number;
  ofText(text: string): number;
  ofMessages(messages: readonly Message[]): number;
}

function fixedText({ systemPrompt, tools }: Services): string {
  return systemPrompt + JSON.stringify(tools.specs);
}

function roughFixedTokens(services: Services): number {
  return Buffer.byteLength(fixedText(services)) / USUAL_BYTES_A_TOKEN;
}

function uncountedTokens({ history }: ChatState, bytesAToken: number): number {
  const { uncounted, scale } = history.gauge;
  const bytes = uncounted.bytes + Buffer.byteLength(history.pending);
  return (bytes / bytesAToken + uncounted.tokens + history.pendingImages.length * IMAGE_TOKENS) * Math.max(1, scale);
}

/** The tokens that may still be added to the user's next message. Compaction can make room for that many. */
export function roomForRequest({ history }: ChatState, services: Services, window: ModelWindow): number {
  const { threshold } = budgetOf(window, roughFixedTokens(services), services.context);
  const taken = Buffer.byteLength(history.pending) / USUAL_BYTES_A_TOKEN + history.pendingImages.length * IMAGE_TOKENS;
  return Math.max(0, (threshold * REQUEST_SHARE) / Math.max(1, history.gauge.scale) - taken);
}

/** About how many tokens the next request will have. */
export function contextTokens(state: ChatState, services: Services): number {
  const { counted, scale } = state.history.gauge;
  return Math.round(
    (counted?.tokens ?? roughFixedTokens(services) * scale) + uncountedTokens(state, USUAL_BYTES_A_TOKEN),
  );
}

/** How far a token for each byte overstates the last reply, which the provider has counted. */
function replyExcess({ counted, uncounted: { replyBytes }, scale }: Gauge): number {
  if (!counted?.replyTokens) return 0;
  // Some servers count only a part of what they send, and others include reasoning that they keep to themselves.
  const tokens = Math.max(counted.replyTokens, replyBytes / USUAL_BYTES_A_TOKEN);
  return Math.max(0, replyBytes - tokens) * Math.max(1, scale);
}

/** False if the chat is under the threshold even with a token for each byte that the provider has not counted. */
export function mayBeFull(state: ChatState, services: Services, window: ModelWindow): boolean {
  const { gauge } = state.history;
  const { counted, ceiling } = gauge;
  const fixed = roughFixedTokens(services);
  const atMost = (counted ? Math.max(0, counted.tokens - fixed) : 0) + uncountedTokens(state, 1) - replyExcess(gauge);
  return atMost >= budgetOf(window, fixed, services.context, ceiling).threshold;
}

export async function measure({ history }: ChatState, services: Services, window: ModelWindow): Promise<Measure> {
  const tokenizer = await services.context.tokenizer();
  const { messages, gauge } = history;
  const { counted, refusal } = gauge;
  const own = (some: readonly Message[]): number =>
    some.reduce((sum, message) => sum + tokenizer.countOnce(message, textOf) + tokensBesideText(message), 0);

  const ownFixed = tokenizer.countOnce(services.tools.specs, () => fixedText(services));
  const ownCounted = ownFixed + own(messages.slice(0, counted?.messages ?? 0));
  const scale = counted ? Math.min(Math.max(counted.tokens / ownCounted, 1 / MAX_SCALE), MAX_SCALE) : gauge.scale;
  const unexplained = counted ? counted.tokens - ownCounted * scale : 0;
  const fixed = ownFixed * scale;
  const pending = (tokenizer.count(history.pending) + history.pendingImages.length * IMAGE_TOKENS) * scale;
  const chat = own(messages) * scale + pending + unexplained;

  const known = { ...window, tokens: Math.min(window.tokens, refusal?.window ?? window.tokens) };
  const ceiling = refusal ? Math.min(chat * AFTER_REFUSAL, gauge.ceiling ?? chat) : gauge.ceiling;
  return {
    ...{ scale, fixed, pending, unexplained, chat },
    budget: budgetOf(known, fixed, services.context, ceiling),
    ofText: (text) => tokenizer.count(text) * scale,
    ofMessages: (some) => own(some) * scale,
  };
}
