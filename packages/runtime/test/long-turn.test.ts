import { calls, callsAll, says, seededRandom, withReasoning, withText } from "@tiller/testkit";
import { expect, test } from "vitest";
import { prose, startSmall } from "./context-app.ts";

const INSTRUCTION = "Check each line of the log.  Never edit it,\nand answer in Dutch.";

test("a 2,000-step turn in an 8k window keeps its first instruction, and its requests do not grow", {
  timeout: 180_000,
}, async () => {
  const steps = Array.from({ length: 1999 }, (_, n) => calls("read_file", { path: "log", offset: n + 1, limit: 1 }));
  const ended = Promise.withResolvers();
  steps.push(() => {
    ended.resolve();
    return says("Klaar.");
  });
  await using app = await startSmall({ files: { log: prose(160_000) }, steps });
  app.runtime.subscribe(({ params }) => params.type === "turn.finished" && ended.resolve());
  const turn = await app.start(INSTRUCTION, { maxSteps: 2000 });
  await ended.promise;

  expect((await app.finished(turn)).status).toBe("completed");
  expect(app.stepRequests).toHaveLength(2000);
  expect(app.model.rejections).toEqual([]);
  expect(app.stepRequests.filter(({ messages }) => !messages[1].content.includes(INSTRUCTION))).toEqual([]);
  const sizes = app.summarised().map(({ tokensAfter }) => tokensAfter);
  expect(sizes.length).toBeLessThan(100);
  expect(sizes.at(-1)).toBeLessThan(sizes[1] * 1.1);
});

const WIRES = {
  chat_completions: () => ({}),
  responses: () => ({ MODEL_API: "responses" }),
  anthropic: (url) => ({
    PROVIDER: "anthropic",
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "key",
    ANTHROPIC_MODEL: "claude-sonnet-4-5",
  }),
  gemini: (url) => ({ PROVIDER: "gemini", GEMINI_BASE_URL: url, GEMINI_API_KEY: "key", GEMINI_MODEL: "gemini-3-pro" }),
};

function randomStep(random, n) {
  const below = (most) => Math.floor(random() ** 2 * most);
  const read = (shift) => ["read_file", { path: "log", offset: 1 + n * 3 + shift, limit: 1 + below(150) }];
  const reply = [
    () => callsAll(read(0)),
    () => callsAll(read(0), read(1), read(2)),
    () => calls("write_file", { path: `out${n}`, content: prose(below(14_000), n) }),
  ][Math.floor(random() * 3)]();
  return withReasoning(withText(reply, [`Step ${n} 😀 ${prose(below(1500))}`]), [`Hm. ${prose(below(600))}`]);
}

test.for(Object.keys(WIRES))(
  "on %s, any mix of steps stays valid and fits, and a restart changes nothing",
  { timeout: 60_000 },
  async (api) => {
    const random = seededRandom(Number(process.env.SEED ?? 6) + api.length);
    await using app = await startSmall({ mode: "edits", files: { log: prose(40_000) }, modelOptions: { api } });
    Object.assign(app.env, WIRES[api](app.model.baseUrl));
    await app.restart();
    for (let turn = 0; turn < 3; turn++) {
      app.steps.push(...Array.from({ length: 7 }, (_, n) => randomStep(random, turn * 7 + n)));
      expect((await app.send(`Task ${turn} of three.`)).error).toBeUndefined();
      for (let earlier = 0; earlier <= turn; earlier++) expect(app.lastSent()).toContain(`Task ${earlier} of three.`);
    }
    expect(app.summarised()).not.toEqual([]);
    expect(app.model.rejections).toEqual([]);

    const { turnId } = await app.send("Last");
    const before = app.lastSent();
    await app.restart();
    await app.finished(await app.call("chats.rewind", { turnId, text: "Last" }));
    expect(app.lastSent()).toBe(before);
  },
);
