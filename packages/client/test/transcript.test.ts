import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyEvents, EMPTY_TRANSCRIPT } from "../src/index.ts";
import {
  after,
  answers,
  asks,
  delta,
  ends,
  finished,
  isLive,
  numbered,
  output,
  requested,
  resolved,
  started,
} from "./events.ts";

test("steps without text fold into one activity, and the turn adds up its usage", () => {
  const { items, turn } = after(
    asks("Fix it"),
    [answers("", ["a"], { reasoning: "Look first." }), started("a"), finished("a", "ok", { exitCode: 1 })],
    [answers("\n", ["a"]), finished("a", "error")],
    [answers("Done."), ends()],
  );
  expect(turn).toBeNull();
  expect(items).toMatchObject([
    { kind: "user", text: "Fix it" },
    { kind: "activity", calls: [{ state: "ok", exitCode: 1, reasoning: "Look first." }, { state: "error" }] },
    { kind: "assistant", text: "Done." },
    { kind: "outcome", usage: { inputTokens: 30, outputTokens: 6, cachedTokens: 3 } },
  ]);
});

test("cost adds up for the turn and the chat, and only a change of model after the start is shown", () => {
  const switches = (model) => ({ type: "model.changed", profileId: model, model });
  const { items, usage } = after(
    [switches("hosted"), asks("One"), answers("Yes.", [], { cost: 0.5, contextWindow: 1000 }), ends()],
    [switches("local"), asks("Two"), answers("No.", [], { contextWindow: 100 }), ends()],
  );
  expect(items.filter(({ kind }) => kind === "model" || kind === "outcome")).toMatchObject([
    { usage: { cost: 0.5, hasUnpriced: false, contextWindow: 1000 } },
    { model: "local" },
    { usage: { cost: undefined } },
  ]);
  expect(usage).toMatchObject({ inputTokens: 20, cost: 0.5, hasUnpriced: true, contextTokens: 12, contextWindow: 100 });
});

test("a partial sent after a reconnection replaces the draft, and a retry voids it", () => {
  const streamed = [asks("Hi"), delta(0, "Hel"), delta(0, "Hello"), delta(5, "!")];
  expect(after(streamed).draft.text).toBe("Hello!");
  const retry = { type: "step.retrying", attempt: 1, delayMs: 5, reason: "Cut off." };
  expect(after(streamed, retry)).toMatchObject({ draft: null, turn: { retry: { reason: "Cut off." } } });
  expect(after(streamed, retry, delta(0, "Hey"))).toMatchObject({ draft: { text: "Hey" }, turn: { retry: undefined } });
});

test("approvals wait side by side and outlast an interruption", () => {
  const paused = [
    asks("Go"),
    answers("", ["a", "b", "c"]),
    started("a"),
    requested("b"),
    requested("c"),
    { type: "turn.interrupted", reason: "crash" },
  ];
  expect(after(paused)).toMatchObject({
    turn: { interrupted: { reason: "crash" } },
    approvals: [{ callId: "b" }, { callId: "c" }],
  });

  const answered = after(paused, resolved("c", "deny", "No."), { type: "turn.resumed" }, finished("c", "denied"));
  expect(answered).toMatchObject({ turn: { interrupted: undefined }, approvals: [{ callId: "b" }] });
  expect(answered.items[1].calls).toMatchObject([
    { state: "unknown" },
    { state: "waiting" },
    { state: "denied", note: "No." },
  ]);
  expect(after(paused, ends("cancelled")).approvals).toEqual([]);
});

test("a question outlasts an interruption, and stays in the transcript with its answer or without one", () => {
  const asked = [
    asks("Go"),
    answers("", ["q"]),
    { type: "question.asked", callId: "q", question: "Which?", options: ["A", "B"] },
    { type: "turn.interrupted" },
  ];
  expect(after(asked)).toMatchObject({
    question: { question: "Which?" },
    items: [{}, { calls: [{ state: "asking" }] }],
  });

  expect(after(asked, { type: "question.answered", callId: "q", answer: "B" }, finished("q"))).toMatchObject({
    question: null,
    items: [{}, { calls: [{ state: "ok" }] }, { kind: "question", question: "Which?", answer: "B" }],
  });
  expect(after(asked, finished("q", "cancelled"), ends("cancelled"))).toMatchObject({
    question: null,
    items: [{}, {}, { kind: "question", answer: undefined }, { kind: "outcome" }],
  });
});

test("a notice between turns is shown, and opens no turn", () => {
  const { items, turn } = after(asks("Go"), answers("Started."), ends(), { type: "notice", text: "The job ended." });
  expect([items.at(-1), turn]).toMatchObject([{ kind: "notice", text: "The job ended." }, null]);
});

test("an undo shows as a line, and rewinding takes out that turn and the later ones", () => {
  const turn = (turnId) => [...asks(turnId), answers("Done."), ends()].map((body) => ({ ...body, turnId }));
  const undone = { type: "changes.undone", action: "undo", files: 1, paths: ["a"] };
  const chat = [turn("one"), { type: "changes.recorded" }, undone, turn("two"), turn("three")];
  expect(after(chat, { type: "chat.rewound", toTurnId: "two" }, turn("four"))).toMatchObject({
    changesSeq: 6,
    items: [
      { text: "one" },
      {},
      { turnId: "one" },
      { kind: "undo", files: 1 },
      { text: "four", turnNumber: 4 },
      {},
      {},
    ],
  });
});

