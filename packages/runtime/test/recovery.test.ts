import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { calls, callsAll, fails, says, withFinishReason } from "@tiller/testkit";
import { expect, test } from "vitest";
import { allow, deny, startApp } from "./app.ts";

const numbered = Array.from({ length: 200 }, (_, line) => `setting${line + 1} = ${line + 1}\n`).join("");
const edit = (from, to, path = "a.txt") => calls("edit_file", { path, old_string: from, new_string: to });
const strategies = (app) => app.all("recovery.started").map(({ strategy }) => strategy);
const notes = (app) => JSON.stringify(app.model.requests.at(-1).messages.slice(1)).match(/<note.*?<\/note>/g) ?? [];
/** Repeats the replies for as long as it may call tools. */
const forEver = (...replies) => {
  let step = 0;
  return {
    otherwise: (body) => (body.tool_choice === "none" ? says("I am stuck.") : replies[step++ % replies.length]),
  };
};

test("failures are typed, and several in one step give one note", async () => {
  await using app = await startApp({ files: { "a.txt": "one\n", "dir/b": "" }, mode: "edits" });
  await app.results([
    ["teleport", {}],
    ["read_file", { limit: 1 }],
    ["read_file", { path: "dir" }],
    ["read_file", { path: "nowhere" }],
    ["apply_patch", { patch: "--- a/a.txt\n+++ b/a.txt\n@@ -1 +1 @@\n-zero\n+two\n" }],
    ["run_job", { action: "read", id: 7 }],
  ]);

  const kinds = app.all("tool.finished").map(({ errorKind }) => errorKind);
  expect(kinds.sort()).toEqual(["invalid_arguments", "not_found", "not_found", "stale", "unknown_tool", "wrong_tool"]);
  expect(notes(app)).toHaveLength(1);
  expect(app.model.rejections).toEqual([]);
});

test("a probe, an empty search, a failing command and a denial need no recovery", async () => {
  await using app = await startApp({ files: { "a.txt": "one\n" } });
  app.model.push(
    callsAll(["read_file", { path: "nowhere" }], ["grep", { pattern: "absent" }], ["shell", { command: "exit 3" }]),
    edit("one", "two"),
    says("Done."),
  );
  await app.send("Go", { onApproval: ({ tool }) => (tool === "shell" ? allow() : deny()()) });

  expect(app.all("tool.finished").map(({ status }) => status)).toContain("denied");
  expect(notes(app)).toEqual([]);
});

test("a mended call costs no request, still needs approval, and is mentioned once", async () => {
  const sloppy = (from, to) =>
    calls("EditFile", `{path: 'a.txt', old_string: '${from}', new_string: '${to}', replace_all: 'true',}`);
  await using app = await startApp({ files: { "a.txt": "1 1\n" }, model: [sloppy(1, 2), sloppy(2, 3), says("Done.")] });
  await app.send("Go", { onApproval: allow });

  expect(await app.read("a.txt")).toBe("3 3\n");
  expect(app.all("approval.requested").map(({ tool }) => tool)).toEqual(["edit_file", "edit_file"]);
  expect(strategies(app)).toEqual(["repair_arguments"]);
  expect(app.model.rejections).toEqual([]);
});

test("STRICT_MODE mends nothing", async () => {
  await using app = await startApp({ files: { a: "one\n" }, env: { STRICT_MODE: "true" } });
  await app.results([
    ["ReadFile", { path: "a" }],
    ["read_file", "{path: 'a'}"],
    ["read_file", { path: "a", limit: "1" }],
    ["read_file", { file_path: "a" }],
  ]);
  expect(app.all("tool.finished").map(({ status }) => status)).toEqual(Array(4).fill("error"));
});

test("a stale edit gets the current lines once, and is then told to replan", async () => {
  const miss = edit("setting120 = 5", "setting120 = 6");
  await using app = await startApp({ files: { "a.txt": numbered }, mode: "edits", model: [miss, miss, says("No.")] });
  await app.send("Go");

  const [first, second] = app.model.toolResults();
  expect(first).toContain("135\tsetting135");
  expect(first).not.toContain("setting50 ");
  expect(second).not.toContain("setting135");
  expect(strategies(app)).toEqual(["refresh_context", "replan"]);
  expect(app.all("recovery.started")[0].reason).toContain("read a.txt again");
});

test("a file that changed while its approval waited is read again, unless it is a secret", async () => {
  await using app = await startApp({
    files: { "a.txt": "one\n", ".env": "one\n" },
    model: [edit("one", "two"), edit("one", "two", ".env"), says("Done.")],
  });
  await app.send("Go", {
    onApproval({ effects: [{ path }] }) {
      writeFileSync(join(app.folder.path, path), "one\nadded meanwhile\n");
      return allow();
    },
  });

  expect(app.all("tool.finished").map(({ errorKind }) => errorKind)).toEqual(["stale", "stale"]);
  expect(app.model.toolResults().map((text) => text.includes("added meanwhile"))).toEqual([true, false]);
});

