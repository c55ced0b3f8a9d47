import type { Usage } from "@tiller/protocol";
import type { Progress, ReplyReader } from "../exchange/dialect.ts";
import { count, type Fields, fields, json, list, text } from "../exchange/fields.ts";
import type { ReplyParts } from "../exchange/reply-parts.ts";

const CUT_OFF = /^(MAX_TOKENS|CONTINUATION)$/;
const MALFORMED = /^(MALFORMED_(FUNCTION_CALL|RESPONSE)|UNEXPECTED_TOOL_CALL)$/;
const FILTERED =
  /SAFETY|RECITATION|PROHIBITED_CONTENT|^(LANGUAGE|BLOCKLIST|SPII|ESCALATION|MODEL_ARMOR|PUP_LIMITED_DISABLED)$/;

function toUsage(usage: Fields): Usage {
  return {
    inputTokens: count(usage.promptTokenCount) + count(usage.toolUsePromptTokenCount),
    outputTokens: count(usage.candidatesTokenCount) + count(usage.thoughtsTokenCount),
    cachedTokens: count(usage.cachedContentTokenCount),
  };
}

export function createReader(parts: ReplyParts, progress: Progress): ReplyReader {
  /** Unsigned pieces of text are joined. A signed one must stay a part of its own. */
  let openText: { text: string } | undefined;

  function onPart(wire: Fields): void {
    const thoughtSignature = parts.unseen(text(wire.thoughtSignature));
    const extra = thoughtSignature ? { thoughtSignature } : undefined;
    const words = text(wire.text);
    if (wire.functionCall) {
      const { id, name, args } = fields(wire.functionCall);
      const call = { callId: text(id), tool: text(name), arguments: parts.unseen(json(args)) };
      parts.add({ kind: "call", call, extra });
    } else if (wire.thought) {
      parts.addReasoning(words);
      if (extra) parts.add({ kind: "opaque", extra: { text: words, thought: true, ...extra } });
    } else if (extra) parts.addText(parts.add({ kind: "text", text: "", extra }), words);
    else if (words) {
      openText ??= parts.add({ kind: "text", text: "" });
      parts.addText(openText, words);
    }
    if (extra || wire.functionCall) openText = undefined;
  }

  function onEvent(event: Fields): void {
    const [candidate = {}] = list(event.candidates);
    for (const part of list(fields(candidate.content).parts)) onPart(part);
    if (event.usageMetadata) progress.usage = toUsage(fields(event.usageMetadata));
    const reason = text(candidate.finishReason);
    if (event.error) progress.error = event.error;
    else if (reason === "STOP") progress.finishReason = "stop";
    else if (CUT_OFF.test(reason)) progress.finishReason = "length";
    else if (MALFORMED.test(reason)) progress.finishReason = "malformed";
    else if (FILTERED.test(reason) || fields(event.promptFeedback).blockReason)
      progress.finishReason = "content_filter";
    // The others, such as OTHER, are mishaps that another attempt may not have.
    else if (reason && reason !== "FINISH_REASON_UNSPECIFIED") progress.error = reason;
  }

  return {
    onEvent,
    // A server that ignores `alt=sse` sends the same events as one array.
    onWhole(body) {
      for (const event of list([body].flat())) onEvent(event);
    },
  };
}
