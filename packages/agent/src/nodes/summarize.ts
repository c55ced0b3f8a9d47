import type { TurnError } from "@tiller/protocol";
import { attach } from "../context/attach.ts";
import { compact, hasTooManyMessages } from "../context/compact.ts";
import { mayBeFull, measure } from "../context/measure.ts";
import { requestTokens, tooFull } from "../context/too-full.ts";
import type { Chat, Next, Services } from "../services.ts";
import { openTurn } from "../state/chat-state.ts";
import { closeTurn } from "../turn.ts";

/** With less of the window left than this, the model could not answer. */
const LEAST_REPLY_TOKENS = 128;
const MAX_REFUSALS = 4;

/** Makes room for the next request, or ends the turn if there is none to be made. */
export async function summarize(chat: Chat, services: Services, signal: AbortSignal): Promise<Next> {
  const { history } = chat.state;
  const { refusal, refusals } = history.gauge;
  const window = await services.model.window(signal).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (!window) return "summarize";
  if (history.unattached.length) await attach(chat, services, window);
  const isDue = Boolean(refusal) || hasTooManyMessages(chat, services);
  if (!isDue && !mayBeFull(chat.state, services, window)) return "update_step";
  const before = await measure(chat.state, services, window);
  if (!isDue && before.chat < before.budget.threshold) return "update_step";

  const room = before.budget.window - before.fixed - LEAST_REPLY_TOKENS;
  const full = (tokens: number): string => tooFull(services.model.name, history, before, tokens);
  if (requestTokens(history, before) > room || refusals > MAX_REFUSALS)
    return giveUp(chat, { kind: "context", message: full(before.chat) });

  const done = await compact(chat, services, before, { trigger: refusal ? "overflow" : "auto" }, signal);
  const { tokens, error } = done;
  if (done.wasStopped) return "summarize";
  if (tokens > room || (refusal && !done.hasChanged) || (error && tokens > before.budget.input)) {
    if (error && error.kind !== "context") return giveUp(chat, error);
    return giveUp(chat, { kind: "context", message: error ? `${error.message} ${full(tokens)}` : full(tokens) });
  }
  if (error) chat.commit([{ type: "notice", text: `${error.message} Tiller tries again when the window is full.` }]);
  return "update_step";
}

function giveUp(chat: Chat, error: TurnError): Next {
  const { closing } = openTurn(chat.state);
  return closing ? closeTurn(chat, closing.status, closing.error) : closeTurn(chat, "failed", error);
}
