import type { Message, ModelRequest } from "@tiller/agent";
import { calls, fails, rawChunks, says, startModel } from "@tiller/testkit";
import { describe, expect, test } from "vitest";
import { createModel } from "../src/create-model.ts";
import { chunk, connect, profileOf, question } from "./exchange.ts";

const signal = new AbortController().signal;
const stream = { signal, onText() {}, onReasoning() {}, onNotice() {} };
const tools = [{ name: "read_file", description: "Read.", parameters: { type: "object", properties: {} } }];
const MARKUP = '<tool_call>{"name":"read_file","arguments":{}}</tool_call>';

function open({ baseUrl }, profile = {}) {
  const pool = { keys: [], position: () => 0, moveTo() {} };
  const model = createModel(profileOf({ baseUrl, ...profile }), pool, undefined);
  const send = (more: Partial<ModelRequest> = {}) =>
    model.send({ system: "Be brief.", messages: [question], tools, ...more }, stream);
  return { send, window: () => model.window(signal) };
}

describe.for(["chat_completions", "responses", "gemini", "anthropic", "ollama"] as const)("%s", (api) => {
  test("tools are off and the reply is limited for one request, never above the profile's limit", async () => {
    await using server = await startModel([], { api, otherwise: says("Done.") });
    const model = open(server, { api, maxOutputTokens: 2000 });
    await model.send({ toolChoice: "none", maxOutputTokens: 500 });
    await model.send({ maxOutputTokens: 3000 });

    expect(server.requests.map((each) => [server.areToolsOff(each), server.maxOutputTokens(each)])).toEqual([
      [true, 500],
      [false, 2000],
    ]);
    expect("tools" in server.requests[0]).toBe(api !== "ollama");
  });

  test("a request that is too long is a full window, and a stated limit is learned", async () => {
    await using server = await startModel([], { api, contextWindow: 1000 });
    const model = open(server, { api, contextWindow: 8000 });

    expect(await model.window()).toEqual({ tokens: 8000, maxOutputTokens: api === "anthropic" ? 2000 : undefined });
    expect(await model.send({ system: "word ".repeat(1000) })).toMatchObject({ cause: "context" });
    expect((await model.window()).tokens).toBe(api === "responses" || api === "ollama" ? 8000 : 1000);
  });
});

test.for([
  ["refuses the parameter", fails(400, "Unsupported parameter: tool_choice")],
  ["calls all the same", calls("read_file", {})],
  ["writes a call as text", says(MARKUP)],
] as const)("a server that %s gets no tools while they are off", async ([, first]) => {
  await using server = await startModel([first], { otherwise: says("Done.") });
  const model = open(server);

  expect(await model.send({ toolChoice: "none" })).toMatchObject({ text: "Done.", toolCalls: [] });
  await model.send({ toolChoice: "none" });
  await model.send();
  expect(server.requests.map((each) => "tools" in each)).toEqual([true, false, false, true]);
});

test("the contract says at its end that tools are off, and no call gets through", async () => {
  await using server = await startModel([], { otherwise: says('{"action":"read_file","action_input":{}}') });
  const reply = await open(server, { supportsTools: false }).send({ toolChoice: "none", maxOutputTokens: 300 });

  expect(reply).toMatchObject({ toolCalls: [], finishReason: "stop" });
  expect(server.requests[0].messages.at(-1).content).toContain("No tool can be used now");
  expect(server.maxOutputTokens()).toBe(300);
});

test("a tight limit leaves room for the answer, and one that the window would reach first is not sent", async () => {
  await using claude = await startModel([], { api: "anthropic", otherwise: says("Done.") });
  const model = open(claude, { api: "anthropic", model: "claude-haiku-4-5", effort: "high" });
  for (const maxOutputTokens of [undefined, 6000, 1500]) await model.send({ maxOutputTokens });
  expect(claude.requests.map(({ thinking }) => thinking?.budget_tokens)).toEqual([16_384, 2048, undefined]);

  await using openai = await startModel([says("Done.")], { api: "responses" });
  await open(openai, { api: "responses", model: "gpt-5", effort: "high" }).send({ maxOutputTokens: 1500 });
  expect(openai.requests[0].reasoning.effort).toBe("minimal");

  await using small = await startModel([says("Done.")]);
  await open(small, { contextWindow: 8000 }).send({ maxOutputTokens: 9000 });
  expect(small.maxOutputTokens()).toBeUndefined();
});

