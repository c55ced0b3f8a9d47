import {
  calls,
  dropsAfter,
  endsAfter,
  fails,
  notStreamed,
  rawChunks,
  says,
  splitRandomly,
  stallsAfter,
  startModel,
  withFinishReason,
  withReasoning,
  withText,
} from "@tiller/testkit";
import { expect, test } from "vitest";
import json from "../../../provider_registry.json" with { type: "json" };
import { after, connect, question } from "./exchange.ts";

const api = "ollama";
const registry = { path: "provider_registry.json", json };
const step = withReasoning(withText(calls("read_file", { path: "é😀\u2028" }), "One\nmoment 😀"), "Look first.");

test("a reply is the same wherever its bytes are split, and when it is not streamed", async () => {
  const replies = [notStreamed(step), ...Array.from({ length: 15 }, (_, seed) => splitRandomly(step, seed))];
  await using server = await startModel(replies, { api });

  for (const _ of replies) {
    const model = connect(server, { api });
    expect(await model.send()).toMatchObject({
      toolCalls: [{ tool: "read_file", arguments: JSON.stringify({ path: "é😀\u2028" }) }],
      finishReason: "tool_calls",
      usage: { outputTokens: 6 },
    });
    expect(model.streamed).toEqual({ text: "One\nmoment 😀", reasoning: "Look first." });
  }
});

test("the window, the settings, thinking and images go in Ollama's own form, even to an address with /v1", async () => {
  await using server = await startModel([step, withFinishReason(says("A cat"), "length")], { api });
  const settings = { contextWindow: 32_768, topK: 20, temperature: 0, maxOutputTokens: 9, effort: "xhigh", registry };
  const model = connect(
    { baseUrl: `${server.baseUrl}/v1/` },
    { api, ...settings, readImage: () => Buffer.from("\x89PNG", "latin1") },
  );
  const history = after(await model.send());
  history[2].images = [{ mediaType: "image/png", blob: "a" }];

  expect(await model.send(history)).toMatchObject({ finishReason: "length" });
  expect(server.requests[1]).toMatchObject({
    think: "high",
    options: { num_ctx: 32_768, top_k: 20, temperature: 0, num_predict: 9 },
    messages: [{}, {}, { thinking: "Look first." }, { tool_name: "read_file" }, { images: [btoa("\x89PNG")] }],
  });
  expect(server.extendsPrevious()).toBe(true);
});

test("a model that cannot think is asked once, and another effort is still sent", async () => {
  await using server = await startModel([fails(400, '"small" does not support thinking')], {
    api,
    otherwise: says("Hi"),
  });
  const memory = new Map();
  for (const effort of ["medium", "medium", "none"]) await connect(server, { api, effort, registry, memory }).send();

  expect(server.requests.map((body) => body.think)).toEqual(["medium", undefined, undefined, false]);
});

test.for([
  ["has no last line", endsAfter(says("one two"), 2), { cause: "transient" }],
  ["is cut off", dropsAfter(says("one two"), 1), { cause: "transient" }],
  ["is an error", rawChunks({ error: "runner died" }), { message: expect.stringContaining("runner died") }],
  ["is a web page", rawChunks("<!doctype html>\n<title>"), { blames: "address" }],
  ["knows no such model", fails(404, "model 'small' not found"), { blames: "model" }],
  [
    "refuses tools",
    fails(400, "small does not support tools"),
    { message: expect.stringContaining("MODEL_SUPPORTS_TOOLS") },
  ],
] as const)("an answer that %s is a failure", async ([, reply, expected]) => {
  await using server = await startModel([reply], { api });

  expect(await connect(server, { api }).send()).toMatchObject({ kind: "failure", ...expected });
});

test("Stop hangs up on Ollama", async () => {
  await using server = await startModel([stallsAfter(says("one two"), 1)], { api });
  const model = connect(server, { api });
  const stop = new AbortController();
  const sent = model.send([question], stop.signal);
  await expect.poll(() => model.streamed.text).toBe("one");
  stop.abort();

  await expect(sent).rejects.toBe(stop.signal.reason);
  await expect.poll(() => server.hangUps).toBe(1);
});

test("a model that takes no images is told that a result had one", async () => {
  await using server = await startModel([step, says("I cannot see it.")], { api });
  const model = connect(server, { api });
  const history = after(await model.send());
  history[2].images = [{ mediaType: "image/png", blob: "a" }];

  await model.send(history);
  expect(server.requests[1].messages.at(-1).content).toContain("An image is left out");
});
