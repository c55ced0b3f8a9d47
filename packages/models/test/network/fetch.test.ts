import { text } from "node:stream/consumers";
import { brotliCompressSync, createGzip, deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createHttpFetch } from "../../src/network/http-fetch.ts";
import { serve } from "./servers.ts";

const fetch = createHttpFetch({ env: {}, timeoutMs: 600_000 });

const echo = async (request, response) => response.end(`${request.method} ${request.url} ${await text(request)}`);

test("every kind of input and body reaches the server", async () => {
  const { origin } = await serve(echo);
  const bytes = new TextEncoder().encode("é");
  for (const body of ["é", bytes, bytes.buffer, new Blob([bytes]), new Blob([bytes]).stream()]) {
    expect(await (await fetch(new URL("/a?b", origin), { method: "POST", body })).text()).toBe("POST /a?b é");
  }
  expect(await (await fetch(new Request(origin, { method: "PUT", body: "é" }))).text()).toBe("PUT / é");
  expect(await (await fetch(origin)).text()).toBe("GET / ");
});

test.for([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["br", brotliCompressSync],
])("an answer compressed with %s is read as it was written", async ([encoding, compress]) => {
  const written = "many words ".repeat(100_000);
  const { origin } = await serve((request, response) =>
    response.writeHead(200, { "content-encoding": encoding }).end(request.url === "/" ? compress(written) : written),
  );

  expect(await (await fetch(origin)).text()).toBe(written);
  await expect((await fetch(`${origin}/corrupt`)).text()).rejects.toThrow();
});

test("a compressed stream arrives piece by piece, and a break in it is an error", async () => {
  const { origin, sockets } = await serve((_request, response) => {
    const gzip = createGzip();
    gzip.pipe(response.writeHead(200, { "content-encoding": "gzip" }));
    gzip.write("first");
    gzip.flush();
  });
  const reader = (await fetch(origin)).body.getReader();

  expect(`${(await reader.read()).value}`).toBe("first");
  sockets[0].destroy();
  await expect(reader.read()).rejects.toMatchObject({ code: "ECONNRESET" });
});

test("a redirect is followed on the same server, and a key never follows one to another", async () => {
  const other = await serve(echo);
  const { origin } = await serve((request, response) => {
    const [, status, target] = request.url.split("/");
    if (!target) return echo(request, response);
    response.writeHead(Number(status), { location: { here: "/new", away: other.origin, loop: request.url }[target] });
    response.end();
  });
  const post = (path) => fetch(origin + path, { method: "POST", body: "hi", headers: { "x-api-key": "secret" } });

  expect(await (await post("/308/here")).text()).toBe("POST /new hi");
  expect(await (await post("/301/here")).text()).toBe("POST /new hi");
  expect(await (await post("/303/here")).text()).toBe("GET /new ");
  expect((await post("/307/loop")).status).toBe(307);
  expect((await post("/307/away")).status).toBe(307);
  expect(other.sockets).toEqual([]);
});

test("a silent server is waited for until Stop, which hangs up", async () => {
  const asked = Promise.withResolvers();
  const { origin, sockets } = await serve(asked.resolve);
  const stop = new AbortController();
  const answer = fetch(origin, { signal: stop.signal });
  await asked.promise;
  stop.abort();

  await expect(answer).rejects.toBe(stop.signal.reason);
  await expect.poll(() => sockets[0].destroyed).toBe(true);
});
