import assert from "node:assert/strict";
import { sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ChatSummary, LogEvent, ToolCall } from "../../packages/protocol/src/index.ts";
import { leftoversIn } from "./copies.ts";
import { CHECK_TRACE, FINDINGS, LATER_MESSAGES, lastStepIn, type Step, TASK } from "./job.ts";
import { all, type Log, turnState, waitingPrompts } from "./log.ts";
import { straysOf } from "./processes.ts";
import { differences, type Tree } from "./tree.ts";

const STRAY_PATIENCE_MS = 15_000;
/** All that may be logged while a turn is paused. */
const WHILE_PAUSED = new Set<LogEvent["type"]>(["changes.recorded", "message.queued", "notice", "turn.resumed"]);

function repliesIn(log: Log): Extract<LogEvent, { role: "assistant" }>[] {
  return all(log, "message.completed").filter((message) => message.role === "assistant");
}

function callsIn(log: Log): ToolCall[] {
  return repliesIn(log).flatMap(({ toolCalls }) => toolCalls);
}

export function checkNothingLost(seen: Log, log: Log): void {
  for (const [index, { seq }] of log.entries()) assert.equal(seq, index + 1, `The log has a gap before event ${seq}.`);
  for (const [index, event] of seen.entries())
    assert.deepEqual(log[index], event, `Event ${event.seq} (${event.type}) was seen, and is now lost or changed.`);
}

/** `receipts` name what the gateway said it had done, each with the test for its event. */
export function checkReceipts(receipts: ReadonlyMap<string, (event: LogEvent) => boolean>, log: Log): void {
  for (const [name, isIt] of receipts) assert(log.some(isIt), `${name} was acknowledged, and is not in the log.`);
}

export function checkPaused(log: Log, status: ChatSummary["status"]): void {
  assert.notEqual(turnState(log), "running", "The turn is not paused after the kill.");
  assert.equal(status, turnState(log), `The chat is listed as ${status}, but its log says ${turnState(log)}.`);
}

export function checkNothingRanWhilePaused(log: Log): void {
  let isPaused = false;
  for (const { type, seq } of log) {
    assert(!isPaused || WHILE_PAUSED.has(type), `Event ${seq} (${type}) happened while the turn was paused.`);
    if (type === "turn.interrupted" || type === "turn.resumed") isPaused = type === "turn.interrupted";
  }
}

/** `answered` holds the calls for which the user has sent an answer, whether or not it arrived. */
export function checkStillWaiting(log: Log, answered: ReadonlySet<string>): void {
  const waiting = waitingPrompts(log);
  for (const prompt of all(log, "approval.requested", "question.asked")) {
    if (answered.has(prompt.callId)) continue;
    // A question is asked by its call, which starts again on Resume.
    const hasRun =
      prompt.type === "approval.requested" && all(log, "tool.started").some(({ callId }) => callId === prompt.callId);
    assert(waiting.includes(prompt) && !hasRun, `Nobody answered event ${prompt.seq}, and it no longer waits.`);
  }
}

export function checkEffects(log: Log, tree: Tree): void {
  const files = Object.values(tree).map((text) => text.split(/\s+/));
  for (const { callId, tool, arguments: args } of callsIn(log)) {
    const results = all(log, "tool.finished").filter((event) => event.callId === callId);
    assert(results.length <= 1, `The ${tool} call ${callId} has ${results.length} results.`);
    const starts = all(log, "tool.started").filter((event) => event.callId === callId).length;
    for (const word of args.match(/once-[\w-]+/g) ?? []) {
      const times = Math.max(0, ...files.map((words) => words.filter((one) => one === word).length));
      assert(times <= 1 && starts <= 1, `The ${tool} call that writes ${word} ran twice.`);
      assert(times <= starts, `${word} was written, but the log does not say that its call started.`);
      assert(times || results[0]?.status !== "ok", `The ${tool} call succeeded, but ${word} is not on disk.`);
    }
  }
}

export function checkNoRejections(rejections: readonly string[]): void {
  assert(!rejections.length, `The model rejected a request: ${rejections.join(" | ")}`);
}

/** One that has finished is not started again, and the main agent gets the finding of each. */
export function checkSubagents(log: Log): void {
  const finished = new Set<string>();
  for (const { type, agentId } of all(log, "subagent.started", "subagent.stepped", "subagent.finished")) {
    assert(!finished.has(agentId), `The sub-agent ${agentId} worked again after it had finished.`);
    if (type === "subagent.finished") finished.add(agentId);
  }
  for (const { tool, output } of all(log, "tool.finished")) {
    const lost = tool === "delegate" ? FINDINGS.filter((finding) => !output.includes(finding)) : [];
    assert(!lost.length, `A sub-agent's finding was lost: ${output}`);
  }
}

