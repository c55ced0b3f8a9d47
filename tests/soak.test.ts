import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { seededRandom, tempFolder } from "../packages/testkit/src/index.ts";
import * as checks from "../scripts/soak/checks.ts";
import { CHECK_TRACE, LATER_MESSAGES, TASK } from "../scripts/soak/job.ts";
import { drawPlan } from "../scripts/soak/moments.ts";
import { PHASES } from "../scripts/soak/phases.ts";
import { soak } from "../scripts/soak/soak.ts";
import { readTree } from "../scripts/soak/tree.ts";

test("a job survives being killed at seeded moments", { timeout: 300_000 }, async () => {
  expect(await soak({ kills: 8, seed: 1 })).toHaveLength(8);
});

test("a seed gives the same moments, and every phase gets some", () => {
  const timings = new Map(PHASES.map((phase) => [phase, [10, 200]]));
  const draw = (seed) => drawPlan(timings, 500, seededRandom(seed));
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
  expect(new Set(draw(1).moments.map(({ phase }) => phase))).toEqual(new Set(PHASES));
});

// A soak that passes means something only if its checks can fail.

const logOf = (...events) => events.map((event, index) => ({ seq: index + 1, callId: "c", ...event }));
const [started, interrupted] = [{ type: "turn.started" }, { type: "turn.interrupted" }];
const call = { callId: "c", tool: "shell", arguments: "append once-a" };
const reply = { type: "message.completed", role: "assistant", text: "[step 1]", toolCalls: [call] };
const [ran, succeeded] = [{ type: "tool.started" }, { type: "tool.finished", status: "ok" }];
const asked = { type: "approval.requested" };
const said = [TASK, ...LATER_MESSAGES.map(({ text }) => text)].map((text) => ({
  type: "message.completed",
  role: "user",
  text,
}));
const failed = { type: "tool.finished", status: "error", output: "stale" };
const turn = logOf(started, { type: "turn.finished" });

test.for([
  [/lost or changed/, () => checks.checkNothingLost(logOf(started, ran), logOf(started))],
  [/lost or changed/, () => checks.checkNothingLost(logOf(reply), logOf({ ...reply, text: "" }))],
  [/gap before event 3/, () => checks.checkNothingLost([], logOf(started, { ...ran, seq: 3 }))],
  [/was acknowledged/, () => checks.checkReceipts(new Map([["It", ({ type }) => type === "notice"]]), logOf(ran))],
  [/not paused/, () => checks.checkPaused(logOf(started), "running")],
  [/listed as running/, () => checks.checkPaused(logOf(started, interrupted), "running")],
  [/while the turn was paused/, () => checks.checkNothingRanWhilePaused(logOf(interrupted, ran))],
  [/no longer waits/, () => checks.checkStillWaiting(logOf(asked, { type: "approval.resolved" }), new Set())],
  [/no longer waits/, () => checks.checkStillWaiting(logOf(asked, ran), new Set())],
  [/no longer waits/, () => checks.checkStillWaiting(logOf({ type: "question.asked" }, failed), new Set())],
  [/ran twice/, () => checks.checkEffects(logOf(reply, ran), { log: "once-a\nonce-a\n" })],
  [/ran twice/, () => checks.checkEffects(logOf(reply, ran, ran), { log: "once-a\n" })],
  [/has 2 results/, () => checks.checkEffects(logOf(reply, ran, succeeded, succeeded), { log: "once-a" })],
  [/does not say that its call started/, () => checks.checkEffects(logOf(reply), { log: "once-a" })],
  [/not on disk/, () => checks.checkEffects(logOf(reply, ran, succeeded), { log: "once-ab" })],
  [/rejected a request: unpaired/, () => checks.checkNoRejections(["unpaired"])],
  [/steps taken were 1,1/, () => checks.checkJobDone(logOf(...said, reply, reply, succeeded), [{}])],
  [/user's messages were/, () => checks.checkJobDone(logOf(...said, said[1], reply, succeeded), [{}])],
  [/has no result/, () => checks.checkJobDone(logOf(...said, reply), [{}])],
  [/step 1 failed: stale/, () => checks.checkJobDone(logOf(...said, reply, failed), [{}])],
  [/has the events 1,3, and not 1,2/, () => checks.checkRunLog(turn, undefined, '{"seq":1}\n{"seq":3}\n')],
  [/does not close/, () => checks.checkRunLog(turn, undefined, '{"seq":1}\n{"seq":2}\n')],
  [/JSON/, () => checks.checkRunLog(turn, undefined, '{"seq":1}\n{"se{"seq":2}\n')],
  [/worked again/, () => checks.checkSubagents(logOf({ type: "subagent.finished" }, { type: "subagent.started" }))],
  [/finding was lost/, () => checks.checkSubagents(logOf({ ...failed, tool: "delegate" }))],
  [/in the workspace itself/, () => checks.checkVerdicts([], { [CHECK_TRACE]: "" })],
  [/verdicts were: $/m, () => checks.checkVerdicts(turn, { "sum.cjs": "once-code" })],
  [/not listed: b$/, () => checks.checkChangesListed({}, { a: "", b: "" }, ["a/file", "bb"])],
])("check %# fails with %s", ([message, check]) => {
  expect(check).toThrow(message);
});

test("the check of undo notices a changed file and one too many", () => {
  using folder = tempFolder({ "changed.txt": "one", "same.txt": "one" });
  const original = readTree(folder.path);
  folder.write("changed.txt", "two");
  folder.write("new.txt", "");
  expect(() => checks.checkRestored(original, readTree(folder.path))).toThrow(/restore: changed.txt, new.txt$/);
});

test("the search for copies finds a dead runtime's folder, and a copy that the living one kept", async () => {
  using sessions = tempFolder({ "7-abcdef/1/output": "" });
  await checks.checkNoCopies(sessions.path, 7, 0);
  await expect(checks.checkNoCopies(sessions.path, 8, 0)).rejects.toThrow("7-abcdef");
  sessions.write(`7-abcdef/2/copy/work/${CHECK_TRACE}`, "");
  await expect(checks.checkNoCopies(sessions.path, 7, 0)).rejects.toThrow("7-abcdef");
});

test("the search for strays finds a marked process, unless it belongs to the gateway", async () => {
  const marker = `soak-${crypto.randomUUID()}`;
  const stray = spawn(process.execPath, ["-e", "process.stdin.resume()", marker]);
  await once(stray, "spawn");
  try {
    await expect(checks.checkNoStrays(marker, undefined, 0)).rejects.toThrow(`${stray.pid} `);
    await checks.checkNoStrays(marker, process.pid, 0);
  } finally {
    stray.kill();
  }
  await checks.checkNoStrays(marker);
});
