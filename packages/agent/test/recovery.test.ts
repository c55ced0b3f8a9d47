import * as fc from "fast-check";
import { expect, test } from "vitest";
import { diagnose } from "../src/recovery/diagnose.ts";
import { callKey, resultKey } from "../src/recovery/fingerprint.ts";
import { isBarred } from "../src/recovery/loops.ts";
import { Troubles } from "../src/recovery/troubles.ts";

const limits = { maxRecoveries: 8, loops: { window: 50, mutating: 3, readOnly: 5 } };

const read = (path, output = `text of ${path}`) => ({ tool: "read_file", args: { path }, output });
const fails = (errorKind, path) => ({ ...read(path, `${errorKind} ${path}`), status: "error", errorKind });
const denied = (path) => ({ tool: "delete_path", args: { path }, status: "denied", output: "Denied." });
const poll = { tool: "run_job", args: { action: "read", id: 1 }, output: "No new output", polled: true };
const edit = (from, to, context = "") => ({
  tool: "edit_file",
  args: { path: "a", from, to, context },
  effects: [{ kind: "write", path: "a", beforeHash: `${from}`, afterHash: `${to}` }],
  output: "Edited a (+1 -1).",
});
const run = (command, output = "1 failed", more = {}) => ({
  tool: "shell",
  args: { command, ...more },
  effects: [{ kind: "command", command, class: "mutating", access: "sandbox" }],
  exitCode: 0,
  output,
});

/** Plays steps, each a call or a finish reason, as the graph would log them. Stops where the turn would end. */
function play(count, stepAt, troubles = new Troubles()) {
  const findings = [];
  for (let step = 0; step < count; step++) {
    const planned = stepAt(step);
    const reply = { type: "message.completed", role: "assistant", text: "", toolCalls: [] };
    if (typeof planned === "string") troubles.apply({ ...reply, finishReason: planned });
    else {
      const { args, effects = [], ...result } = planned;
      const call = { callId: `${step}`, tool: result.tool, arguments: JSON.stringify(args) };
      troubles.apply({ ...reply, finishReason: "tool_calls", toolCalls: [call] });
      const barred = isBarred(troubles, call, limits);
      if (!barred) troubles.apply({ type: "tool.started", ...call, effects });
      const outcome = barred ? { status: "error", errorKind: "loop", output: "Not run" } : { status: "ok", ...result };
      troubles.apply({ type: "tool.finished", ...call, ...outcome });
    }
    const [worst] = diagnose(troubles, limits);
    if (worst) findings.push(worst);
    if (worst?.end) return { end: worst.end, steps: step + 1, findings, troubles };
  }
  return { steps: count, findings, troubles };
}

const KINDS = ["invalid_arguments", "unknown_tool", "not_found", "stale", "wrong_tool", "timeout", "other"];
const name = fc.nat(20).map(String);
const mishap = fc.oneof(
  fc.constantFrom("stop", "length", "malformed").map((reason) => () => reason),
  fc.constantFrom(...KINDS, "blocked", "transient").map((kind) => (path) => fails(kind, path)),
  fc.constant(denied),
);
const anyStep = fc.oneof(
  fc.tuple(mishap, name).map(([make, path]) => make(path)),
  name.map((path) => read(path)),
  name.map((command) => run(command)),
  fc.tuple(name, name).map(([from, to]) => edit(from, to)),
);

