import { once } from "node:events";
import { createServer } from "node:http";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../src/index.ts";

async function serve(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, close, client: createClient({ url, token: "token" }) };
}

const log = Array.from({ length: 12 }, (_, index) => ({ seq: index + 1, type: "notice", text: `你好\u2028${index}` }));
const frames = (events) => events.map((event) => `id: ${event.seq}\ndata: ${JSON.stringify(event)}\n\n`).join("");
const cursorOf = (request) => Number(new URL(request.url, "http://localhost").searchParams.get("after"));

async function readBacklog(client, options = {}) {
  const stop = new AbortController();
  const events = [];
  await client.followChat("chat", {
    signal: stop.signal,
    retryMs: 0,
    onEvent: (event) => events.push(event),
    onCaughtUp: () => stop.abort(),
    ...options,
  });
  return events;
}

test("wherever the stream is cut, and even if the server repeats itself, each event arrives once", async () => {
  let cuts = [];
  const { client } = await serve((request, response) => {
    const cut = cuts.shift();
    const bytes = Buffer.from(frames(log.slice(Math.max(0, cursorOf(request) - (cut?.repeat ?? 0)))));
    if (!cut) response.end(`${bytes}: caught-up\n\n`);
    else response.write(bytes.subarray(0, cut.at), () => (cut.clean ? response.end() : response.destroy()));
  });
  const cut = fc.record({ at: fc.integer({ min: 1, max: 400 }), repeat: fc.nat(2), clean: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(cut, { maxLength: 5 }), async (plan) => {
      cuts = [...plan];
      expect(await readBacklog(client)).toEqual(log);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a silent connection and a restarting runtime are both waited out", async () => {
  let attempts = 0;
  const { client } = await serve((request, response) => {
    attempts++;
    if (attempts === 1) response.write(frames(log.slice(0, 3)));
    else if (attempts === 2) response.writeHead(503).end('{"error":{"code":"unavailable","message":"Restarting."}}');
    else response.end(`${frames(log.slice(cursorOf(request)))}: caught-up\n\n`);
  });
  expect(await readBacklog(client, { silenceMs: 300 })).toEqual(log);
});

test("a wrong token ends the stream with the server's sentence", async () => {
  const { client, url } = await serve((_, response) =>
    response.writeHead(401).end('{"error":{"code":"unauthorized","message":"Wrong token."}}'),
  );
  await expect(readBacklog(client)).rejects.toMatchObject({ code: "unauthorized", message: "Wrong token." });
  await expect(createClient({ url, token: "ключ" }).call("runtime.info", {})).rejects.toMatchObject({
    code: "unauthorized",
  });
});

test("another program on the port, and none at all, are each named", async () => {
  const { client, close } = await serve((_, response) => response.writeHead(502).end("<html>"));
  await expect(client.call("runtime.info", {})).rejects.toThrow(/answered 502/);
  await close();
  await expect(client.call("runtime.info", {})).rejects.toThrow(/not answering at 127\.0\.0\.1/);
});
