import type { Message } from "../model.ts";
import { excerpt } from "./excerpt.ts";
import { defused } from "./preface.ts";

const RESULT_CHARS = 2000;
const ARGUMENT_CHARS = 600;

function tagged(tag: string, text: string, chars: number): string[] {
  const pieces: string[] = [];
  for (let at = 0; at < text.length; at += chars)
    pieces.push(`<${tag}>${defused(text.slice(at, at + chars)).toWellFormed()}</${tag}>`);
  return pieces;
}

/** Messages as plain text for the summary, in pieces of about `chars` at most, so that any of them fits a request. */
export function recordOf(messages: readonly Message[], chars: number): string[] {
  return messages.flatMap((message) => {
    if (message.role === "user") return tagged("user", message.brief ?? message.text, chars);
    if (message.role === "tool") return tagged("result", excerpt(message.text, RESULT_CHARS), chars);
    const calls = message.toolCalls.map((call) => `${call.tool} ${excerpt(call.arguments, ARGUMENT_CHARS)}`);
    return [...tagged("agent", message.text, chars), ...calls.flatMap((call) => tagged("call", call, chars))];
  });
}