test("a flood of output keeps only its end", () => {
  const running = [asks("Go"), answers("", ["a"]), started("a"), output("a", 0, "one "), output("a", 4, "two")];
  const callAfter = (...more) => after(running, more).items[1].calls[0];
  expect(callAfter().output).toBe("one two");
  expect(callAfter(output("a", 900, "late"), output("a", 904, "r"))).toMatchObject({
    output: "later",
    outputOffset: 900,
  });
  const flooded = callAfter(output("a", 7, `${"x".repeat(500_000)}end`));
  expect(flooded.output.length).toBeLessThan(100_000);
  expect(flooded.output.endsWith("end")).toBe(true);
});

test("a message waits in its place until it is sent or withdrawn, and steering opens no turn", () => {
  const queued = (messageId, steer = false) => ({ type: "message.queued", messageId, text: messageId, steer });
  const waiting = [asks("Go"), queued("a"), queued("b"), queued("c"), queued("a", true)];
  expect(after(waiting).queue).toMatchObject([{ text: "a", steer: true }, { text: "b" }, { text: "c" }]);
  const steered = { type: "message.completed", role: "user", kind: "steer", messageId: "a", text: "a" };
  expect(after(waiting, steered, { type: "message.withdrawn", messageId: "c" }, ends("cancelled"))).toMatchObject({
    queue: [{ text: "b" }],
    turnsStarted: 1,
    items: [{ kind: "user" }, { kind: "steer" }, { kind: "outcome", canContinue: false }],
  });
});

test("a failed turn can be continued only if the model had replied", () => {
  expect(after(asks("Go"), ends("failed")).items.at(-1).canContinue).toBe(false);
  expect(after(asks("Go"), answers("", ["a"]), ends("failed")).items.at(-1).canContinue).toBe(true);
});

test("a storage fault that could not be logged halts the turn until it is resumed", () => {
  const failed = [asks("Go"), answers("", ["a"]), started("a"), { type: "storage.failed", message: "Disk full." }];
  expect(after(failed)).toMatchObject({
    turn: { interrupted: { reason: "storage", message: "Disk full." } },
    items: [{}, { calls: [{ state: "unknown" }] }],
  });
  expect(after(failed, { type: "turn.resumed" }).turn.interrupted).toBeUndefined();
});

test("recoveries stay in one activity, each after the call that failed", () => {
  const recovers = (failedCallId) => ({ type: "recovery.started", failedCallId });
  const { items } = after(
    [asks("Go"), answers(""), recovers()],
    [answers("", ["a", "b"]), finished("a", "error"), finished("b"), recovers("a"), answers("", ["c"]), recovers()],
  );
  const [, { calls, recoveries }, ...others] = items;
  expect(others).toEqual([]);
  expect(recoveries.map(({ after }) => after)).toEqual([undefined, calls[0].id, calls[2].id]);
});

test("a summary is paid for, lowers the context, and between turns opens none", () => {
  const summarizing = { type: "context.summarizing", part: 1, parts: 1 };
  const begun = [asks("Go"), answers("Yes.", [], { contextWindow: 100, cost: 1 }), ends(), summarizing];
  const usage = { inputTokens: 50, outputTokens: 5, cachedTokens: 0 };
  expect(after(begun, { type: "context.compacted", tokensBefore: 12, tokensAfter: 4, usage, cost: 2 })).toMatchObject({
    turn: null,
    summarizing: null,
    usage: { inputTokens: 60, outputTokens: 7, cost: 3, contextTokens: 4, contextWindow: 100 },
  });
  expect(after(begun, { type: "context.abandoned", usage })).toMatchObject({
    summarizing: null,
    usage: { inputTokens: 60, contextTokens: 12 },
  });
  expect(after(asks("Go"), summarizing, { type: "turn.pausing" }, { type: "turn.resumed" }).summarizing).not.toBeNull();
});

const step = fc
  .record({ text: fc.string(), calls: fc.subarray(["a", "b", "c"]), deny: fc.boolean(), crash: fc.boolean() })
  .map(({ text, calls, deny, crash }) => [
    crash ? [delta(0, "lost"), { type: "turn.interrupted", partialText: "lo" }, { type: "turn.resumed" }] : [],
    [...text].map((letter, index) => delta(index, letter)),
    answers(text, calls),
    calls.map(requested),
    calls.map((id) =>
      deny
        ? [resolved(id, "deny"), finished(id, "denied")]
        : [resolved(id, "allow"), started(id), output(id, 0, "o"), { type: "notice", text: id }, finished(id)],
    ),
  ]);
const chat = fc
  .array(
    fc.array(step, { maxLength: 4 }).map((steps) => [asks("Go"), steps, ends()]),
    { maxLength: 4 },
  )
  .map(numbered);

test("watching live, in any batches, gives what reading the log gives, and never touches a finished turn", () => {
  fc.assert(
    fc.property(chat, fc.integer({ min: 1, max: 9 }), (events, size) => {
      let watched = EMPTY_TRANSCRIPT;
      for (let start = 0; start < events.length; start += size) {
        const before = watched;
        const snapshot = structuredClone(before);
        const batch = events.slice(start, start + size);
        watched = applyEvents(before, batch);
        expect(before).toEqual(snapshot);
        const settled = before.items.slice(0, before.items.findLastIndex(({ kind }) => kind === "outcome") + 1);
        expect(settled.every((item, index) => item === watched.items[index])).toBe(true);
        if (batch.every(({ type }) => type === "message.delta")) expect(watched.items).toBe(before.items);
      }
      const log = events.filter((event) => !isLive(event));
      expect(watched).toEqual(applyEvents(EMPTY_TRANSCRIPT, log));
      expect(applyEvents(watched, log)).toEqual(watched);
    }),
    { seed: 1, numRuns: 60 },
  );
});
