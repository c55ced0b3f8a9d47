import type { FinishReason, ToolCall } from "@tiller/protocol";
import type { ModelFailure, ModelReply } from "../model.ts";
import { retryDelay } from "../retry-delay.ts";
import { type Chat, INTERRUPT, type Next, type Services } from "../services.ts";
import { REMEMBERED_CALL_IDS } from "../state/apply-event.ts";
import { openTurn } from "../state/chat-state.ts";
import { steering } from "../state/waiting.ts";
import { closeTurn } from "../turn.ts";
import { needsRecovery } from "./recovery.ts";

/** What every provider accepts as the id of a call, as the chat may move on to any of them. */
const PORTABLE_ID = /^[\w-]{1,40}$/;

/** Asks the model for the next step, and asks again while the failure is one that may pass. */
export async function agent(chat: Chat, services: Services, signal: AbortSignal): Promise<Next> {
  const turn = openTurn(chat.state);
  let attempt = 1;
  while (!signal.aborted && !turn.pausing) {
    const failure = await requestReply(chat, services, signal);
    if (signal.aborted) break;
    if (!failure) return afterReply(chat, services);
    if (failure.cause === "context") {
      chat.commit([{ type: "context.overflowed", window: failure.contextLimit, message: failure.message }]);
      return "summarize";
    }

    const delayMs = retryDelay(failure, attempt, turn.hasReplied, services);
    if (delayMs === undefined) {
      if (turn.closing) return closeTurn(chat, turn.closing.status, turn.closing.error);
      const kind = failure.cause === "config" || failure.cause === "unreachable" ? "config" : "model";
      return closeTurn(chat, "failed", { kind, message: failure.message });
    }
    // The advice to try again is for a user, and here it is Tiller that does so.
    const reason = failure.message.replace(/ Try again\b[^.]*\.$/, "");
    chat.commit([{ type: "step.retrying", attempt, delayMs, reason }]);
    if (!failure.hasNextKey) attempt++;
    await backOff(chat, services, delayMs, signal);
  }
  return "agent";
}

/** A pause need not wait for the end of it. */
async function backOff(chat: Chat, { sleep }: Services, delayMs: number, signal: AbortSignal): Promise<void> {
  const over = new AbortController();
  const either = AbortSignal.any([signal, over.signal]);
  void sleep(delayMs, either).then(() => over.abort());
  while (!either.aborted && !openTurn(chat.state).pausing) await chat.nextCommit(either);
  over.abort();
}

/** Where the current step's reply leads. */
export function afterReply(chat: Chat, services: Services): Next {
  const turn = openTurn(chat.state);
  const { reply, openCalls, closing } = turn;
  const [first] = openCalls.values();
  // `tools` plans each call anyway, and turns back if it must ask. Only a batch has to be looked through beforehand.
  if (first) return openCalls.size === 1 && !first.approval ? "tools" : "approval";
  if (!reply) return "summarize";
  if (closing) return closeTurn(chat, closing.status, closing.error);
  if (reply.finishReason === "cancelled") return closeTurn(chat, "cancelled");
  if (reply.finishReason === "content_filter" && !reply.toolCalls.length) {
    const message = "The provider's content filter stopped the reply. Reword the request, or use another model.";
    return closeTurn(chat, "failed", { kind: "model", message });
  }
  if (needsRecovery(turn, services.limits)) return "recovery";
  return reply.toolCalls.length || steering(chat.state).length ? "summarize" : "verify";
}

/** Makes one request. Commits its reply, or what the user saw of it before pressing Stop. */
async function requestReply(chat: Chat, services: Services, signal: AbortSignal): Promise<ModelFailure | undefined> {
  const { model, limits } = services;
  const { closing } = openTurn(chat.state);
  const messageId = services.newId();
  const startedAt = services.now();
  const overflow = new AbortController();
  let chars = 0;
  let firstTokenMs: number | undefined;

  const relay = (type: "message.delta" | "reasoning.delta") => (text: string) => {
    if (text) firstTokenMs ??= Math.round(services.now() - startedAt);
    chars += text.length;
    if (chars > limits.maxReplyChars) overflow.abort();
    else chat.stream(type, messageId, text);
  };
  const commit = (reply: Omit<ModelReply, "kind" | "finishReason">, finishReason: FinishReason): void =>
    chat.commit([
      {
        type: "message.completed",
        role: "assistant",
        messageId,
        text: reply.text,
        reasoning: reply.reasoning || undefined,
        toolCalls: withUniqueIds(reply.toolCalls, chat.state.usedCallIds, services),
        finishReason,
        model: model.name,
        usage: reply.usage,
        cost: reply.cost,
        contextWindow: reply.contextWindow,
        opaque: reply.opaque,
        durationMs: Math.round(services.now() - startedAt),
        firstTokenMs,
      },
    ]);

  const onNotice = (text: string): void => {
    if (!openTurn(chat.state).notices.has(text)) chat.commit([{ type: "notice", text }]);
  };

  const either = AbortSignal.any([signal, overflow.signal]);
  const outcome = await model
    .send(
      {
        system: services.systemPrompt,
        messages: chat.state.history.messages,
        tools: services.tools.specs,
        toolChoice: closing && "none",
      },
      { signal: either, onText: relay("message.delta"), onReasoning: relay("reasoning.delta"), onNotice },
    )
    .catch((error: unknown) => {
      if (!either.aborted) throw error;
      return undefined;
    });

  if (overflow.signal.aborted) {
    const message = `${model.name} wrote more than ${limits.maxReplyChars} characters in one reply (STREAM_TEXT_MAX_CHARS), so it was stopped.`;
    return { kind: "failure", cause: "rejected", message };
  }
  if (outcome?.kind === "failure") return outcome;
  // Some servers ignore that tools are off. What the provider wants back would speak of the calls, so it goes too.
  if (outcome?.toolCalls.length && closing) commit({ ...outcome, toolCalls: [], opaque: undefined }, "stop");
  else if (outcome) commit(outcome, outcome.finishReason);
  else if (chars && signal.reason !== INTERRUPT) {
    const text = chat.streamed("message.delta", messageId);
    commit({ text, reasoning: chat.streamed("reasoning.delta", messageId), toolCalls: [] }, "cancelled");
  }
  return undefined;
}

// Some servers send no id, and some send the same one at every step.
function withUniqueIds(calls: readonly ToolCall[], used: ReadonlySet<string>, { newId }: Services): ToolCall[] {
  const inReply = new Set<string>();
  return calls.map((call) => {
    const isUsable =
      used.size < REMEMBERED_CALL_IDS &&
      PORTABLE_ID.test(call.callId) &&
      !used.has(call.callId) &&
      !inReply.has(call.callId);
    const callId = isUsable ? call.callId : `call_${newId()}`;
    inReply.add(callId);
    return { ...call, callId };
  });
}
