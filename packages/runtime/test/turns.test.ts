import {
  calls,
  callsAll,
  dropsAfter,
  fails,
  gate,
  rawChunks,
  says,
  stallsAfter,
  tempFolder,
  withFinishReason,
} from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";

test("an answer streams, is logged with its usage, and names the chat", async () => {
  await using app = await startApp({ model: [says("Hello there, friend.")] });
  expect(await app.send("  Say\nhello ")).toMatchObject({ status: "completed" });

  expect(
    app
      .all("message.delta")
      .map(({ text }) => text)
      .join(""),
  ).toBe("Hello there, friend.");
  const { events } = await app.call("events.read", { after: 0 });
  expect(events.map(({ seq, type }) => `${seq} ${type}`)).toEqual([
    "1 chat.created",
    "2 turn.started",
    "3 message.completed",
    "4 chat.briefed",
    "5 step.started",
    "6 message.completed",
    "7 turn.finished",
  ]);
  expect(events[5]).toMatchObject({
    role: "assistant",
    text: "Hello there, friend.",
    usage: { inputTokens: expect.any(Number) },
  });
  expect(await app.call("chats.get")).toMatchObject({ title: "Say hello", status: "idle" });
});

test("the prompt is layered, and PROMPT_PATH replaces only its base", async () => {
  using own = tempFolder({ "base.md": "\uFEFFTalk like a pirate.\r\n" });
  await using app = await startApp({
    model: [says("Arr.")],
    env: { PROMPT_PATH: `${own.path}/base.md` },
    instructions: "Use metric units.",
  });
  await app.send("Hi");

  const prompt = app.model.requests[0].messages[0].content;
  const places = ["Talk like a pirate.", app.folder.path, "# Safety", "Use metric units."].map((part) =>
    prompt.indexOf(part),
  );
  expect(places[0]).toBe(0);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(prompt).not.toMatch(/You are Tiller|\{\{/);
});

test("each request extends the last, across a change of mode and a restart", async () => {
  await using app = await startApp({
    files: { "a.txt": "a\n" },
    model: [calls("read_file", { path: "a.txt" }), says("One."), says("Two."), says("Three.")],
  });
  await app.send("First");
  await app.call("chats.setMode", { mode: "read-only" });
  await app.send("Second");
  await app.restart();
  await app.send("Third");

  expect(app.model.requests).toHaveLength(4);
  expect(app.model.extendsPrevious()).toBe(true);
  expect(app.model.requests[2].messages.at(-1).content).toMatch(/mode is now read-only[\s\S]*Second$/);
  expect(app.model.requests[3].messages.at(-1).content).toBe("Third");
});

test("parallel calls get their results in the order of the calls", async () => {
  const names = ["big", "b", "c", "d", "e", "f"];
  const files = Object.fromEntries(names.map((name) => [name, `${name}\n`.repeat(name === "big" ? 1500 : 1)]));
  await using app = await startApp({
    files,
    model: [callsAll(...names.map((path) => ["read_file", { path }])), says("Read.")],
  });
  await app.send("Read them");

  expect(app.model.toolResults().map((result) => result.split("\n")[0])).toEqual(names.map((name) => `1\t${name}`));
});

test("an unknown tool and bad arguments go back to the model, which can then do better", async () => {
  await using app = await startApp({
    files: { "a.txt": "found\n" },
    model: [
      callsAll(
        ["open_file", {}],
        ["read_file", { path: 3 }],
        ["read_file", '{"path": "a.txt"'],
        ["read_file", { path: "gone.txt" }],
      ),
      calls("read_file", { path: "a.txt" }),
      says("Done."),
    ],
  });
  expect(await app.send("Read a.txt")).toMatchObject({ status: "completed" });

  expect(app.model.toolResults()).toEqual([
    expect.stringMatching(/no tool named "open_file".*read_file/),
    expect.stringMatching(/Invalid arguments for read_file: path: .*expected string/),
    expect.stringContaining("not valid JSON"),
    expect.stringContaining("gone.txt does not exist"),
    "1\tfound",
  ]);
});

test("a server that gives every call the same id, or none, still gets a valid history", async () => {
  const call = (id) =>
    rawChunks(
      {
        choices: [
          {
            index: 0,
            delta: { tool_calls: [{ index: 0, id, function: { name: "list_dir", arguments: "" } }] },
            finish_reason: "stop",
          },
        ],
      },
      "data: [DONE]\n\n",
    );
  await using app = await startApp({ model: [call("same"), call("same"), call(undefined), says("Done.")] });
  expect(await app.send("Look")).toMatchObject({ status: "completed" });

  expect(new Set(app.all("tool.finished").map(({ callId }) => callId)).size).toBe(3);
});

test("a write that was cut off at the output limit is not run", async () => {
  await using app = await startApp({
    mode: "auto",
    model: [withFinishReason(calls("write_file", '{"path":"a.txt","content":"hal'), "length"), says("Sorry.")],
  });
  expect(await app.send("Write it")).toMatchObject({ status: "completed" });

  expect(app.folder.exists("a.txt")).toBe(false);
  expect(app.model.lastToolResult()).toContain("output limit");
});

test("an empty reply is not an answer: the model is asked again, but not for ever", async () => {
  await using app = await startApp({
    env: { SELF_CORRECTION_RETRY_LIMIT: "2" },
    model: [says(""), says("Here.")],
    modelOptions: { otherwise: says("") },
  });
  expect(await app.send("One")).toMatchObject({ status: "completed" });
  expect(await app.send("Two")).toMatchObject({
    status: "failed",
    error: { message: expect.stringContaining("empty") },
  });

  expect(app.all("recovery.started")).toHaveLength(3);
  expect(app.model.rejections).toEqual([]);
});

test("a broken stream and a 503 are retried, with no text doubled", async () => {
  await using app = await startApp({
    model: [dropsAfter(says("one two three four"), 3), fails(503, "busy"), says("one two three four")],
  });
  expect(await app.send("Count")).toMatchObject({ status: "completed" });

  expect(app.all("step.retrying").map(({ attempt }) => attempt)).toEqual([1, 2]);
  expect(app.all("message.completed").map(({ text }) => text)).toEqual(["Count", "one two three four"]);
});

test("a turn that fails keeps the user's text in the log, and sending it again does not double it", async () => {
  await using app = await startApp({
    env: { MAX_RETRIES: "1" },
    model: [fails(500, "oops"), fails(500, "oops"), says("Fine.")],
  });
  expect(await app.send("Precious text")).toMatchObject({ status: "failed", error: { kind: "model" } });
  expect((await app.call("events.read", { after: 0 })).events).toContainEqual(
    expect.objectContaining({ text: "Precious text" }),
  );

  await app.send("Precious text");
  expect(app.model.requests.at(-1).messages.slice(1)).toEqual([{ role: "user", content: "Precious text" }]);
});

test("a reply past the size limit is stopped", async () => {
  await using app = await startApp({
    env: { STREAM_TEXT_MAX_CHARS: "20" },
    model: [stallsAfter(says("word ".repeat(50)), 30)],
  });
  expect(await app.send("Go")).toMatchObject({
    status: "failed",
    error: { message: expect.stringContaining("STREAM_TEXT_MAX_CHARS") },
  });
});

test("chats run at once, and each takes one turn at a time", async () => {
  const slow = gate();
  await using app = await startApp({
    model: [stallsAfter(says("Slow answer."), 1, slow.opened), says("Quick answer.")],
  });
  const first = await app.start("Slow");
  await app.next("message.delta");
  await expect(app.start("Too soon")).rejects.toMatchObject({ code: "conflict" });

  const other = await app.runtime.call("chats.create", {});
  expect(await app.finished(await app.call("turns.start", { chatId: other.id, text: "Quick" }))).toMatchObject({
    status: "completed",
  });
  expect(await app.call("chats.get")).toMatchObject({ status: "running" });
  expect((await app.call("events.read", { after: 0 })).live).toMatchObject([
    { type: "message.delta", offset: 0, text: "Slow" },
  ]);

  slow.open();
  expect(await app.finished(first)).toMatchObject({ status: "completed" });
});

test("the next turn can be started on hearing that the last one finished", async () => {
  await using app = await startApp({ model: [says("One."), says("Two.")] });
  const second = new Promise((resolve) => {
    const stop = app.runtime.subscribe(({ params }) => {
      if (params.type !== "turn.finished") return;
      stop();
      resolve(app.start("Second"));
    });
  });
  await app.start("First");
  expect(await app.finished(await second)).toMatchObject({ status: "completed" });
});

test("a missing folder and an empty message are refused, and leave nothing in the log", async () => {
  await using app = await startApp();
  await expect(app.runtime.call("chats.create", { workspace: `${app.folder.path}/nope` })).rejects.toThrow(
    /nope does not exist/,
  );
  await expect(app.start(" \n")).rejects.toThrow("the message is empty");
  app.folder[Symbol.dispose]();
  await expect(app.start("Hello")).rejects.toThrow(/does not exist/);
  expect(app.events.map(({ type }) => type)).toEqual(["chat.created"]);
});
