import { finished } from "node:stream/promises";
import { createClient } from "@tiller/client";
import { calls, gate, says, seededRandom, splitRandomly, stallsAfter, withText } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startGateway } from "../src/index.ts";
import { eventsIn, launch, listen, prepare, prepareWithPrelude, startApp, watch } from "./app.ts";
import { startCuttingProxy } from "./cutting-proxy.ts";

const logged = (events) => events.filter((event) => event.seq !== undefined);
const countFrom = (first: number, length: number) => Array.from({ length }, (_, index) => first + index);

test.for([1, 2, 3])("a client that is cut off at random gets every event exactly once (seed %i)", async (seed) => {
  const steps = countFrom(1, 12).map((step) =>
    splitRandomly(withText(calls("grep", { pattern: `one|${step}` }), `Step ${step}: é😀 looking.`), seed + step, 200),
  );
  const app = await startApp([...steps, says("Done.")]);
  const random = seededRandom(seed);
  const proxy = await startCuttingProxy(app.gateway.url, () => Math.floor(random() * 3000));
  const flaky = createClient({ url: proxy.url, token: app.gateway.token });
  const seen = watch((options) => flaky.followChat(app.chat.id, { ...options, retryMs: 0 }));

  await app.client.call("turns.start", { chatId: app.chat.id, text: "Look around" });
  expect(await seen.nth(1, "turn.finished")).toMatchObject({ status: "completed" });

  const log = eventsIn(await app.backlog());
  expect(log.map((event) => event.seq)).toEqual(countFrom(1, log.length));
  expect(logged(seen.events)).toEqual(log);
  expect(proxy.cuts).toBeGreaterThan(10);
});

test("whenever a client joins a running turn, the wire has no event and no text twice or missing", async () => {
  const words = countFrom(1, 40).map((word) => `${word} `);
  const steps = countFrom(1, 20).map((step) =>
    splitRandomly(withText(calls("grep", { pattern: `one|${step}` }), words), step),
  );
  // As on a busy machine, a page and the events after it then reach the gateway in one piece.
  const batchOutput = "setInterval(() => { process.stdout.uncork(); process.stdout.cork(); }, 10).unref();";
  const app = await launch(await prepareWithPrelude(batchOutput, [...steps, says("Done.")]));
  await app.client.call("turns.start", { chatId: app.chat.id, text: "Count" });

  // Raw, because the client would hide a repeated event.
  const readers = [];
  do {
    const reader = { wire: "" };
    const response = await app.open("GET", `/v1/chats/${app.chat.id}/events`);
    response.setEncoding("utf8").on("data", (piece) => (reader.wire += piece));
    readers.push(reader);
  } while (readers.length < 100 && (await app.client.call("chats.get", { chatId: app.chat.id })).status === "running");
  await expect.poll(() => readers.every(({ wire }) => /"turn\.finished".*\n\n/.test(wire))).toBe(true);

  const log = eventsIn(await app.backlog());
  for (const { wire } of readers) {
    const events = eventsIn(wire);
    expect(logged(events)).toEqual(log);
    let text = "";
    for (const event of events) {
      if (event.type === "message.delta") {
        expect(event.offset).toBe(text.length);
        text += event.text;
      } else if (event.type === "message.completed") {
        expect(event.text.startsWith(text)).toBe(true);
        text = "";
      }
    }
  }
});

test("a client that joins mid-message gets the text so far, and then the rest", async () => {
  const hold = gate();
  const app = await startApp([stallsAfter(says("one two three"), 2, hold.opened)]);
  const early = watch((options) => app.client.followChat(app.chat.id, options));
  await app.client.call("turns.start", { chatId: app.chat.id, text: "Count" });
  await expect.poll(() => early.ofType("message.delta").at(-1)?.text).toContain("two");

  const late = watch((options) => app.client.followChat(app.chat.id, options));
  expect(await late.nth(1, "message.delta")).toMatchObject({ offset: 0, text: "one two" });
  hold.open();
  expect(await late.nth(2, "message.completed")).toMatchObject({ text: "one two three" });
});

test("a stream starts after the cursor, and Last-Event-ID wins over the query", async () => {
  const app = await startApp();
  for (const mode of ["edits", "auto", "ask"] as const)
    await app.client.call("chats.setMode", { chatId: app.chat.id, mode });
  const ids = (wire: string) => wire.match(/^id: .*/gm);

  expect(await app.backlog("?after=3")).toMatch(/^id: 4\ndata: \{.*\}\n\n: caught-up\n\n$/);
  expect(ids(await app.backlog())).toEqual(["id: 1", "id: 2", "id: 3", "id: 4"]);
  expect(ids(await app.backlog("?after=0", { "last-event-id": "2" }))).toEqual(["id: 3", "id: 4"]);
  expect(await app.backlog("?after=4")).toBe(": caught-up\n\n");
});

test("events that another process added to the chat are filled in", async () => {
  const prepared = await prepare();
  const app = await launch(prepared);
  const seen = watch((options) => app.client.followChat(app.chat.id, options));
  await seen.nth(1, "chat.created");

  const other = await startGateway(prepared.options);
  await createClient(other).call("chats.setMode", { chatId: app.chat.id, mode: "edits" });
  await other.close();
  await app.client.call("chats.setMode", { chatId: app.chat.id, mode: "auto" });

  await seen.nth(2, "mode.changed");
  expect(seen.events.map((event) => event.seq)).toEqual([1, 2, 3]);
});

test("a client that stops reading is cut off, holds nobody up, and can still get the whole chat", async () => {
  // More than the socket buffers of any system hold.
  const turns = 16;
  const env = { STREAM_EVENTS_MAX: "20", CONTEXT_WINDOW_TOKENS: "100000000" };
  const app = await startApp(Array(turns).fill(says(["x".repeat(1_000_000)])), env);
  const stuck = await app.open("GET", `/v1/chats/${app.chat.id}/events`);

  for (let turn = 0; turn < turns; turn++) {
    await app.client.call("turns.start", { chatId: app.chat.id, text: "More" });
    await expect.poll(async () => (await app.client.call("chats.get", { chatId: app.chat.id })).status).toBe("idle");
  }
  await expect(finished(stuck.resume())).rejects.toThrow("aborted");

  const responses = [];
  listen("http.server.request.start", ({ response }) => responses.push(response));
  await app.open("GET", `/v1/chats/${app.chat.id}/events`);
  const again = watch((options) => app.client.followChat(app.chat.id, options));
  await again.nth(turns, "turn.finished");
  expect(again.events.map((event) => event.seq)).toEqual(countFrom(1, again.events.length));
  // For one that joined beside it and never read, a page waits in memory, and not the whole chat.
  expect(responses[0].writableLength).toBeGreaterThan(0);
  expect(responses[0].writableLength).toBeLessThan((turns * 1_000_000) / 3);
});
