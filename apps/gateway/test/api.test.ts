import { text } from "node:stream/consumers";
import { MAX_MESSAGE_CHARS } from "@tiller/protocol";
import { calls, says, stallsAfter } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp, watch } from "./app.ts";

const refusal = (status: number, code: string, words = "") => ({
  status,
  body: { error: { code, message: expect.stringContaining(words) } },
});

test("a request over HTTP becomes an approved change on disk", async () => {
  const app = await startApp([
    calls("edit_file", { path: "notes.txt", old_string: "one", new_string: "two" }),
    says("Changed."),
  ]);
  const chat = watch((options) => app.client.followChat("my chat", options));
  const list = watch(app.client.followApp);
  await list.nth(1, "runtime.status");

  expect(await app.client.call("turns.start", { chatId: "my chat", text: "Change it" })).toMatchObject({
    chatId: app.chat.id,
  });
  const { approvalId } = await chat.nth(1, "approval.requested");
  expect(app.folder.read("work/notes.txt")).toBe("one\n");
  const second = await app.send("POST", `/v1/chats/${app.chat.id}/turns`, { body: '{"text":"And again"}' });
  expect(second).toEqual(refusal(409, "conflict"));
  await app.client.call("approvals.resolve", { chatId: app.chat.id, approvalId, decision: "allow" });

  expect(await chat.nth(1, "turn.finished")).toMatchObject({ status: "completed" });
  expect(app.folder.read("work/notes.txt")).toBe("two\n");
  expect(list.events[0]).toEqual({ type: "runtime.status", status: "ready" });
  await expect.poll(() => list.ofType("chat.updated").map((event) => event.chat.status)).toContain("waiting");
});

test("the mode and folders are reached over HTTP", async () => {
  const { client, chat, folder } = await startApp();

  await client.call("chats.setMode", { chatId: chat.id, mode: "edits" });
  expect((await client.call("chats.list", {})).chats).toMatchObject([{ id: chat.id, mode: "edits" }]);
  expect((await client.call("folders.list", { path: folder.path })).folders.map(({ name }) => name)).toContain("work");
});

test("profiles are managed over HTTP, and a saved key never comes back", async () => {
  const { client, chat, model, send } = await startApp([says("Hello.")]);
  const form = { provider: "custom", baseUrl: model.baseUrl, model: "other" };

  const saved = await client.call("profiles.save", { ...form, keys: [{ value: "sk-private-key" }] });
  const renamed = await client.call("profiles.save", { ...form, profileId: saved.id, name: "Mine" });
  expect(renamed).toMatchObject({ id: saved.id, name: "Mine", keys: [{ hint: "" }] });
  const copy = await client.call("profiles.duplicate", { profileId: saved.id });
  expect(await client.call("profiles.activate", { profileId: copy.id })).toMatchObject({ activeId: copy.id });
  const choice = { profileId: saved.id, effort: "low" };
  expect(await client.call("chats.setModel", { chatId: chat.id, ...choice })).toMatchObject(choice);
  expect((await client.call("profiles.delete", { profileId: copy.id })).profiles.map(({ name }) => name)).toEqual([
    "scripted",
    "Mine",
  ]);
  expect(await send("DELETE", `/v1/profiles/${copy.id}`)).toEqual(refusal(404, "not_found"));

  const tested = await client.call("models.test", { ...form, profileId: saved.id });
  expect(tested).toMatchObject({ api: "chat_completions", callsTools: false });
  expect(model.headers[0].authorization).toBe("Bearer sk-private-key");
  expect(await client.call("keys.storage", {})).toEqual({ storage: "file" });
  const answers = [saved, copy, tested, await client.call("profiles.list", {}), await client.call("runtime.info", {})];
  expect(JSON.stringify(answers)).not.toContain("sk-private-key");
});

test("rules, trust and the sandbox's state are reached over HTTP", async () => {
  const { client, send, workspace } = await startApp([], { SANDBOX: "off" });

  const rule = await client.call("rules.deny", { workspace, command: "git push" });
  await client.call("workspaces.trust", { workspace, trusted: true });
  expect(await client.call("permissions.list", {})).toMatchObject({
    rules: [{ id: rule.id, decision: "deny", grant: { prefix: ["git", "push"] }, chatId: null }],
    workspaces: [{ path: workspace, trusted: true }],
  });
  await client.call("rules.remove", { ruleId: rule.id });
  expect((await client.call("permissions.list", {})).rules).toEqual([]);
  expect(await send("DELETE", `/v1/rules/${rule.id}`)).toEqual(refusal(404, "not_found"));

  for (const status of [await client.call("sandbox.check", {}), await client.call("sandbox.check", { again: true })]) {
    expect(status).toMatchObject({ setting: "off", works: false });
  }
  expect(await send("GET", "/v1/sandbox?again=yes")).toEqual(refusal(400, "invalid_request", "again"));
});

