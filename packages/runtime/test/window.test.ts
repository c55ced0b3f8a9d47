import { calls, fails, rawChunks } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";
import { prose, startSmall } from "./context-app.ts";

function counted(promptTokens, delta) {
  const usage = promptTokens && { prompt_tokens: promptTokens, completion_tokens: 10 };
  return rawChunks({ choices: [{ index: 0, delta, finish_reason: "stop" }], usage }, "data: [DONE]\n\n");
}
const reads = (path) => ({
  tool_calls: [{ index: 0, id: "a", function: { name: "read_file", arguments: JSON.stringify({ path }) } }],
});

test("a result is cut to the space left in the window, the summary fits too, and all of it can still be read", async () => {
  await using app = await startSmall({ window: 16_000, files: { log: prose(14_000) }, env: { SESSION_SIZE: "20000" } });
  await app.chat(6, 7400);
  app.steps.push(calls("read_file", { path: "log" }));
  expect((await app.send("Read it")).status).toBe("completed");

  const { usage } = app.all("message.completed").find(({ toolCalls }) => toolCalls?.length);
  const [{ output }] = app.all("tool.finished");
  expect(usage.inputTokens).toBeGreaterThan(13_000);
  expect(output.length / 3).toBeLessThan(16_000 - usage.inputTokens);
  expect(app.model.lastToolResult()).toBe(output);
  expect(app.summarised()).toHaveLength(1);
  expect(app.model.rejections).toEqual([]);

  const [, id] = /read_output with id (\w+)/.exec(output);
  expect(await app.results([["read_output", { id, pattern: "^99\\t" }]])).toEqual([expect.stringContaining("job 98 ")]);
});

test("a refusal teaches the window for good, and the step is sent again after compaction", async () => {
  await using app = await startSmall({ env: { CONTEXT_WINDOW_TOKENS: "" } });
  const ends = await app.chat(8, 4000);
  await app.restart();
  ends.push(...(await app.chat(8, 4000)));

  expect(ends.filter(({ status }) => status !== "completed")).toEqual([]);
  expect(app.model.rejections).toHaveLength(1);
  expect(app.all("context.compacted")[0].trigger).toBe("overflow");
  expect(app.all("message.completed").at(-1)).toMatchObject({ contextWindow: 8192 });
});

test("a refusal that names no limit is answered with compaction too, and one that nothing helps ends the turn", async () => {
  const full = fails(400, "The context window has been exceeded.");
  await using app = await startSmall({ window: 128_000 });
  await app.chat(6);
  app.steps.push(full);
  expect((await app.send("One")).status).toBe("completed");

  app.steps.push(...Array(20).fill(full));
  expect((await app.send("Two")).error).toMatchObject({
    kind: "context",
    message: expect.stringContaining("CONTEXT_WINDOW_TOKENS"),
  });
  expect(app.steps.length).toBeGreaterThanOrEqual(15);
});

test("a server that reports no usage is never sent too much", async () => {
  await using app = await startSmall({ files: { big: prose(14_000) } });
  for (let n = 0; n < 8; n++) {
    app.steps.push(counted(undefined, reads("big")), counted(undefined, { content: prose(3000) }));
    expect((await app.send(`Question ${n}`)).status).toBe("completed");
  }
  expect(app.summarised()).not.toEqual([]);
  expect(app.model.rejections).toEqual([]);
});

test("a request that is larger than the window is not sent, and the chat goes on", async () => {
  await using app = await startSmall();
  const { error } = await app.send("a".repeat(500_000));
  expect(error).toMatchObject({
    kind: "context",
    message: expect.stringMatching(/your request \d\d,\d+ .*Shorten the request/),
  });
  expect(app.stepRequests).toEqual([]);
  expect((await app.send("Hi")).status).toBe("completed");
});

test("if the prompt and the tools alone are too big, the user is told what window is needed", async () => {
  await using app = await startSmall({ window: 1024, env: { CONTEXT_WINDOW_TOKENS: "" } });
  expect((await app.send("Hi")).error.message).toMatch(/alone take about .* 1,024-token window.*at least [48],\d+/);
  expect(app.model.rejections).toHaveLength(1);
});

test("a server that counts far fewer tokens than it was sent is reported, once a turn", async () => {
  await using app = await startApp({
    files: { a: "a" },
    model: [counted(2048, reads("a")), counted(2048, { content: "Done." })],
  });
  await app.send("word ".repeat(10_000));
  expect(app.all("notice")).toMatchObject([{ text: expect.stringContaining("cutting the chat short") }]);
});