test("any script that repeats within the window ends, at most 24 steps after its first round", async () => {
  await fc.assert(
    fc.property(fc.array(anyStep, { minLength: 1, maxLength: 50, size: "max" }), (cycle) => {
      expect(play(cycle.length + 24, (step) => cycle[step % cycle.length]).end).toBeDefined();
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("work that gets on is never stopped, whatever goes wrong along the way", async () => {
  const round = fc.tuple(fc.array(mishap, { maxLength: 4 }), fc.nat(6));
  await fc.assert(
    fc.property(fc.array(round, { minLength: 30, maxLength: 80 }), (rounds) => {
      const script = rounds.flatMap(([mishaps, polls], at) => [
        ...mishaps.map((make, index) => make(`${at}-${index}`)),
        fails("not_found", "the same probe"),
        edit(at, at + 1),
        run("npm test"),
        read("the same notes"),
        ...Array(polls).fill(poll),
      ]);
      expect(play(script.length, (step) => script[step]).end).toBeUndefined();
    }),
    { seed: 6, numRuns: 40 },
  );
});

test("a long turn with many passing failures goes on, and what is kept of it stops growing", () => {
  const stepAt = (step) => [read(`${step}`), fails("stale", `${step}`), edit(step, step + 4), "stop"][step % 4];
  const { end, troubles, findings } = play(6000, stepAt);

  expect(end).toBeUndefined();
  expect(new Set(findings.map(({ attempt }) => attempt))).toEqual(new Set([1]));
  expect(troubles.steps).toHaveLength(1000);
});

test("taking turns between two problems resets neither budget, and a new problem has its own", () => {
  const alternating = play(99, (step) => fails("invalid_arguments", `${step % 2}`));
  expect(alternating).toMatchObject({ steps: 17, end: { kind: "stuck" } });
  expect(alternating.findings.slice(0, 3).map(({ strategy }) => strategy)).toEqual([
    "repair_arguments",
    "repair_arguments",
    "replan",
  ]);

  expect(play(16, (step) => fails("invalid_arguments", `${step >> 3}`)).end).toBeUndefined();
});

test.each([
  ["a path that is not there", (step) => fails("not_found", `try${step}`)],
  ["a search that finds nothing", (step) => read(`try${step}`, "No matches.")],
  ["the timeout of one command", (step) => run("make", "done", { timeout_s: step })],
  ["the wording of an edit and its revert", (step) => edit(step % 2, (step + 1) % 2, step)],
])("varying %s for ever is warned of, then stopped", (_, stepAt) => {
  const { end, steps, findings } = play(99, stepAt);
  expect(end?.message).toContain("nothing new");
  expect(steps).toBeLessThanOrEqual(25);
  expect(findings).toHaveLength(4);
});

test("an outside blocker ends the turn when it is met again with nothing changed", () => {
  expect(play(9, () => fails("blocked", "a"))).toMatchObject({ steps: 2, end: { kind: "blocked" } });
  expect(play(20, (step) => (step % 2 ? run(`fix ${step}`) : fails("blocked", "a"))).end).toBeUndefined();
});

test("reading many files that say the same is progress", () => {
  const stepAt = (step) => ({ ...read(`${step}`, "enabled"), effects: [{ kind: "read", path: `${step}` }] });
  expect(play(60, stepAt).findings).toEqual([]);
});

const inspect = (command, output, more = {}) => ({
  ...run(command, output),
  effects: [{ kind: "command", command, class: "read-only", access: "host" }],
  ...more,
});

test("checking many services that are all well is progress", () => {
  expect(play(60, (step) => inspect(`systemctl is-active unit${step}`, "active")).findings).toEqual([]);
});

const slow = (call) => ({ ...call, durationMs: 10_000 });
const nap = slow(inspect("sleep 10", ""));

test.each([
  ["in one command", [slow({ ...run("sleep 10; curl -sf localhost/health", ""), exitCode: 7 })]],
  ["in PowerShell", [slow(run("Start-Sleep -Seconds 10; gh run view 7", "queued"))]],
  ["between looks", [nap, inspect("systemctl is-active db", "activating", { exitCode: 3 })]],
])("waiting with sleep %s is no loop", (_, cycle) => {
  expect(play(60, (step) => cycle[step % cycle.length]).findings).toEqual([]);
});

test.each([
  ["too short to matter", [{ ...run("sleep 1; make"), durationMs: 1000 }]],
  ["after the deed", [slow(run("systemctl restart db; sleep 10; systemctl status db"))]],
  ["between deeds", [run("systemctl restart db"), nap]],
])("a sleep that is %s hides no loop", (_, cycle) => {
  const { end, troubles } = play(60, (step) => cycle[step % cycle.length]);
  expect(end?.kind).toBe("stuck");
  expect(troubles.steps.flatMap(({ outcomes }) => outcomes).filter(({ acted }) => acted)).toHaveLength(3);
});

test("different calls that the user denies get no advice", () => {
  expect(play(60, (step) => denied(`${step}`)).findings).toEqual([]);
});

test("a message from the user starts every count again", () => {
  const { troubles } = play(8, () => fails("other", "a"));
  troubles.apply({ type: "message.completed", role: "user", kind: "steer", text: "Try it now" });
  expect(play(1, () => fails("other", "a"), troubles).findings).toMatchObject([{ attempt: 1 }]);
});

test("fingerprints ignore spelling and timing, and nothing else", () => {
  const key = (text) => callKey({ tool: "read_file", arguments: text });
  expect(key('{"limit": "5", "path": ".\\\\a\\\\b", "offset": null}')).toBe(key('{"path":"a/b","limit":5}'));
  expect(key('{"path":"a/b","limit":6}')).not.toBe(key('{"path":"a/b","limit":5}'));

  const result = (text, isFromProcess = true) => resultKey("shell", text, isFromProcess);
  expect(result("10:00:01 2 failed in 1.5s (pid 7)")).toBe(result("10:00:09 2 failed in 912ms (pid 81)"));
  expect(result("2 failed in 1.5s")).not.toBe(result("1 failed in 1.5s"));
  expect(result("wait = 5s", false)).not.toBe(result("wait = 6s", false));
});