test("Stop needs no body, and hangs up on the model", async () => {
  const app = await startApp([stallsAfter(says("one two"), 1)]);
  const path = `/v1/chats/${app.chat.id}/cancel`;
  await app.client.call("turns.start", { chatId: app.chat.id, text: "Talk" });
  await expect.poll(() => app.model.requests).toHaveLength(1);

  expect(await app.send("POST", path)).toEqual({ status: 200, body: { cancelled: true } });
  await expect.poll(() => app.model.hangUps).toBe(1);
  const again = await app.send("POST", path, { headers: { "content-type": "application/x-www-form-urlencoded" } });
  expect(again).toEqual({ status: 200, body: { cancelled: false } });
});

test("the API is closed without the token, and everything is closed to other sites", async () => {
  const { send, gateway } = await startApp();
  const { port } = new URL(gateway.url);

  for (const authorization of ["", "Bearer wrong", gateway.token]) {
    for (const path of ["/v1/chats", "/%761/chats", "/v1/events", "/v1/unknown"]) {
      expect(await send("GET", path, { headers: { authorization } }), path).toEqual(refusal(401, "unauthorized"));
    }
  }
  const foreign = [{ host: `site.example:${port}` }, { origin: "http://site.example" }, { origin: "null" }];
  for (const headers of [...foreign, { origin: "http://127.0.0.1:1" }]) {
    for (const path of ["/", "/health", "/v1/chats"]) {
      expect(await send("GET", path, { headers }), path).toEqual(refusal(403, "forbidden"));
    }
  }
  const own = { authorization: "", host: `localhost:${port}`, origin: `http://localhost:${port}` };
  expect(await send("GET", "/health", { headers: own })).toEqual({
    status: 200,
    body: { status: "ok", runtime: "ready" },
  });
});

test("a wrong request is told what is wrong, always in one shape", async () => {
  const { send, chat, workspace } = await startApp();
  const turns = `/v1/chats/${chat.id}/turns`;
  const invalid = (words: string) => refusal(400, "invalid_request", words);

  expect(await send("POST", turns, { body: '{"text":' })).toEqual(invalid("not valid JSON"));
  expect(await send("POST", turns, { body: Buffer.from('{"text":"\xe9"}', "latin1") })).toEqual(invalid("UTF-8"));
  expect(await send("POST", turns, { body: "[]" })).toEqual(invalid("JSON object"));
  expect(await send("POST", turns)).toEqual(invalid("text"));
  expect(await send("POST", turns, { body: '{"text":" "}' })).toEqual(invalid("empty"));
  expect(await send("POST", turns, { body: '{"text":"a","tone":1}' })).toEqual(invalid("tone"));
  expect(await send("POST", turns, { body: '{"text":"a","chatId":"b"}' })).toEqual(invalid("chatId"));
  expect(await send("POST", turns, { body: "text=a", headers: { "content-type": "text/plain" } })).toEqual(
    refusal(415, "invalid_request", "application/json"),
  );
  expect(await send("GET", `/v1/chats/${chat.id}/events?after=-1`)).toEqual(invalid("after"));
  expect(await send("GET", "/v1/chats/%zz")).toEqual(invalid("%zz"));
  expect(await send("GET", "/v1/chats/missing/events")).toEqual(refusal(404, "not_found"));
  expect(await send("DELETE", "/v1/info")).toEqual(refusal(404, "not_found", "DELETE /v1/info"));
  expect(await send("GET", "/missing.js")).toEqual(refusal(404, "not_found"));
  const missing = await send("POST", "/v1/chats", { body: JSON.stringify({ workspace: `${workspace}-gone` }) });
  expect(missing.body.error.message).toContain("work-gone");
});

test("the longest message fits however it is escaped, and anything larger is refused", async () => {
  const { send, client, chat, model } = await startApp([says("Read.")], { CONTEXT_WINDOW_TOKENS: "4000000" });
  const turns = `/v1/chats/${chat.id}/turns`;
  const body = (length: number) => `{"text":"${"\\u00e9".repeat(length)}"}`;

  expect(await send("POST", turns, { headers: { "content-length": "50000000" } })).toEqual(refusal(413, "too_large"));
  await expect(client.call("turns.start", { chatId: chat.id, text: "x".repeat(7_000_000) })).rejects.toMatchObject({
    code: "too_large",
  });
  expect(await send("POST", turns, { body: body(MAX_MESSAGE_CHARS + 1) })).toEqual(refusal(413, "too_large", "text"));
  expect(await send("POST", turns, { body: body(MAX_MESSAGE_CHARS) })).toMatchObject({ status: 200 });
  await expect.poll(() => model.requests.at(0)?.messages.at(-1).content.length).toBe(MAX_MESSAGE_CHARS);
});

test("the UI is served under a strict policy, and nothing beside it is", async () => {
  const { open, send } = await startApp();
  const page = await open("GET", "/", { headers: { authorization: "" } });

  expect(await text(page)).toBe("<title>Tiller</title>");
  expect(page.headers).toMatchObject({
    "content-security-policy": expect.stringContaining("default-src 'none'; script-src 'self';"),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
  });
  expect(page.headers["content-type"]).toBe("text/html; charset=utf-8");
  for (const path of ["/../beside.js", "/%2e%2e/beside.js", "/..%5cbeside.js", "/assets/../../beside.js", "/no.js"]) {
    expect((await send("GET", path)).body).toHaveProperty("error.code");
  }
});
