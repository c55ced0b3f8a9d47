import { calls, callsAll, fails, gate, says, stallsAfter } from "@tiller/testkit";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";

const files = { "a.txt": "a\n" };
const read = calls("read_file", { path: "a.txt" });
const write = (path) => ["write_file", { path, content: "new" }];
const lastSent = (app) => app.model.requests.at(-1).messages.at(-1).content;
const statusOf = async (app) => (await app.call("chats.get")).status;

async function startHeld(reply, rest, options) {
  const held = gate();
  const app = await startApp({ files, model: [stallsAfter(reply, 0, held.opened), ...rest], ...options });
  const turn = await app.start("First");
  await expect.poll(() => app.model.requests.length).toBe(1);
  return Object.assign(app, { turn, letGo: held.open });
}

test("a steering message reaches the model at its next step, in the same turn", async () => {
  await using app = await startHeld(read, [says("Done.")]);
  const { messageId } = await app.call("queue.add", { text: "Be brief", steer: true });
  app.letGo();
  await app.finished(app.turn);
  expect(lastSent(app)).toBe("Be brief");
  expect(app.all("message.completed").find((event) => event.messageId === messageId).kind).toBe("steer");
  expect(app.all("turn.started")).toHaveLength(1);
  expect(app.model.extendsPrevious()).toBe(true);
});

test("steering that comes during the final answer gets another step", async () => {
  await using app = await startHeld(says("Done."), [says("Fertig.")]);
  await app.call("queue.add", { text: "In German", steer: true });
  app.letGo();
  await app.finished(app.turn);
  expect(app.all("message.completed").map(({ text }) => text)).toEqual(["First", "Done.", "In German", "Fertig."]);
});

test("queued messages each get a turn, in order, unless removed", async () => {
  await using app = await startHeld(says("1"), [says("2"), says("4")]);
  await app.call("queue.add", { text: "Second" });
  const third = await app.call("queue.add", { text: "Third" });
  await app.call("queue.add", { text: "Fourth" });
  expect((await app.call("queue.remove", third)).text).toBe("Third");
  await expect(app.call("queue.send", third)).rejects.toThrow("no longer waiting");
  app.letGo();
  await app.next("turn.finished", 3);
  expect(app.all("message.completed").map(({ text }) => text)).toEqual(["First", "1", "Second", "2", "Fourth", "4"]);
});

test("a fork does not send the messages that were waiting in its source", async () => {
  await using app = await startHeld(says("1"), [says("2")]);
  const queued = await app.call("queue.add", { text: "Second" });
  app.letGo();
  const { turnId } = await app.next("turn.finished", 2);
  const { chat, text } = await app.call("chats.fork", { turnId });
  expect(text).toBe("Second");
  await expect(app.call("queue.send", { ...queued, chatId: chat.id })).rejects.toThrow("no longer waiting");
});

test("a queued message outlasts Stop and a restart, and waits until it is sent", async () => {
  await using app = await startHeld(says("1"), [says("2")]);
  const queued = await app.call("queue.add", { text: "Second" });
  await app.call("turns.cancel");
  await app.restart();
  expect(app.all("turn.started")).toHaveLength(1);
  await app.call("queue.send", queued);
  await app.next("turn.finished", 2);
  expect(lastSent(app)).toBe("Second");
});

test("a message queued just after the turn ended starts the next one", async () => {
  await using app = await startApp({ model: [says("Hello.")] });
  await app.call("queue.add", { text: "Hi", steer: true });
  expect((await app.next("turn.finished")).status).toBe("completed");
});

test("Pause keeps the reply that was coming, and runs nothing until Resume", async () => {
  await using app = await startHeld(callsAll(write("a.txt")), [says("Done.")], { mode: "auto" });
  expect(await app.call("turns.pause")).toEqual({ pausing: true });
  app.letGo();
  expect((await app.next("turn.interrupted")).reason).toBe("paused");
  expect([await statusOf(app), app.read("a.txt")]).toEqual(["interrupted", "a\n"]);
  await app.call("turns.resume");
  expect((await app.finished(app.turn)).status).toBe("completed");
  expect([app.read("a.txt"), app.model.requests.length]).toEqual(["new", 2]);
});

test("Pause does not wait out a retry's delay, and Stop ends a paused turn", async () => {
  await using app = await startApp({ model: [fails(429, "Slow down.", { "retry-after": "100" })] });
  const turn = await app.start("Go");
  await app.next("step.retrying");
  await app.call("turns.pause");
  await app.next("turn.interrupted");
  await app.call("turns.cancel");
  expect((await app.finished(turn)).status).toBe("cancelled");
});

test("Resume takes back a pause that has not happened yet", async () => {
  await using app = await startHeld(read, [says("Done.")]);
  await app.call("turns.pause");
  await app.call("turns.resume");
  app.letGo();
  await app.finished(app.turn);
  expect(app.all("turn.interrupted")).toEqual([]);
  expect(await app.call("turns.pause")).toEqual({ pausing: false });
});

test.for([
  ["an approval", callsAll(write("a.txt")), "approval.requested"],
  ["a question", calls("request_user_input", { question: "Which?", options: ["x", "y"] }), "question.asked"],
])("Pause during %s is at once, and answering resumes", async ([, reply, type]) => {
  await using app = await startApp({ files, model: [reply, says("Done.")] });
  const turn = await app.start("Go");
  const { approvalId, questionId } = await app.next(type);
  await app.call("turns.pause");
  if (approvalId) await app.call("approvals.resolve", { approvalId, decision: "allow" });
  else await app.call("questions.answer", { questionId, answer: "x" });
  expect((await app.finished(turn)).status).toBe("completed");
  expect(app.all("turn.interrupted").map(({ reason }) => reason)).toEqual(["paused"]);
  expect(app.all("tool.finished").map(({ status }) => status)).toEqual(["ok"]);
});
