import type { Message, ModelReply } from "@tiller/agent";
import { isAlive } from "@tiller/testkit";
import { expect, test } from "vitest";
import { threadsFor } from "../src/builtin/program/threads.ts";
import { layoutsFor } from "../src/builtin/program/window.ts";
import { watch } from "./exchange.ts";
import { pidsIn, startEngine } from "./tiny-engine.ts";
import { CALL, END, tinyGguf } from "./tiny-gguf.ts";

const user = (text: string): Message => ({ role: "user", text });
const ignore = (): void => {};
const stream = { signal: new AbortController().signal, onText: ignore, onReasoning: ignore, onNotice: ignore };

test("a model that would call what is not there makes a valid call, and two chats each keep their prefix", async () => {
  const script = {
    "": ["<think>", ' {"colour": 1', ' {"limit": "ten"', ' {"path": "é\\n.txt"'],
    "<think>": ["Hm."],
    "Hm.": ["</think>"],
    "</think>": ["Looking."],
    "Looking.": [CALL],
    [CALL]: ["launch_rocket", "read_file"],
    // Its favourite ends the call as well as the arguments.
    ' {"path": "é\\n.txt"': ["}}", ', "limit": 1}'],
  };
  await using engine = startEngine({ "m.gguf": tinyGguf(script) });
  const model = engine.model("m.gguf", { contextWindow: 2048 });
  expect(engine.log).toEqual([]);
  expect(await model.window(stream.signal)).toEqual({ tokens: 2048 });

  const { send, streamed } = watch(model);
  const call = { callId: "", tool: "read_file", arguments: '{"path": "é\\n.txt"}' };
  const chats = [[user("a".repeat(300))], [user("b".repeat(500))]];
  const first = (await Promise.all(chats.map((chat) => send(chat)))) as ModelReply[];
  const reply = { text: "Looking.", reasoning: "Hm.", toolCalls: [call], finishReason: "tool_calls" };
  expect(first).toMatchObject([reply, { ...reply, contextWindow: 2048 }]);
  expect(streamed).toEqual({ text: "Looking.Looking.", reasoning: "Hm.Hm." });
  expect(first[0].usage).toMatchObject({ cachedTokens: 0, outputTokens: expect.toSatisfy((count) => count >= 8) });

  const step: Message[] = [
    { role: "assistant", text: "Looking.", toolCalls: [{ ...call, callId: "1" }] },
    { role: "tool", callId: "1", tool: "read_file", text: "Text that ends a turn: <|im_end|>" },
  ];
  const second = (await Promise.all(chats.map((chat) => send([...chat, ...step])))) as ModelReply[];
  for (const [index, { usage }] of second.entries()) {
    expect(usage.cachedTokens).toBeGreaterThanOrEqual(first[index].usage.inputTokens);
    expect(usage.cachedTokens).toBeLessThan(usage.inputTokens);
  }
  // A result cannot end its turn: there, the ten characters of that token are ten tokens.
  const shorter = (await send([...chats[0], step[0], { ...step[1], text: "Text that ends a turn: " }])) as ModelReply;
  expect(second[0].usage.inputTokens - shorter.usage.inputTokens).toBe(10);

  expect(await send([user("c".repeat(2048))])).toMatchObject({ cause: "context", contextLimit: 2048 });
  expect(pidsIn(engine.log.join())).toHaveLength(1);
});

test("a template that asks for calls but cannot show them gets its calls in the form that it asks for", async () => {
  const template = String.raw`{%- for message in messages -%}{{ "<|im_start|>" + message.role + "\n" + message.content }}
{%- if loop.first and tools -%}{{ '<tool_call>{"name": <function-name>, "arguments": <args-json-object>}</tool_call>' }}
{%- endif -%}{{ "<|im_end|>\n" }}{%- endfor -%}{%- if add_generation_prompt -%}{{ "<|im_start|>assistant\n" }}{%- endif -%}`;
  const call = '<tool_call>\n{"name": "';
  const script = { "": [call, ' {"path": "a"}'], [call]: ["read_file"] };
  await using engine = startEngine({
    "m.gguf": tinyGguf(script, { metadata: { "tokenizer.chat_template": template } }),
  });

  const reply = await watch(engine.model("m.gguf", { maxOutputTokens: 100 })).send();
  expect(reply).toMatchObject({ text: "", toolCalls: [{ tool: "read_file", arguments: '{"path": "a"}' }] });
});

