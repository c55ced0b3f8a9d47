import { expect, test } from "vitest";
import { withoutWorkBefore } from "../src/index.ts";
import { after, answers, asks, ends, finished, output, started } from "./events.ts";

const turn = (turnId, ...events) => [asks("Fix it"), events].flat(9).map((event) => ({ ...event, turnId }));
const starts = { type: "verification.started", ofTurnId: "t1", unsandboxed: false, at: "2026-01-01" };
const runs = (outputId) => ({ type: "verification.progress", outputId, phase: "now" });
const verdict = (verdict) => ({ type: "verification.finished", ofTurnId: "t1", verdict });
const accepts = { type: "acceptance.started", ofTurnId: "t1", agentId: "tester" };
const accepted = (status) => ({ type: "acceptance.finished", ofTurnId: "t1", status });
const goesBack = (fingerprint) => ({ type: "recovery.started", fingerprint });
const usage = { inputTokens: 100, outputTokens: 20, cachedTokens: 0 };
const steps = (agentId, step) => ({
  type: "subagent.stepped",
  agentId,
  step,
  calls: [{ tool: "grep", target: "x" }],
  usage,
});
const kinds = ({ items }) => items.map(({ kind, round }) => (round ? `${kind} ${round}` : kind)).join(", ");
const checked = turn("t1", answers("Done."), starts, verdict("passed"), ends());

test("each round has its card, and only the last stays open", () => {
  const transcript = after(
    turn(
      "t1",
      [answers("Done."), starts, verdict("failed"), goesBack("verification")],
      [answers("Now."), starts, verdict("passed"), accepts, accepted("failed"), goesBack("acceptance")],
      [answers("Really."), verdict("passed"), accepts, accepted("passed"), ends()],
    ),
  );
  expect(kinds(transcript)).toBe(
    "user, assistant, evidence sentBack, assistant, evidence superseded, acceptance sentBack, assistant, evidence, acceptance, outcome",
  );
  expect(transcript.checking).toBeNull();
});

test("checks between turns stream into their turn's card, and date from their start", () => {
  const events = [checked, turn("t2", answers("Hello."), ends()), starts, runs("a"), output("a", 0, "old"), runs("b")];
  const live = after(events, output("b", 0, "ok 1"), output("a", 3, "late"), output("b", 4, "\nok 2"));
  expect(live.items[2].running.output).toBe("ok 1\nok 2");

  const done = after(events, { type: "changes.recorded" }, verdict("failed"), accepted("skipped"));
  expect(kinds(done)).toBe("user, assistant, evidence, acceptance, outcome, user, assistant, outcome");
  expect(done.items[2]).toMatchObject({ isLate: true, running: undefined, result: { verdict: "failed" } });
  expect(done.items[2].seq).toBeLessThan(done.changesSeq);
});

test("checks that a crash or a new turn cut off leave the verdict as it was", () => {
  const open = after(checked, starts);
  expect(withoutWorkBefore(open, "2025-12-31").items[2].running).toBeDefined();
  for (const closed of [withoutWorkBefore(open, "2026-01-02"), after(checked, starts, turn("t2"))]) {
    expect(closed.checking).toBeNull();
    expect(closed.items[2]).toMatchObject({ running: undefined, result: { verdict: "passed" } });
  }
  expect(kinds(after(turn("t1", answers("Done."), starts, { type: "turn.interrupted" })))).toBe("user, assistant");
});

test("side agents and lessons are paid for by their own turn, and do not fill the window", () => {
  const begins = (agentId) => ({ type: "subagent.started", agentId, ofCallId: "d", task: agentId });
  const transcript = after(
    turn(
      "t1",
      [answers("", ["d"]), started("d"), begins("x"), begins("y"), steps("x", 1), begins("x"), steps("x", 1)],
      [{ type: "subagent.finished", agentId: "x", status: "completed", text: "a.js:1" }, finished("d"), ends()],
    ),
    [accepts, steps("tester", 1), accepted("passed")],
    turn("t2", { type: "memory.learned", ofTurnId: "t1", lessons: [{ id: "l", text: "Use cents." }], usage }),
  );
  expect(kinds(transcript)).toBe("user, activity, acceptance, memory, outcome, user");
  expect(transcript.items[1].calls[0].agents).toMatchObject([
    { agentId: "x", steps: 1, tokens: 240, result: { text: "a.js:1" } },
    { agentId: "y", steps: 0 },
  ]);
  for (const spent of [transcript.usage, transcript.items[4].usage])
    expect(spent).toMatchObject({ inputTokens: 410, outputTokens: 82, contextTokens: 12 });
  expect(transcript.turn.usage).toBeUndefined();
});
