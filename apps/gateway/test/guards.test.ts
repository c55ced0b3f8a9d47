import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { RPC_ROUTES, TERMINAL_PROTOCOL, TERMINAL_TOKEN_PREFIX } from "@tiller/protocol";
import { expect, onTestFinished, test } from "vitest";
import { MAX_BODY_BYTES, takesBody } from "../src/http/input.ts";
import { ROUTES } from "../src/http/routes.ts";
import { listen, startApp } from "./app.ts";

test("every route that Fastify has refuses a wrong token, another site and an oversized body", async () => {
  const registered = new Set<string>();
  listen("fastify.initialization", ({ fastify }) =>
    fastify.addHook("onRoute", ({ method, url }) => {
      for (const verb of [method].flat()) registered.add(`${verb} ${url}`);
    }),
  );
  const { open, gateway, client, chat, folder, model } = await startApp();
  const { port } = new URL(gateway.url);
  // All that follows is answered while this request stays unfinished.
  const unfinished = connect(Number(port), "127.0.0.1").on("error", () => {});
  onTestFinished(() => void unfinished.destroy());
  unfinished.write("POST /v1/chats HTTP/1.1\r\n");
  const state = async () => [
    (await client.call("chats.list", {})).chats,
    await client.call("profiles.list", {}),
    await client.call("permissions.list", {}),
  ];
  const before = await state();
  async function statusOf(route: string, headers: Record<string, string>, body?: string): Promise<number> {
    const [verb, url] = route.split(" ");
    const response = await open(verb, url.replace(":chatId", chat.id).replace(/:\w+|\*/g, "x"), { headers, body });
    // A stream that was wrongly let through would never end.
    if (response.statusCode < 400) response.destroy();
    else expect(await text(response)).not.toContain(gateway.token);
    expect(response.headers, route).not.toHaveProperty("access-control-allow-origin");
    return response.statusCode;
  }

  const api = [...registered].filter((route) => route.includes(" /v1/"));
  expect(api).toEqual(expect.arrayContaining(ROUTES.map(({ verb, url }) => `${verb} /v1${url}`)));
  expect(api.length).toBeGreaterThan(RPC_ROUTES.length);
  // These alone need no token: the interface's own files, and whether Tiller is up.
  expect([...registered].filter((route) => !api.includes(route)).sort()).toEqual([
    "GET /*",
    "GET /health",
    "HEAD /*",
    "HEAD /health",
  ]);

  const tokens = [
    { authorization: "", cookie: `token=${gateway.token}` },
    { authorization: `Bearer ${gateway.token.slice(0, -1)}` },
  ];
  const sites = [{ host: `localhost.site.example:${port}` }, { origin: `${gateway.url}.site.example` }];
  for (const route of registered) {
    for (const headers of sites) expect(await statusOf(route, headers), route).toBe(403);
    if (api.includes(route)) for (const headers of tokens) expect(await statusOf(route, headers), route).toBe(401);
  }
  expect(await statusOf(`GET /v1/events?token=${gateway.token}`, { authorization: "" })).toBe(401);
  for (const { verb, url } of ROUTES.filter(({ verb }) => verb !== "GET")) {
    expect(await statusOf(`${verb} /v1${url}`, { "content-length": `${MAX_BODY_BYTES + 1}` }), url).toBe(413);
  }
  const { verb, url } = ROUTES.find(({ verb }) => takesBody(verb));
  const unannounced = { "transfer-encoding": "chunked" };
  expect(await statusOf(`${verb} /v1${url}`, unannounced, " ".repeat(MAX_BODY_BYTES + 1))).toBe(413);
  expect(await statusOf("GET /v1/chats", { padding: "x".repeat(20_000) })).toBe(400);

  // An upgrade goes past Fastify's hooks, so it must not be a way into any route.
  const upgrade = { connection: "upgrade", upgrade: "websocket", origin: gateway.url };
  const offer = { "sec-websocket-protocol": `${TERMINAL_PROTOCOL}, ${TERMINAL_TOKEN_PREFIX}${gateway.token}` };
  for (const route of [...api.filter((route) => route.startsWith("GET")), "GET /v1/terminals/:id/socket"]) {
    expect(await statusOf(route, upgrade), route).toBe(401);
    expect(await statusOf(route, { ...upgrade, ...offer }), route).toBe(404);
  }

  expect(await state()).toEqual(before);
  expect([folder.read("work/notes.txt"), model.requests]).toEqual(["one\n", []]);
});
