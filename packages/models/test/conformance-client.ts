import type { Message, ToolSpec } from "@tiller/agent";
import { expect } from "vitest";
import { createAdapter } from "../src/adapters.ts";
import type { ModelProfile } from "../src/profile.ts";

export const MODELS = {
  chat_completions: "small",
  responses: "gpt-6.2-sol",
  gemini: "gemini-3.8-flash",
  anthropic: "claude-sonnet-5-6",
};
export const APIS = Object.keys(MODELS) as (keyof typeof MODELS)[];

export const question: Message = { role: "user", text: "What is here?" };
export const PICTURE = Buffer.from("\x89PNG and the rest of a picture", "latin1");
export const images = [{ mediaType: "image/png", blob: "picture" }];

export const readFile: ToolSpec = {
  name: "read_file",
  description: "Read.",
  parameters: { type: "object", properties: { path: { type: "string" } } },
};

/** A protocol's adapter, with everything that it has streamed. */
export async function open(api: keyof typeof MODELS, { baseUrl }, profile: Partial<ModelProfile> = {}) {
  const model = await createAdapter({
    provider: "custom",
    api,
    baseUrl,
    model: MODELS[api],
    apiKey: "first-key-0123456789",
    effort: "medium",
    timeoutMs: 30_000,
    env: {},
    supportsTools: true,
    recoversTextCalls: true,
    memory: new Map(),
    readImage: (blob) => (blob === "picture" ? PICTURE : undefined),
    ...profile,
  });
  const streamed = { text: "", reasoning: "", notices: [] };

  const send = (messages = [question], { tools = [readFile], signal = new AbortController().signal } = {}) =>
    model.send(
      { system: "Be brief.", messages, tools },
      {
        signal,
        onText: (text) => (streamed.text += text),
        onReasoning: (text) => (streamed.reasoning += text),
        onNotice: (text) => streamed.notices.push(text),
      },
    );

  /** The history after one step, as it is read back after a restart. */
  async function step(messages = [question], result = {}): Promise<Message[]> {
    const reply = await send(messages);
    if (reply.kind !== "reply") expect.fail(reply.message);
    const { text, reasoning, toolCalls, opaque } = reply;
    const results = toolCalls.map(({ callId, tool }) => ({ role: "tool", callId, tool, text: "contents", ...result }));
    return JSON.parse(
      JSON.stringify([...messages, { role: "assistant", text, reasoning, toolCalls, opaque }, ...results]),
    );
  }

  return { send, step, streamed };
}