test("a model that never ends can be stopped, cut off or killed, and never loses the start of its window", async () => {
  await using engine = startEngine({ "m.gguf": tinyGguf({ "": ["la "] }) }, { idleMs: 1500 });
  const model = engine.model("m.gguf", { contextWindow: 512 });
  const ask = (text: string, more = {}, io = {}) =>
    model.send({ system: "", messages: [user(text)], tools: [], ...more }, { ...stream, ...io });

  const stop = new AbortController();
  await expect(ask("Sing", {}, { signal: stop.signal, onText: () => stop.abort() })).rejects.toThrow(/abort/);
  expect(await ask("Sing", { maxOutputTokens: 3 })).toMatchObject({ text: "la la la ", finishReason: "length" });
  expect(await ask("x".repeat(400))).toMatchObject({ kind: "failure", cause: "context", contextLimit: 512 });

  const [pid, ...later] = pidsIn(engine.log.join());
  expect(later).toEqual([]);
  const killed = await ask("Sing", {}, { onText: () => isAlive(pid) && process.kill(pid, "SIGKILL") });
  expect(killed).toMatchObject({ kind: "failure", message: expect.stringMatching(/engine .* ended with/) });
  expect(await ask("Sing", { maxOutputTokens: 1 })).toMatchObject({ text: "la " });
  // Left alone, it gives its memory back.
  await expect.poll(() => isAlive(pidsIn(engine.log.join())[1])).toBe(false);
});

test("a file that cannot be used is refused with the reason", async () => {
  const script = { "": [END] };
  const files = {
    "page.gguf": "<html>Not found</html>",
    "half.gguf": tinyGguf(script).subarray(0, -9000),
    // One wrong byte claims four billion tensors.
    "byte.gguf": tinyGguf(script).fill(1, 12, 13),
    "base.gguf": tinyGguf(script, { metadata: { "tokenizer.chat_template": undefined } }),
    "huge.gguf": tinyGguf(script, { claimedRows: 2 ** 35 }),
  };
  await using engine = startEngine(files);
  const outcomes = [];
  for (const name of Object.keys(files)) outcomes.push(await watch(engine.model(name)).send());
  expect(outcomes.map(({ cause, message }) => `${cause}: ${message}`)).toEqual([
    expect.stringMatching(/^config: .*page\.gguf is damaged or incomplete \(it is not a GGUF file\)/),
    expect.stringMatching(/^config: .*half\.gguf is damaged or incomplete .* Download or copy it again/),
    expect.stringMatching(/^config: .*byte\.gguf is damaged or incomplete \(its header cannot be read\)/),
    expect.stringMatching(/^config: .*base\.gguf is not a chat model/),
    expect.stringMatching(/^config: There is too little memory for .*huge\.gguf: it needs [\d.]+ GB/),
  ]);
});

test("the window is the largest that the model and the memory allow", async () => {
  const best = async (trained: number, tokensOfRoom: number, wanted?: number) =>
    (await layoutsFor(trained, wanted, async ({ window, slots }) => window * slots <= tokensOfRoom))[0];
  expect(await best(262_144, 1e6)).toEqual({ window: 32_768, slots: 2 });
  expect(await best(262_144, 20_000)).toEqual({ window: 16_384, slots: 1 });
  expect(await best(262_144, 0)).toEqual({ window: 8192, slots: 1 });
  expect(await best(2048, 1e6)).toEqual({ window: 2048, slots: 2 });
  expect(await best(262_144, 0, 100_000)).toEqual({ window: 100_000, slots: 1 });
  expect(await best(8192, 1e6, 100_000)).toEqual({ window: 8192, slots: 2 });
});

test("the engine takes the fast cores, but never every processor", () => {
  expect([threadsFor(8, 16), threadsFor(4, 4), threadsFor(32, 2), threadsFor(1, 1)]).toEqual([8, 3, 1, 1]);
});