/** A turn that changed the code ends with one verdict, which no kill may spoil. The check runs only on copies. */
export function checkVerdicts(log: Log, tree: Tree): void {
  assert(!(CHECK_TRACE in tree), "A check ran in the workspace itself.");
  const [first] = all(log, "turn.finished");
  if (!first || !tree["sum.cjs"]?.includes("once-code")) return;
  const verdicts = all(log, "verification.finished").filter(({ turnId }) => turnId === first.turnId);
  const told = verdicts.map(({ verdict, headline }) => `${verdict} (${headline})`).join(", ");
  assert.equal(`${verdicts.map(({ verdict }) => verdict)}`, "passed", `The changed code's verdicts were: ${told}`);
}

/** Whatever a call did before it was cut short, such as half a patch, is there to review. */
export function checkChangesListed(original: Tree, now: Tree, listed: readonly string[]): void {
  const isListed = (path: string): boolean => listed.some((one) => `${one}/`.startsWith(`${path}/`));
  const missing = differences(original, now).filter((path) => !isListed(path.replaceAll(sep, "/")));
  assert(!missing.length, `These changed, and are not listed: ${missing.join(", ")}`);
}

async function waitUntilNone(find: () => string[], complaint: string, patienceMs: number): Promise<void> {
  const deadline = performance.now() + patienceMs;
  for (let found = find(); found.length; found = find()) {
    assert(performance.now() < deadline, [complaint, ...found].join("\n  "));
    await sleep(25);
  }
}

export function checkNoCopies(sessions: string, runtimePid?: number, patienceMs = STRAY_PATIENCE_MS): Promise<void> {
  return waitUntilNone(() => leftoversIn(sessions, runtimePid), "Throw-away folders were left behind:", patienceMs);
}

/** Only the living gateway, if there is one, and its descendants may carry the marker. */
export function checkNoStrays(marker: string, gateway?: number, patienceMs = STRAY_PATIENCE_MS): Promise<void> {
  const find = (): string[] => straysOf(marker, gateway).map(({ pid, command }) => `${pid} ${command.slice(0, 200)}`);
  return waitUntilNone(find, "Processes were left behind:", patienceMs);
}

/** Every step and message happened once, and only a kill or the script made a call fail. */
export function checkJobDone(log: Log, steps: readonly Step[]): void {
  const replies = repliesIn(log);
  const taken = replies.map(({ text }) => lastStepIn(text));
  assert.equal(`${taken}`, `${steps.map((_, index) => index + 1)}`, `The steps taken were ${taken}.`);
  const said = all(log, "message.completed").flatMap(({ role, text }) => (role === "user" ? [text] : []));
  assert.deepEqual(said, [TASK, ...LATER_MESSAGES.map(({ text }) => text)], `The user's messages were: ${said}`);
  for (const [index, { toolCalls }] of replies.entries()) {
    for (const { callId, tool } of toolCalls) {
      const result = all(log, "tool.finished").find((event) => event.callId === callId);
      assert(result, `The ${tool} call of step ${index + 1} has no result.`);
      const wasCutOff = result.status === "unknown" || result.status === "cancelled";
      const isFine = (result.status === "ok" && !result.exitCode) || wasCutOff || steps[index]?.mayFail;
      assert(isFine, `The ${tool} call of step ${index + 1} failed: ${result.output}`);
    }
  }
}

/** The run log of a finished turn has each of its events once, and one ending. */
export function checkRunLog(log: Log, turnId: string | null, text: string): void {
  const lines = text.split("\n").slice(0, -1);
  const records = lines.map((line) => JSON.parse(line));
  const written = records.map(({ seq }) => seq).filter((seq) => seq !== undefined);
  const due = log.filter((event) => event.turnId === turnId).map(({ seq }) => seq);
  assert.equal(`${written}`, `${due}`, `The run log of turn ${turnId} has the events ${written}, and not ${due}.`);
  const end = records.findIndex(({ type }) => type === "run.ended");
  assert.equal(end, records.length - 1, `The run log of turn ${turnId} does not close with its ending.`);
}

export function checkRestored(original: Tree, now: Tree): void {
  const differing = differences(original, now);
  assert(!differing.length, `Undoing everything did not restore: ${differing.join(", ")}`);
}
