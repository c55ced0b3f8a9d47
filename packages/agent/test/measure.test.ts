import { expect, test } from "vitest";
import { mayBeFull } from "../src/context/measure.ts";
import { applyEvent, initialState } from "../src/index.ts";

/** In a window whose threshold is about 84,000 tokens. */
function needsCounting(replyBytes, usage, resultBytes = 10) {
  const event = (body) => ({ seq: 1, at: new Date(0).toISOString(), chatId: "c", turnId: "t", ...body });
  const state = initialState(event({ type: "chat.created", workspace: "/w", mode: "ask" }), "2026-01-01");
  const toolCalls = [{ callId: "a", tool: "read_file", arguments: "{}" }];
  for (const body of [
    { type: "turn.started" },
    { type: "message.completed", role: "user", messageId: "u", text: "Go" },
    { type: "step.started", step: 1 },
    { type: "message.completed", role: "assistant", messageId: "m", text: "x".repeat(replyBytes), toolCalls, usage },
    { type: "tool.started", callId: "a", effects: [] },
    { type: "tool.finished", callId: "a", status: "ok", output: "x".repeat(resultBytes) },
  ])
    applyEvent(state, event(body));
  return mayBeFull(state, { systemPrompt: "", tools: { specs: [] }, context: {} }, { tokens: 128_000 });
}

test("a long reply that the provider has counted needs the tokenizer only if the window may be filling", () => {
  const usage = (outputTokens) => ({ inputTokens: 2000, outputTokens });
  expect(needsCounting(200_000, usage(50_000))).toBe(false);
  expect(needsCounting(200_000, usage(90_000))).toBe(true);
  // Its result has been counted by nobody.
  expect(needsCounting(200_000, usage(50_000), 40_000)).toBe(true);
  // Reasoning that the provider keeps is not sent back.
  expect(needsCounting(1000, usage(90_000))).toBe(false);

  expect(needsCounting(200_000, undefined)).toBe(true);
  expect(needsCounting(200_000, usage(0))).toBe(true);
  expect(needsCounting(400_000, usage(1))).toBe(true);
});
