import { says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";

test("the listed tools are those that the model gets, and listing them logs nothing", async () => {
  await using app = await startApp({ model: [says("Hi.")] });
  const { tools } = await app.call("tools.list");
  expect(app.events.map(({ type }) => type)).toEqual(["chat.created"]);
  await app.send("Hello");
  expect(tools.map(({ name }) => name)).toEqual(app.model.requests[0].tools.map((tool) => tool.function.name));
  expect(await app.runtime.call("tools.list", { agent: "general" })).toEqual({ tools: [] });
});
