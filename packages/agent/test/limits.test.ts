import { expect, test } from "vitest";
import { applyEvent, initialState } from "../src/index.ts";

test("only the time spent working counts against a turn", () => {
  const event = (second, body) => ({
    seq: 1,
    at: new Date(second * 1000).toISOString(),
    chatId: "c",
    turnId: "t",
    ...body,
  });
  const state = initialState(event(0, { type: "chat.created", workspace: "/w", mode: "ask" }), "2026-01-01");
  const call = { callId: "a", tool: "shell", arguments: "{}" };
  const asked = { approvalId: "p", callId: "a" };
  for (const [second, body] of [
    [10, { type: "turn.started" }],
    [11, { type: "step.started", step: 1 }],
    [13, { type: "message.completed", role: "assistant", messageId: "m", text: "", toolCalls: [call] }],
    [13, { type: "approval.requested", ...asked, effects: [], reasons: [], grants: [] }],
    [600, { type: "approval.resolved", ...asked, decision: "allow", by: "user" }],
    [601, { type: "tool.started", callId: "a", effects: [] }],
    [90_000, { type: "turn.interrupted", reason: "crash" }],
    [95_000, { type: "turn.resumed" }],
    [95_002, { type: "tool.finished", callId: "a", status: "unknown", output: "" }],
  ])
    applyEvent(state, event(second, body));
  expect(state.turn.spent.workingMs).toBe(6000);
});
