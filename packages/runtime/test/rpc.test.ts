import { PassThrough } from "node:stream";
import { says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { serveRpc } from "../src/rpc/server.ts";
import { startApp } from "./app.ts";

test("bad lines get errors, and the next request still works", async () => {
  await using app = await startApp({ model: [says("Hi.")] });
  const [input, output] = [new PassThrough(), new PassThrough()];
  let received = "";
  output.setEncoding("utf8").on("data", (text) => {
    received += text;
  });
  const messages = () =>
    received
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  const request = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
  const served = serveRpc(app.runtime, input, output);

  const text = "one\u2028line";
  const lines = [
    "{oops",
    "[]",
    request(1, "toString"),
    request(2, "chats.get", {}),
    request(3, "chats.get", { chatId: "x" }),
  ];
  input.write(`${[...lines, request(4, "turns.start", { chatId: app.chatId, text })].join("\r\n")}\n`);
  await app.next("turn.finished");
  input.end();
  await served;

  expect(messages().flatMap(({ id, error }) => (error ? [[id, error.code, error.data.code]] : []))).toEqual([
    [null, -32700, "invalid_request"],
    [null, -32600, "invalid_request"],
    [1, -32601, "not_found"],
    [2, -32602, "invalid_request"],
    [3, -32000, "not_found"],
  ]);
  expect(messages()).toContainEqual({
    jsonrpc: "2.0",
    method: "event",
    params: expect.objectContaining({ role: "user", text }),
  });
});
