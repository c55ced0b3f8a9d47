import { validate } from "@readme/openapi-parser";
import { GATEWAY_METHODS, methodParams, RPC_ROUTES } from "@tiller/protocol";
import { calls, says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp, watch } from "./app.ts";
import { misfits } from "./conformance.ts";

test("every method has a route, except those that only the gateway calls", () => {
  const routed = new Set(RPC_ROUTES.map(([, , method]) => method));
  expect(
    Object.keys(methodParams)
      .filter((method) => !routed.has(method))
      .sort(),
  ).toEqual([...GATEWAY_METHODS].sort());
});

test("the check of answers notices a missing, a mistyped and an undocumented field", () => {
  const turn = "#/components/schemas/TurnsStartResponse";
  expect(misfits(turn, { id: "a", chatId: "b" })).toEqual([]);
  for (const wrong of [{ id: "a" }, { id: 1, chatId: "b" }, { id: "a", chatId: "b", more: 1 }]) {
    expect(misfits(turn, wrong)).toHaveLength(1);
  }
});

// `startApp` checks every answer against the document, so a call needs no assertion of its own.
test("the gateway serves a valid OpenAPI document, and a tour of its routes answers as that says", async () => {
  const edit = calls("edit_file", { path: "notes.txt", old_string: "one", new_string: "two" });
  const app = await startApp([edit, says("Changed."), says("Again.")], { SANDBOX: "off" });
  const { call } = app.client;
  const { workspace, send } = app;
  const chat = { chatId: "my chat" };

  expect(await send("GET", "/v1/openapi.json", { headers: { authorization: "" } })).toMatchObject({ status: 401 });
  const { body: document } = await send("GET", "/v1/openapi.json");
  const operations = Object.values(document.paths).flatMap((path) => Object.values(path));
  expect(await validate(structuredClone(document))).toMatchObject({ valid: true, warnings: [] });
  expect(new Set(operations.map(({ summary }) => summary)).size).toBe(operations.length);
  const { schemas } = document.components;
  expect(schemas.ChatEvent.oneOf.filter(({ $ref }) => !schemas[$ref.split("/").at(-1)].description)).toEqual([]);

  const stream = watch((options) => app.client.followChat(chat.chatId, options));
  watch(app.client.followApp);
  const { partId } = await call("attachments.addPart", { base64: btoa("abc") });
  const attachment = await call("attachments.add", { name: "a.txt", base64: btoa("def"), partIds: [partId] });
  expect(await call("attachments.read", { blob: attachment.blob, offset: 2 })).toEqual({ text: "cdef", next: null });
  const { id: turnId } = await call("turns.start", { ...chat, text: "Change it", attachments: [attachment] });
  const { approvalId } = await stream.nth(1, "approval.requested");
  await call("queue.remove", { ...chat, ...(await call("queue.add", { ...chat, text: "Later" })) });
  await call("approvals.resolve", { ...chat, approvalId, decision: "allow", scope: "chat" });
  await stream.nth(1, "turn.finished");

  const missing = { name: "missing", fields: { command: "no-such-program" } };
  const form = { provider: "custom", baseUrl: app.model.baseUrl };
  const tour = [
    ...["runtime.info", "diagnostics.report", "profiles.list", "keys.storage", "tools.list", "agents.list"].map(
      (name) => [name, {}],
    ),
    ...["chats.list", "undo.storage", "permissions.list", "settings.list", "memory.list", "memory.learn"].map(
      (name) => [name, {}],
    ),
    ...["skills.list", "extensions.list", "extensions.reload", "codeTrust.list", "mcp.prompts"].map((name) => [
      name,
      { workspace },
    ]),
    ...["chats.get", "chats.sent", "chats.export", "chats.scratch", "runs.locate", "steps.list"].map((name) => [
      name,
      chat,
    ]),
    ...["jobs.list", "changes.list", "commit.draft", "verification.run", "verification.status"].map((name) => [
      name,
      chat,
    ]),
    ...["verification.skip", "turns.pause", "turns.cancel"].map((name) => [name, chat]),
    ["models.list", form],
    ["sandbox.check", { again: true }],
    ["folders.list", { path: workspace }],
    ["folders.kind", { path: workspace }],
    ["files.find", { workspace, query: "no" }],
    ["files.locate", { ...chat, paths: ["notes.txt", "gone"] }],
    ["files.view", { ...chat, path: "notes.txt" }],
    ["events.read", { ...chat, after: 0 }],
    ["events.page", { ...chat, size: 5 }],
    ["steps.request", { ...chat, turnId, step: 2 }],
    ["chats.search", { query: "Change" }],
    ["chats.rename", { ...chat, title: "Notes" }],
    ["chats.pin", { ...chat, pinned: true }],
    ["chats.getWorkspace", chat],
    ["chats.setWorkspace", { ...chat, workspace }],
    ["chats.setOptions", { ...chat, subagents: "off" }],
    ["changes.diff", { ...chat, path: "notes.txt" }],
    ["changes.keep", { ...chat, kept: true }],
    ["changes.undo", chat],
    ["changes.redo", chat],
    ["undo.allowShare", { workspace }],
    ["settings.save", { name: "MAX_LOOPS", value: "9" }],
    ["settings.reset", { name: "MAX_LOOPS" }],
    ["mcp.save", missing],
    ["mcp.test", missing],
    ["mcp.import", { text: JSON.stringify(missing.fields), name: "imported" }],
    ["mcp.set", { name: "missing", enabled: false }],
    ["mcp.list", { start: false }],
    ["mcp.log", { name: "missing" }],
    ["mcp.remove", { name: "missing" }],
    ["mcp.remove", { name: "imported" }],
    ["mcp.attach", { ...chat, servers: {} }],
    ["chats.fork", { ...chat, turnId }],
    ["chats.rewind", { ...chat, turnId, restoreFiles: true }],
  ];
  for (const [method, params] of tour) await expect(call(method, params), method).resolves.toBeTypeOf("object");
  await stream.nth(2, "turn.finished");
  await call("chats.delete", { chatId: (await call("chats.create", {})).id });

  await call("mcp.save", missing);
  await expect(call("mcp.signOut", { name: "missing", workspace })).rejects.toThrow("has no sign-in");
  expect(app.answered.size).toBeGreaterThan(tour.length);
  expect(
    await send("DELETE", "/v1/rules/a", { body: '{"force":true}', headers: { "content-length": "14" } }),
  ).toMatchObject({ status: 400 });
});