test.for([
  ["chat_completions", fails(500, "Failed to parse input at pos 184: rate_limit_exceeded")],
  ["chat_completions", fails(400, "Failed to call a function. Please adjust your prompt.")],
  ["chat_completions", rawChunks({ error: { message: "No.", code: "tool_use_failed" } })],
  ["chat_completions", rawChunks(chunk({}, "tool_calls"))],
  [
    "chat_completions",
    rawChunks({ choices: [{ finish_reason: "error", native_finish_reason: "MALFORMED_FUNCTION_CALL" }] }),
  ],
  ["chat_completions", says("I will look.\n<tool_call>\nread_file(a)\n</tool_call>")],
  ["chat_completions", says(MARKUP.replace("read_file", "erase"))],
  ["chat_completions", says('{"name": "read_file", "parameters": {}}')],
  ["ollama", fails(500, "error parsing tool call: raw='{', err=unexpected end of JSON input")],
  ["ollama", rawChunks({ error: "XML syntax error on line 8: element <function> closed by </parameter>" })],
  ["ollama", rawChunks({ error: "invalid character ']' after object key:value pair" })],
] as const)("a call that cannot be read is malformed (%s, %#)", async ([api, reply]) => {
  await using server = await startModel([reply], { api });

  expect(await connect(server, { api }).send()).toMatchObject({ finishReason: "malformed", toolCalls: [] });
});

test.for([
  ["{'action': 'read_file', 'action_input': {}}", "malformed"],
  ['{"thought":"Hm.","action":{"name":"read_file"}}', "malformed"],
  ["The <tool_call> tag opens a call.", "stop"],
  ['{"name": "Ada", "arguments": 2}', "stop"],
])("under the contract, %j ends as %s", async ([text, finishReason]) => {
  await using server = await startModel([says(text)]);

  expect(await connect(server, { supportsTools: false }).send()).toMatchObject({ finishReason });
});

test("Ollama is told not to cut the chat", async () => {
  await using server = await startModel([says("Done.")], { api: "ollama" });
  await connect(server, { api: "ollama" }).send();

  expect(server.requests[0]).toMatchObject({ truncate: false, shift: false });
});

test.for([
  { api: "chat_completions" },
  { api: "chat_completions", supportsTools: false },
  { api: "responses" },
  { api: "gemini" },
  { api: "anthropic" },
  { api: "ollama" },
] as const)("after compaction, %j sends what a fresh adapter would", async (profile) => {
  await using server = await startModel([], { api: profile.api, otherwise: says("Done.") });
  const fresh = () => connect(server, { ...profile, readImage: () => Buffer.from("\x89PNG", "latin1") });
  const toolCalls = ["a", "b", "c"].map((callId) => ({ callId, tool: "read_file", arguments: "{}" }));
  const results = toolCalls.map(({ callId, tool }): Message => ({ role: "tool", callId, tool, text: callId }));
  const step: Message[] = [{ role: "assistant", text: "", toolCalls }, ...results];
  const picture = { ...step[2], text: "A picture", images: [{ mediaType: "image/png", blob: "1" }] };
  const used = fresh();
  await used.send([question, ...step.with(2, picture)]);
  for (const model of [used, fresh()]) await model.send([{ role: "user", text: "A summary" }, ...step]);

  expect(server.requests).toHaveLength(3);
  expect(server.requests[1]).toEqual(server.requests[2]);
});

test("a template that wants the roles to alternate gets an answer between a summary and the next message", async () => {
  await using server = await startModel([fails(500, "Conversation roles must alternate user/assistant"), says("Hi.")]);
  await connect(server).send([{ role: "user", text: "A summary" }, question]);

  expect(server.requests[1].messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "user"]);
});