test("a server that runs out of time is pointed to run_job", async () => {
  await using app = await startApp({ files: { "server.js": "setInterval(() => {}, 1000);" } });
  await app.results([["shell", { command: "node server.js", timeout_s: 0.3, access: "host" }]], { onApproval: allow });

  expect(strategies(app)).toEqual(["switch_tool"]);
  expect(notes(app)[0]).toContain("run_job");
});

test("an outside blocker ends the turn with a report", async () => {
  await using app = await startApp({
    files: { "a.txt": "one" },
    mode: "edits",
    modelOptions: forEver(edit("one", "2")),
  });
  chmodSync(join(app.folder.path, "a.txt"), 0o444);

  expect(await app.send("Go")).toMatchObject({
    status: "failed",
    error: { kind: "blocked", message: expect.stringContaining("a.txt is read-only") },
  });
  expect(strategies(app)).toEqual(["replan", "stop"]);
  expect(app.all("message.completed").at(-1).text).toBe("I am stuck.");
});

test("a looping command runs three times, however long the model insists", async () => {
  await using app = await startApp({
    env: { SELF_CORRECTION_RETRY_LIMIT: "2" },
    modelOptions: forEver(calls("shell", { command: "echo x >> log.txt" })),
  });
  expect(await app.send("Go", { onApproval: allow })).toMatchObject({ status: "failed", error: { kind: "stuck" } });

  expect((await app.read("log.txt")).match(/x/g)).toHaveLength(3);
  expect(app.model.rejections).toEqual([]);
  expect(app.model.extendsPrevious()).toBe(true);
});

test("the user is not asked about the same denied call for ever", async () => {
  await using app = await startApp({ files: { "a.txt": "one" }, modelOptions: forEver(edit("one", "two")) });
  expect(await app.send("Go", { onApproval: deny() })).toMatchObject({ error: { kind: "stuck" } });
  expect(app.all("approval.requested")).toHaveLength(3);
});

test("an edit and its revert are a loop", async () => {
  await using app = await startApp({
    files: { "a.txt": "one" },
    mode: "edits",
    modelOptions: forEver(edit("one", "two"), calls("read_file", { path: "a.txt" }), edit("two", "one")),
  });
  expect(await app.send("Go")).toMatchObject({ error: { kind: "stuck" } });
});

test("rerunning a check after each edit, and polling a job, are progress", async () => {
  const check = calls("shell", { command: "node -e 0", access: "host" });
  await using app = await startApp({
    files: { "a.txt": "v0" },
    model: [
      ...[0, 1, 2, 3].flatMap((version) => [edit(`v${version}`, `v${version + 1}`), check]),
      calls("run_job", { action: "start", command: "sleep 60", until: "never", timeout_s: 0.1 }),
      ...Array(8).fill(calls("run_job", { action: "read", id: 1 })),
      says("Done."),
    ],
  });
  expect(await app.send("Go", { onApproval: allow })).toMatchObject({ status: "completed" });
  expect(strategies(app)).toEqual([]);
});

test("a budget outlasts a restart", async () => {
  const bad = calls("read_file", {});
  await using app = await startApp({
    files: { "a.txt": "one" },
    env: { SELF_CORRECTION_RETRY_LIMIT: "2" },
    model: [bad, bad, edit("one", "two")],
    modelOptions: forEver(bad),
  });
  const turn = await app.start("Go");
  const { approvalId } = await app.next("approval.requested");
  await app.restart();
  await app.call("turns.resume", { unattended: true });

  expect(await app.finished(turn)).toMatchObject({ error: { kind: "stuck" } });
  expect(app.all("approval.resolved")).toMatchObject([{ approvalId }]);
  expect(app.all("recovery.started").map(({ attempt }) => attempt)).toEqual([1, 2, 3]);
});

test("calls that are cut off, each at another place, share one budget and never run", async () => {
  const cut = (text) => withFinishReason(calls("write_file", `{"path": "a", "content": "${text}`), "length");
  await using app = await startApp({
    mode: "edits",
    env: { SELF_CORRECTION_RETRY_LIMIT: "2" },
    model: [cut("x"), cut("xx"), cut("xxx")],
  });
  expect(await app.send("Go")).toMatchObject({ error: { kind: "model", message: expect.stringContaining("cut off") } });
  expect(app.folder.exists("a")).toBe(false);
});

test("a call that the server could not read is asked for again, within the budget", async () => {
  const garbled = fails(500, "Failed to parse tool call arguments as JSON: unexpected end of input");
  await using app = await startApp({
    files: { a: "one" },
    env: { SELF_CORRECTION_RETRY_LIMIT: "2" },
    model: [garbled, calls("read_file", { path: "a" }), says("Done."), garbled, garbled, garbled],
  });
  expect(await app.send("Go")).toMatchObject({ status: "completed" });
  expect(notes(app)).toEqual([expect.stringContaining("could not be read")]);

  expect(await app.send("Again")).toMatchObject({
    status: "failed",
    error: { kind: "model", message: expect.stringContaining("could not be read") },
  });
  expect(app.all("step.retrying")).toEqual([]);
  expect(app.model.rejections).toEqual([]);
});
