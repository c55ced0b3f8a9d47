import { applyEvents, EMPTY_TRANSCRIPT } from "../src/index.ts";

export const isLive = ({ type }) => type.endsWith(".delta") || type === "tool.output" || type === "storage.failed";

export function numbered(bodies) {
  let seq = 0;
  return bodies.flat(9).map((body) => (isLive(body) ? body : { ...body, seq: ++seq }));
}
export const after = (...bodies) => applyEvents(EMPTY_TRANSCRIPT, numbered(bodies));

export const asks = (text) => [
  { type: "turn.started" },
  { type: "message.completed", role: "user", messageId: "u", text },
];
export const delta = (offset, text) => ({ type: "message.delta", messageId: "m", offset, text });
export const output = (callId, offset, text) => ({ type: "tool.output", callId, offset, text });
export const answers = (text, callIds = [], more = {}) => ({
  type: "message.completed",
  role: "assistant",
  messageId: "m",
  text,
  toolCalls: callIds.map((callId) => ({ callId, tool: "shell", arguments: "{}" })),
  finishReason: callIds.length ? "tool_calls" : "stop",
  usage: { inputTokens: 10, outputTokens: 2, cachedTokens: 1 },
  ...more,
});
export const requested = (callId) => ({ type: "approval.requested", approvalId: `for-${callId}`, callId, effects: [] });
export const resolved = (callId, decision, note) => ({
  ...requested(callId),
  type: "approval.resolved",
  decision,
  by: "user",
  note,
});
export const started = (callId) => ({ type: "tool.started", callId, effects: [] });
export const finished = (callId, status = "ok", more = {}) => ({
  type: "tool.finished",
  callId,
  status,
  output: "out",
  durationMs: 1,
  ...more,
});
export const ends = (status = "completed") => ({ type: "turn.finished", status });
