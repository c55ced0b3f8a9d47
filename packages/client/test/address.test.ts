import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "vitest";
import { greetGateway, parseGateway } from "../src/index.ts";

test("a gateway's address is taken as printed, or short with the token from the environment", () => {
  const url = "http://127.0.0.1:7700";
  expect(parseGateway(`${url}/#token=a-b_c`, "other")).toEqual({ url, token: "a-b_c" });
  expect(parseGateway("localhost:7700", "other\n")).toEqual({ url, token: "other" });
});

test.each([
  ["", "takes the address"],
  ["https://127.0.0.1:7700/#token=SECRET", "takes the address"],
  ["http://127.0.0.1:7700/?token=SECRET", "takes the address"],
  ["http://127.0.0.1:99999/#token=SECRET", "takes the address"],
  ["http://server.invalid:7700/#token=SECRET", "ssh -L 7700:127.0.0.1:7700"],
  ["http://127.0.0.1:7700", "TILLER_TOKEN"],
])("%j is refused without being repeated", (typed, advice) => {
  expect(() => parseGateway(typed, undefined)).toThrow(advice);
  expect(() => parseGateway(typed, undefined)).not.toThrow("SECRET");
});

test("another program at the address, or none, is named for what it is", async () => {
  const server = createServer((_, response) => response.setHeader("connection", "close").end("<html>"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const gateway = parseGateway(`127.0.0.1:${server.address().port}`, "token");
  await expect(greetGateway(gateway)).rejects.toThrow("answered 200. Is it Tiller?");
  await server[Symbol.asyncDispose]();
  await expect(greetGateway(gateway)).rejects.toThrow("is not answering");
});
