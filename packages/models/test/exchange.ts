import type { Message, ModelReply, ToolSpec } from "@tiller/agent";
import { createAdapter } from "../src/adapters.ts";
import type { Adapter, ModelProfile } from "../src/profile.ts";

export const question: Message = { role: "user", text: "What is here?" };

const tools: ToolSpec[] = [
  {
    name: "read_file",
    description: "Read.",
    parameters: { type: "object", properties: { path: { type: "string" }, limit: { type: "integer" } } },
  },
];

export const profileOf = (profile: Partial<ModelProfile>): ModelProfile => ({
  provider: "custom",
  api: "chat_completions",
  baseUrl: "http://127.0.0.1/v1",
  model: "small",
  timeoutMs: 30_000,
  env: {},
  supportsTools: true,
  recoversTextCalls: true,
  memory: new Map(),
  ...profile,
});

/** A model, with everything that it has streamed. */
export function watch(model: Adapter | Promise<Adapter>, offered = tools) {
  const streamed = { text: "", reasoning: "" };
  const notices: string[] = [];
  const send = async (messages: Message[] = [question], signal = new AbortController().signal) =>
    (await model).send(
      { system: "Be brief.", messages, tools: offered },
      {
        signal,
        onText(text) {
          streamed.text += text;
        },
        onReasoning(text) {
          streamed.reasoning += text;
        },
        onNotice: (text) => notices.push(text),
      },
    );
  return { send, streamed, notices };
}

export function connect({ baseUrl }: { baseUrl: string }, profile: Partial<ModelProfile> = {}, offered = tools) {
  return watch(createAdapter(profileOf({ baseUrl, ...profile })), offered);
}

/** The history after the reply's calls have run, as it is read back after a restart. */
export function after({ text, reasoning, toolCalls, opaque }: ModelReply): Message[] {
  const ours = toolCalls.map((call, index) => ({ ...call, callId: `ours_${index}` }));
  const results = ours.map(({ callId, tool }) => ({ role: "tool", callId, tool, text: "one" }));
  return JSON.parse(
    JSON.stringify([question, { role: "assistant", text, reasoning, toolCalls: ours, opaque }, ...results]),
  );
}

/** A model that writes these pieces, for tests that need thousands of replies. */
export const writing = (pieces: string[]): Adapter => ({
  name: "small",
  async send(_request, stream) {
    for (const piece of pieces) stream.onText(piece);
    return { kind: "reply", text: pieces.join(""), reasoning: "", toolCalls: [], finishReason: "stop" };
  },
});

/** Cuts a text into pieces of these sizes, over and over. */
export function cut(text: string, ...sizes: number[]): string[] {
  const pieces: string[] = [];
  for (let at = 0; at < text.length; at += pieces.at(-1).length) {
    pieces.push(text.slice(at, at + sizes[pieces.length % sizes.length]));
  }
  return pieces;
}

export const chunk = (delta: object, reason: string | null = null) => ({
  choices: [{ index: 0, delta, finish_reason: reason }],
});
