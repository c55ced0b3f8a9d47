import type { Message } from "@tiller/agent";
import { parseObject } from "@tiller/protocol";
import { type ChatHistoryItem, type ChatModelResponse, type ChatWrapperSettings, LlamaText } from "node-llama-cpp";

type Response = ChatModelResponse["response"];

function thoughtOf(text: string | undefined, { segments }: ChatWrapperSettings): Response {
  // Another model's reasoning would read as part of the answer in a template that has no place for it.
  if (!text || !segments?.thought) return [];
  const { prefix, suffix = "" } = segments.thought;
  const thought = { type: "segment", segmentType: "thought", text, ended: true } as const;
  if (!LlamaText.isLlamaText(prefix) || !String(suffix).endsWith("</think>")) return [thought];
  // The blank line that followed it was not kept with the answer.
  return [{ ...thought, raw: LlamaText([prefix, text, suffix, "\n\n"]).toJSON() }];
}

function responseOf(
  { reasoning, text, toolCalls }: Extract<Message, { role: "assistant" }>,
  later: readonly Message[],
  settings: ChatWrapperSettings,
): Response {
  const calls = toolCalls.map(({ callId, tool, arguments: written }, index) => ({
    type: "functionCall" as const,
    name: tool,
    params: parseObject(written) ?? {},
    result: later.find((each) => each.role === "tool" && each.callId === callId)?.text ?? "",
    startsNewChunk: index === 0,
  }));
  return [...thoughtOf(reasoning, settings), ...(text ? [text] : []), ...calls];
}

/** The library's history, where all steps of a turn are one response, and each call holds its result. */
export function historyOf(
  system: string,
  messages: readonly Message[],
  settings: ChatWrapperSettings,
): ChatHistoryItem[] {
  const history: ChatHistoryItem[] = system ? [{ type: "system", text: system }] : [];
  for (const [index, message] of messages.entries()) {
    const last = history.at(-1);
    if (message.role === "user") {
      // Some templates insist that the roles alternate.
      if (last?.type === "user") last.text += `\n\n${message.text}`;
      else history.push({ type: "user", text: message.text });
    } else if (message.role === "assistant") {
      const response = responseOf(message, messages.slice(index + 1), settings);
      if (last?.type === "model") last.response.push(...response);
      else history.push({ type: "model", response });
    }
  }
  return history.at(-1)?.type === "model" ? history : [...history, { type: "model", response: [] }];
}
