import { STEPS_PER_SECTION } from "@tiller/protocol";
import { openStore } from "@tiller/store";
import { seededRandom } from "@tiller/testkit";
import { expect, test } from "vitest";
import { applyEvents, EMPTY_TRANSCRIPT, openFeed } from "../../client/src/index.ts";
import { foldPage, withEarlier, withoutEarlier } from "../../client/src/transcript/pages.ts";
import { answers, ends, finished, requested, resolved, started } from "../../client/test/events.ts";
import { readPage } from "../src/paging/page.ts";

const chatId = "chat";

/** A log with long turns, rewinds, crashes, waiting messages, and checks and lessons that come late. */
function randomLog(random, turns, longTurns = 0.12) {
  const log = [];
  const [ended, queued] = [[], []];
  let turnId = null;
  const add = (...bodies) => {
    for (const body of bodies) log.push({ seq: log.length + 1, at: "2026-01-01T00:00:00Z", chatId, turnId, ...body });
  };
  const maybe = (chance, then) => random() < chance && then();
  const pick = (list) => list[Math.floor(random() * list.length)];
  const id = () => `id${log.length}`;
  const paid = () => ({
    usage: random() < 0.9 ? { inputTokens: log.length, outputTokens: 3, cachedTokens: 1 } : undefined,
    cost: pick([0.25, 0.5, 0.5, 0.5, undefined]),
  });
  function check(ofTurnId) {
    if (random() < 0.5) add({ type: "verification.started", ofTurnId }, { type: "verification.progress" });
    else {
      add({ type: "acceptance.started", ofTurnId, agentId: "a" });
      add({ type: "subagent.stepped", agentId: "a", step: 1, calls: [], ...paid() });
    }
    const type = log.at(-1).type === "verification.progress" ? "verification.finished" : "acceptance.finished";
    maybe(0.9, () => add({ type, ofTurnId }));
  }
  function aside() {
    maybe(0.05, () => add({ type: "options.changed", [pick(["acceptance", "subagents"])]: pick(["on", "off"]) }));
    maybe(0.05, () => add({ type: "model.changed", model: id() }));
    maybe(0.03, () => add({ type: "context.summarizing" }, { type: "context.compacted", tokensAfter: 7, ...paid() }));
    maybe(0.03, () => queued.push(id()) && add({ type: "message.queued", messageId: queued.at(-1), text: id() }));
    maybe(0.02, () => queued.length && add({ type: "message.withdrawn", messageId: queued.shift() }));
    if (ended.length)
      maybe(0.05, () => add({ type: "memory.learned", ofTurnId: pick(ended), lessons: [{}], ...paid() }));
  }
  function step(number) {
    add({ type: "step.started", step: number });
    maybe(0.05, () => add({ type: "turn.interrupted", partialText: "so" }, { type: "turn.resumed" }));
    maybe(0.05, () => add({ type: "step.retrying" }));
    const calls = pick([[], ["a"], ["a"], ["a", "b"]]);
    add(answers(pick(["", "", "", "Text"]), calls, { messageId: id(), contextWindow: log.length, ...paid() }));
    for (const call of calls) {
      maybe(0.1, () => add(requested(call), resolved(call, "allow")));
      add(started(call), finished(call));
    }
    maybe(0.05, () => add({ type: "changes.recorded", ofTurnId: turnId }));
    maybe(0.05, () => add({ type: "recovery.started" }));
    maybe(0.03, () => check(turnId));
    aside();
  }

  add({ type: "chat.created", agent: "reviewer" }, { type: "model.changed", model: "first" });
  for (let turn = 0; turn < turns; turn++) {
    if (ended.length) maybe(0.25, () => add({ type: "chat.rewound", toTurnId: ended.splice(-pick([1, 1, 2, 5]))[0] }));
    turnId = id();
    add({ type: "turn.started" });
    add({ type: "message.completed", role: "user", messageId: (random() < 0.3 && queued.shift()) || id(), text: "Go" });
    const steps = random() < longTurns ? 2 * STEPS_PER_SECTION + 5 : 2;
    for (let number = 1; number <= steps; number++) step(number);
    add(ends());
    ended.push(turnId);
    turnId = null;
    maybe(0.3, () => check(pick(ended)));
    if (log.at(-1).type !== "subagent.stepped") aside();
  }
  return JSON.parse(JSON.stringify(log));
}

function storeOf(log) {
  const store = openStore(undefined);
  const at = log[0].at;
  const summary = { id: chatId, name: null, title: "", workspace: "", mode: "ask", status: "idle" };
  store.log.createChat({ ...summary, profileId: null, effort: null, createdAt: at, updatedAt: at }, log);
  return Object.assign(store, { [Symbol.dispose]: store.close });
}

const withoutItems = ({ items, from, lateCard, checking, ...rest }) => ({ ...rest, isChecking: checking !== null });

test("the last page, the events since and the earlier pages add up to the fold of the whole log", () => {
  const seen = { pages: 0, midTurn: 0, late: 0, rewoundPast: 0 };
  for (let seed = 1; seed <= 40; seed++) {
    const random = seededRandom(seed);
    const log = randomLog(random, 12);
    using store = storeOf(log);
    const upTo = (seq) => applyEvents(EMPTY_TRANSCRIPT, log.slice(0, seq));
    const page = (place) => readPage(store, { chatId, size: 1 + Math.floor(random() * 60), ...place });
    let transcript = foldPage(page({ until: 1 + Math.floor(random() * log.length) }));
    expect(withoutItems(transcript), `seed ${seed}`).toEqual(withoutItems(upTo(transcript.seq)));

    while (transcript.seq < log.length || transcript.from > 1) {
      const { seq, from } = transcript;
      if (from > 1 && random() < (seed % 2 ? 0.5 : 0.05)) {
        const earlier = page({ before: from, until: seq });
        transcript = withEarlier(transcript, earlier);
        seen.pages++;
        seen.midTurn += Number(earlier.start.turn !== undefined);
        seen.late += earlier.late.length;
      } else if (seq < log.length && random() < 0.15) transcript = withoutEarlier(transcript, page({ until: seq }));
      else {
        transcript = applyEvents(transcript, log.slice(seq, seq + Math.floor(random() * 80)));
        seen.rewoundPast += Number(transcript.from > from);
      }
    }
    const whole = upTo(log.length);
    expect(transcript.items, `seed ${seed}`).toEqual(whole.items);
    expect(withoutItems(transcript), `seed ${seed}`).toEqual(withoutItems(whole));
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(5);
});

test("a feed that follows a long chat holds only its end, and gets the rest back on request", async () => {
  const log = randomLog(seededRandom(1), 400, 0.01);
  using store = storeOf(log);
  const following = Promise.withResolvers();
  const client = {
    call: async (_method, params) => readPage(store, { ...params, until: params.until ?? 1000 }),
    followChat: async (_chatId, options) => following.resolve(options),
  };
  const feed = openFeed(client, chatId, {
    signal: new AbortController().signal,
    onChange() {},
    onError: following.reject,
  });
  const { after, onEvent } = await following.promise;
  let most = 0;
  for (const event of log.slice(after)) {
    const trimming = feed.trim();
    onEvent(event);
    await trimming;
    most = Math.max(most, feed.read().transcript.items.length);
  }
  const whole = applyEvents(EMPTY_TRANSCRIPT, log);
  expect(most).toBeLessThan(whole.items.length / 2);
  while (feed.read().transcript.from > 1) await feed.loadEarlier(2000);
  expect(feed.read().transcript.items).toEqual(whole.items);
});
