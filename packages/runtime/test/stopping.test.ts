import { calls, callsAll, isAlive, says, stallsAfter, tempFolder, withText } from "@tiller/testkit";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { createRuntime } from "../src/index.ts";
import { allow, startApp } from "./app.ts";

test("Stop hangs up on the model, and keeps what the user saw", async () => {
  await using app = await startApp({ model: [stallsAfter(says("Half an answer"), 2), says("Fresh.")] });
  await app.start("Talk");
  await expect
    .poll(() =>
      app
        .all("message.delta")
        .map(({ text }) => text)
        .join(""),
    )
    .toBe("Half an");
  expect(await app.call("turns.cancel")).toEqual({ cancelled: true });

  await expect.poll(() => app.model.hangUps).toBe(1);
  expect(app.events.slice(-2)).toMatchObject([{ text: "Half an", finishReason: "cancelled" }, { status: "cancelled" }]);
  expect(await app.call("turns.cancel")).toEqual({ cancelled: false });
  expect(await app.send("Again")).toMatchObject({ status: "completed" });
  expect(app.model.extendsPrevious()).toBe(true);
});

test("Stop during the first of two calls ends the command, and every call has a result", async () => {
  await using app = await startApp({
    files: {
      "wait.js":
        'require("fs").writeFileSync("pid", String(process.pid)); console.log("up"); setInterval(() => {}, 1000)',
    },
    model: [
      callsAll(["shell", { command: "node wait.js", access: "host" }], ["shell", { command: "mkdir second" }]),
      says("Fresh."),
    ],
  });
  await app.start("Run both", { onApproval: allow });
  await app.next("tool.output");
  await app.call("turns.cancel");

  await expect.poll(() => isAlive(Number(app.read("pid")))).toBe(false);
  expect(await app.send("Something else")).toMatchObject({ status: "completed" });
  expect(app.model.toolResults()).toEqual([
    expect.stringMatching(/^up\s+\[Stopped/),
    expect.stringContaining("Not run"),
  ]);
  expect(app.folder.exists("second")).toBe(false);
});

test("Stop while an approval waits answers it", async () => {
  await using app = await startApp({ model: [calls("write_file", { path: "a", content: "a" }), says("Fresh.")] });
  await app.start("Write");
  await app.next("approval.requested");
  await app.call("turns.cancel");

  expect(app.all("approval.resolved")).toMatchObject([{ decision: "deny", by: "cancel" }]);
  expect(await app.send("Next")).toMatchObject({ status: "completed" });
});

test("after quitting mid-answer the chat is paused, shows its partial text, and resumes on request", async () => {
  await using app = await startApp({ model: [stallsAfter(says("Half an answer"), 1), says("A whole answer.")] });
  await app.start("Talk");
  await app.next("message.delta");
  await app.restart();

  expect(await app.call("chats.get")).toMatchObject({ status: "interrupted" });
  expect(app.all("turn.interrupted")).toMatchObject([{ partialText: "Half" }]);
  expect(app.model.requests).toHaveLength(1);
  expect(await app.finished(await app.call("turns.resume"))).toMatchObject({ status: "completed" });
  expect(app.model.requests[1]).toEqual(app.model.requests[0]);
  await expect(app.call("turns.resume")).rejects.toThrow("no interrupted or unfinished turn");
});

test("a waiting approval survives a restart, and answering it goes on with the turn", async () => {
  await using app = await startApp({ model: [calls("write_file", { path: "a", content: "a" }), says("Done.")] });
  const turn = await app.start("Write");
  const { approvalId } = await app.next("approval.requested");
  await app.restart();

  await app.call("approvals.resolve", { approvalId, decision: "allow" });
  expect(await app.finished(turn)).toMatchObject({ status: "completed" });
  expect(app.read("a")).toBe("a");
  expect(app.all("approval.requested")).toHaveLength(1);
});

test("two runtimes on one data folder never drive one chat, and each sees the other's turns", async () => {
  await using app = await startApp({ model: [stallsAfter(says("Busy now"), 2), says("Second."), says("Third.")] });
  const other = createRuntime({ env: app.env });
  const { chatId } = app;
  await app.start("First");
  await app.next("message.delta");
  await expect(other.call("turns.start", { chatId, text: "Me too" })).rejects.toThrow("Another Tiller");
  expect(await other.call("chats.get", { chatId })).toMatchObject({ status: "running" });

  await app.call("turns.cancel");
  await other.call("turns.start", { chatId, text: "Now me" });
  await expect.poll(() => other.call("chats.get", { chatId })).toMatchObject({ status: "idle" });
  await other.close();
  await app.send("And back");
  expect(JSON.stringify(app.model.requests[2])).toContain("Now me");
});

test("cut the log after any event: the turn resumes, no request is invalid, and no started change is repeated", async () => {
  const batch = withText(
    callsAll(["list_dir", {}], ["shell", { command: "echo x >> count" }], ["write_file", { path: "b", content: "b" }]),
    "Working.",
  );
  const otherwise = ({ messages }) => (messages.some(({ role }) => role === "tool") ? says("Done.") : batch);
  await using app = await startApp({ modelOptions: { otherwise } });
  const { seq: last } = await app.send("Go", { yes: true, allow: ["host"] });
  using copies = tempFolder();

  for (let cut = 3; cut < last; cut++) {
    const path = `${copies.path}/${cut}.sqlite`;
    const source = new Sqlite(`${app.home.path}/checkpoints.sqlite`);
    source.prepare("VACUUM INTO ?").run(path);
    source.close();
    new Sqlite(path).exec(`DELETE FROM events WHERE seq > ${cut}; UPDATE chats SET holder = 'dead'`).close();

    const runtime = createRuntime({ env: { ...app.env, CHECKPOINT_SQLITE_PATH: path } });
    const { chatId } = app;
    expect(await runtime.call("chats.get", { chatId })).toMatchObject({ status: "interrupted" });
    await runtime.call("turns.resume", { chatId, yes: true, allow: ["host"] });
    await expect.poll(() => runtime.call("chats.get", { chatId })).toMatchObject({ status: "idle" });
    const { events } = await runtime.call("events.read", { chatId, after: 0 });
    await runtime.close();

    expect(events.at(-1), `cut at ${cut}`).toMatchObject({ type: "turn.finished", status: "completed" });
    expect(
      events.filter(({ type, tool }) => type === "tool.started" && tool === "shell"),
      `cut at ${cut}`,
    ).toHaveLength(1);
    expect(
      events.filter(({ type }) => type === "tool.finished"),
      `cut at ${cut}`,
    ).toHaveLength(3);
  }
  expect(app.model.rejections).toEqual([]);
});
