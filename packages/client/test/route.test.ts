import { expect, test } from "vitest";
import { createClient } from "../src/index.ts";
import { requestFor } from "../src/route.ts";

test("parameters go into the path, and the rest into the query or the body", () => {
  expect(requestFor("changes.diff", { chatId: "a/b?", path: "x&y.txt", turnId: undefined })).toEqual({
    method: "GET",
    path: "/v1/chats/a%2Fb%3F/changes/diff?path=x%26y.txt",
  });
  expect(requestFor("turns.start", { chatId: "a", text: "Hi" })).toEqual({
    method: "POST",
    path: "/v1/chats/a/turns",
    body: { text: "Hi" },
  });
});

test("a profile is created without an id, and replaced with one", () => {
  expect(requestFor("profiles.save", { profileId: undefined })).toMatchObject({ method: "POST", path: "/v1/profiles" });
  expect(requestFor("profiles.save", { profileId: "p" })).toMatchObject({ method: "PUT", path: "/v1/profiles/p" });
});

test("a call that no route takes is rejected like any other failure, and nothing is sent", async () => {
  const client = createClient({ url: "http://gateway.invalid", token: "token", send: () => expect.unreachable() });
  await expect(client.call("chats.get", {})).rejects.toMatchObject({ code: "invalid_request" });
});
