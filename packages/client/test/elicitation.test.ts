import { expect, test } from "vitest";
import { after, answers, asks, ends, finished, started } from "./events.ts";

const form = (elicitationId, callId = "a") => ({
  type: "elicitation.requested",
  elicitationId,
  callId,
  message: "Who?",
});
const reply = (elicitationId, action) => ({ type: "elicitation.answered", elicitationId, callId: "a", action });
const running = [asks("Go"), answers("", ["a", "b"]), started("a"), started("b")];
const waiting = ({ elicitations }) => elicitations.map(({ elicitationId }) => elicitationId);
const states = ({ items }) => items[1].calls.map(({ state }) => state);

test("a call asks until the last of its forms is answered, and keeps the answers", () => {
  const one = [running, form("1"), form("2"), reply("1", "decline")];
  expect([waiting(after(one)), states(after(one))]).toEqual([["2"], ["asking", "running"]]);
  const both = after(one, reply("2", "accept"));
  expect([waiting(both), states(both)]).toEqual([[], ["running", "running"]]);
  expect(both.items[1].calls[0].elicited).toMatchObject([{ action: "decline" }, { action: "accept" }]);
});

test("a form goes with its own call", () => {
  expect(waiting(after(running, form("1"), form("2", "b"), finished("a", "error")))).toEqual(["2"]);
});

test.for([
  { type: "turn.interrupted", reason: "crash" },
  { type: "storage.failed", message: "Full" },
  ends("cancelled"),
])("after $type no form waits, and nobody knows what its call did", (event) => {
  const transcript = after(running, form("1"), event);
  expect([waiting(transcript), states(transcript)]).toEqual([[], ["unknown", "unknown"]]);
});

test("the chat keeps its agent, and a call its sources", () => {
  const sources = [{ title: "Docs", url: "https://example.com/" }];
  const transcript = after({ type: "chat.created", agent: "research" }, running, finished("a", "ok", { sources }));
  expect(transcript).toMatchObject({ agent: "research", items: [{}, { calls: [{ sources }, {}] }] });
});
